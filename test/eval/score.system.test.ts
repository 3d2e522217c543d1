import { expect, test } from 'vitest'
import { readCases } from '../../eval/cases.js'
import { scoreOf } from '../../eval/score.js'
import { reviewSettings } from '../../src/policy/review-settings.js'
import { reviewChange } from '../../src/code/review/review-change.js'
import { claim, claiming, modelForTest } from '../support/model-server.js'

test('precision counts findings, and recall counts faults', () => {
  const trials = [
    { faultLine: 5, lines: [6, 9], isComplete: true },
    { faultLine: 5, lines: [], isComplete: false },
    { faultLine: undefined, lines: [5], isComplete: true },
  ]
  expect(Object.values(scoreOf(trials))).toEqual([
    '33% (1 of 3)',
    '50% (1 of 2)',
    '100% (1 of 1)',
    '67% (2 of 3)',
  ])
})

test('every planted fault can be found on its line, and every twin can pass', async () => {
  const cases = readCases()
  const model = await modelForTest()
  const options = { settings: reviewSettings.parse({}), endpoint: model.endpoint }
  expect(cases.length).toBeGreaterThanOrEqual(30)
  for (const [index, { faultLine, source }] of cases.entries()) {
    model.script.audit = undefined
    if (faultLine !== undefined) {
      const [{ path }] = (await source.change()).files
      const quote = (await source.fileAt(source.head, path)).text.split('\n')[faultLine - 1]
      model.script.audit = claiming({ bugs: [claim({ file: path, line: 1, quote })] })
    }
    const { findings } = await reviewChange(source, options)
    expect(
      findings.map(({ line }) => line),
      cases[index].name,
    ).toEqual(faultLine ? [faultLine] : [])
  }
})
