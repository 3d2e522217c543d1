import { expect, test } from 'vitest'
import { fail, pass, skipped, unknown } from '../../../rules/model/answer.js'
import { failedRules, suggestionsOf, verdictOf } from '../../../rules/model/ledger.js'
import { quote } from '../../../rules/model/phrases.js'
import { overall, rowOf } from '../../../rules/model/row.js'
import { judge } from '../../support/judge.js'

const ledgerOf = (answers, kind = 'rule') =>
  answers.map((answer, at) => rowOf({ kind, id: `r${at}` }, answer))
const seen = (saw) => ({ code: saw, data: {}, saw })
const PLACE = { kind: 'place', place: 'last' }

test('the gravest verdict wins', () => {
  const answers = [
    pass(seen('')),
    skipped(seen('')),
    unknown(seen('')),
    ...['human', 'rework', 'close', 'blocked'].map((verdict) => fail(verdict, seen(''))),
  ]
  const verdicts = answers.map((_answer, at) => verdictOf(ledgerOf(answers.slice(0, at + 1))))
  expect(verdicts).toEqual(['merge', 'merge', 'pending', 'human', 'rework', 'close', 'blocked'])
})

test('failed rules are those that failed or are unknown, and no gate is among them', () => {
  const ledger = [
    ...ledgerOf([
      pass(seen('')),
      fail('human', seen(''), PLACE),
      skipped(seen('')),
      unknown(seen('')),
      fail('close', seen('')),
    ]),
    ...ledgerOf([fail('blocked', seen(''))], 'gate'),
  ]
  expect(failedRules(ledger)).toEqual(['r1', 'r3', 'r4'])
  expect(suggestionsOf(ledger)).toEqual([{ rule: 'r1', ...PLACE }])
})

test.each([
  [[pass(seen('a')), skipped(seen('b')), pass(seen('a'))], { status: 'pass', saw: 'a; b' }],
  [[skipped(seen('a'))], { status: 'skipped', saw: 'a' }],
  [
    [pass(seen('a')), unknown(seen('b')), unknown(seen('c'))],
    { status: 'unknown', saw: 'b; c', lasting: false },
  ],
  [
    [unknown(seen('a')), fail('human', seen('b'), PLACE), fail('close', seen('c'))],
    { status: 'fail', verdict: 'close', saw: 'c; b', suggestion: PLACE },
  ],
  [
    [...'abcdef'].map((saw) => fail('rework', seen(saw))),
    { status: 'fail', verdict: 'rework', saw: 'a; b; c; d; e' },
  ],
])('combines %j', (answers, expected) => {
  expect(overall(answers)).toStrictEqual(expected)
})

test('a quotation is cut between characters', () => {
  expect(quote('🌱'.repeat(120))).toBe(`“${'🌱'.repeat(120)}”`)
  expect(quote('🌱'.repeat(121))).toBe(`“${'🌱'.repeat(120)}…”`)
})

test('by default, eight rules run and the others are off', async () => {
  const { ledger, verdict } = await judge()
  expect(verdict).toBe('merge')
  expect(ledger.filter(({ status }) => status !== 'skipped').map(({ id }) => id)).toEqual([
    'description',
    'files',
    'single-entry',
    'format',
    'duplicate',
    'section',
    'activity',
    'reachability',
  ])
})
