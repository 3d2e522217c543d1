import { expect, test } from 'vitest'
import { NotChecked } from '../../../rules/model/facts.js'
import { failedRules } from '../../../rules/model/ledger.js'
import { policyOf } from '../../../src/policy/policy.js'
import { judge, LINE } from '../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const changes = { additions: 50, 'link-fixes': 5, removals: 5 }
const allowing = (layer) => policyOf([{ changes, ...layer }])
const TWO = insertAfter(insertAfter(sampleList, '[Dewpoint]', LINE), '[Almanac]', entryLine('Bedmap'))
const REMOVED = sampleList.replace(/- \[Hosepipe.*\n/, '')
const rowOf = ({ ledger }, id) => ledger.find((row) => row.id === id)

test('a removal merges only while a rule vouches for it', async () => {
  const policy = allowing()
  const removal = (hosepipe, given) =>
    judge({ head: REMOVED, policy, repositories: { 'fernhollow/hosepipe': hosepipe }, ...given })
  const rulesUnder = (...where) => policy.rulesUnder(...where).filter(({ rule }) => rule.id !== 'removal')
  expect((await removal({ isArchived: true })).verdict).toBe('merge')
  for (const judged of [
    await removal(new NotChecked('offline')),
    await removal({ isArchived: true }, { policy: { ...policy, rulesUnder } }),
  ]) {
    expect(rowOf(judged, 'single-entry')).toMatchObject({
      verdict: 'human',
      saw: 'no rule could vouch for the change to “Hosepipe”',
    })
  }
})

test('proof of one removal vouches for no other', async () => {
  const repositories = {
    'fernhollow/hosepipe': { isArchived: true },
    'loamlabs/trickle': new NotChecked('offline'),
  }
  const judged = await judge({
    head: REMOVED.replace(/- \[Trickle.*\n/, ''),
    policy: allowing(),
    repositories,
  })
  expect(rowOf(judged, 'single-entry').saw).toBe('no rule could vouch for the change to “Trickle”')
})

test('a wrong bullet is one fault, and the other rules still hold it where format is off', async () => {
  const faultsUnder = async (rules) =>
    failedRules((await judge({ line: LINE.replace('-', '*'), rules })).ledger)
  expect(await faultsUnder({})).toEqual(['format'])
  expect(await faultsUnder({ format: false })).toEqual(['single-entry', 'section'])
})

test('each answer names its change', async () => {
  const judged = await judge({
    head: TWO,
    policy: allowing(),
    repositories: { 'seedlings/bedmap': { isArchived: true } },
  })
  expect(rowOf(judged, 'activity')).toMatchObject({
    saw: '“Bedmap”: seedlings/bedmap is archived',
    parts: [
      { status: 'pass', change: 0 },
      { status: 'fail', change: 1 },
    ],
  })
})

test('each change takes its own section’s settings, and the row states those that hold it', async () => {
  const sections = { Planning: { rules: { standing: { 'min-stars': 1000 } } } }
  const standing = rowOf(await judge({ head: TWO, policy: allowing({ sections }) }), 'standing')
  expect(standing.required).toContain('1000 stars')
  expect(new Set(standing.parts.map(({ change }) => change))).toEqual(new Set([1]))
})

test('one section cannot turn off for another what is asked of the pull request', async () => {
  const policy = allowing({ sections: { Irrigation: { rules: { description: 'off' } } } })
  expect((await judge({ policy, pull: { body: '' } })).verdict).toBe('merge')
  expect(failedRules((await judge({ head: TWO, policy, pull: { body: '' } })).ledger)).toEqual([
    'description',
  ])
})

test('an edit answers for the faults that it brings, and for no others', async () => {
  const list = sampleList.replace('any slope.', 'any slope')
  const edited = async (to) => failedRules((await judge({ list, head: list.replace('Sizes', to) })).ledger)
  expect(await edited('Plans')).toEqual(['single-entry'])
  expect(await edited('<b>Sizes</b>')).toEqual(['single-entry', 'format'])
})

test('an edit of an archived project’s entry names that, and is not to be closed for it', async () => {
  const repositories = { 'loamlabs/trickle': { isArchived: true } }
  const judged = await judge({ head: sampleList.replace('Sizes', 'Sized'), repositories })
  expect(rowOf(judged, 'activity')).toMatchObject({ verdict: 'human', parts: [{ code: 'archived' }] })
})

test('past fifty changes, nothing is asked', async () => {
  const adding = (length) =>
    judge({ line: Array.from({ length }, (_, at) => entryLine(`Drip ${at}`)).join('\n'), policy: allowing() })
  expect((await adding(50)).verdict).toBe('merge')
  const judged = await adding(51)
  expect(rowOf(judged, 'single-entry')).toMatchObject({
    verdict: 'human',
    saw: '51 changes are made, and past 50 none is checked',
  })
  expect([judged.changes.length, judged.asked.visits]).toEqual([51, []])
})
