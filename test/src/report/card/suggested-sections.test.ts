import { expect, test } from 'vitest'
import { submissionOf } from '../../../../src/list/submission.js'
import { suggestedSections } from '../../../../src/report/card/suggested-sections.js'
import { textsFor } from '../../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'

function suggested(description, anchor, base = sampleList) {
  const texts = textsFor({ base, head: insertAfter(base, anchor, entryLine('Newt', { description })) })
  return suggestedSections(submissionOf(texts), texts)
}

test('the best section comes first, and is named only where the author’s fits far less', () => {
  const probe = 'A sensor that logs frost and soil moisture.'
  expect(suggested(probe, '[Dewpoint]')).toMatchObject({
    sections: { 0: 'Sensors' },
    betterSection: 'Sensors',
  })
  expect(suggested(probe, '[Mudmeter]')).toMatchObject({ sections: { 0: 'Sensors' }, betterSection: null })
  expect(suggested('Opens valves to water the beds, by a sensor.', '[Mudmeter]').betterSection).toBeNull()
})

test('words that no section has suggest none', () => {
  expect(suggested('Qwerty.', '[Dewpoint]').sections).toEqual([])
})

test('two sections of one name are told apart, as an amendment would name them', () => {
  const tools = (parent, name, description) =>
    `## ${parent}\n\n### Tools\n\n${entryLine(name, { description })}\n\n`
  const list = `# List\n\n${tools('Indoors', 'Pot', 'Holds orchids.')}${tools('Outdoors', 'Axe', 'Splits logs.')}`
  expect(suggested('Splits large logs.', '[Pot]', list).sections[0]).toBe('Outdoors > Tools')
})
