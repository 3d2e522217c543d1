import { expect, test } from 'vitest'
import { HOSTED, judge, ruleUnderTest, SITE } from '../support/judge.js'

const { row } = ruleUnderTest('reachability')

test.each([
  [
    { outcome: 'parked', code: 'for-sale', reason: 'is a domain for sale' },
    { status: 'fail', verdict: 'rework', parts: [{ code: 'parked', data: { url: SITE, code: 'for-sale' } }] },
  ],
  [
    { outcome: 'live', finalUrl: 'https://elsewhere.example.org/' },
    { status: 'pass', saw: `“${SITE}” answers` },
  ],
  [
    { outcome: 'dead', reason: 'answers 404' },
    { status: 'fail', verdict: 'rework', saw: `“${SITE}” answers 404` },
  ],
  [
    { outcome: 'unclear', reason: 'answers 503', lasting: false },
    { status: 'unknown', lasting: false, saw: `“${SITE}” answers 503` },
  ],
  [
    { outcome: 'unclear', reason: 'keeps bots out', lasting: true },
    { status: 'unknown', lasting: true },
  ],
])('%j', async (visit, expected) => {
  expect(await row({ line: HOSTED, sites: { [SITE]: visit } })).toMatchObject(expected)
})

test('visits the primary URL alone', async () => {
  expect(new Set((await judge({ line: HOSTED })).asked.visits)).toEqual(new Set([SITE]))
})
