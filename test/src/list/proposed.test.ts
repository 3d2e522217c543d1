// What another pull request is taken to propose. What is missed here lets its twin merge.
import { expect, test } from 'vitest'
import { markdown } from '../../../src/list/formats/markdown/format.js'
import { proposalOfLines, proposalOfTexts } from '../../../src/list/proposed.js'
import { dataFormat, FIELDS, tool } from '../../support/data-lists.js'
import { entryLine } from '../../support/sample-list.js'

const [AWL, HOE, URN] = ['Awl', 'Hoe', 'Urn'].map((name) => entryLine(name))
const namesIn = ({ added, removed }) => [added, removed].map((side) => side.map(({ name }) => name))

test.each([
  ['one for another', [AWL], [HOE, 'Some prose.'], [['Hoe'], ['Awl']]],
  ['one behind a lone return', [AWL], [`${AWL}\r${HOE}`], [['Hoe'], []]],
  ['none that only moved', [AWL, URN], [`  ${URN}\r`, AWL], [[], []]],
])('lines propose %s', (_title, before, after, expected) => {
  expect(namesIn(proposalOfLines(markdown, before, after))).toEqual(expected)
})

test('a file of data proposes its new entries, and a broken one is not taken for none', async () => {
  const file = { path: 'a.json', format: await dataFormat('a.json', { entries: '[]', ...FIELDS }) }
  const [before, after] = ['Awl', 'Hoe'].map((name) => JSON.stringify([tool('Urn'), tool(name)]))
  expect(namesIn(proposalOfTexts(file, before, after))).toEqual([['Hoe'], ['Awl']])
  expect([proposalOfTexts(file, before, '[{'), proposalOfTexts(file, '[{', after)]).toEqual([
    undefined,
    undefined,
  ])
})
