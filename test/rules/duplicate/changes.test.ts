// Pull requests that do more than add one entry to one file.
import { expect, test } from 'vitest'
import { daysAgo } from '../../support/fake-facts.js'
import { ruleUnderTest } from '../../support/judge.js'
import { policyOf } from '../../../src/policy/policy.js'

const { row, answer } = ruleUnderTest('duplicate')
const line = (name, path, text = 'Helps.') => `- [${name}](https://github.com/${path}) - ${text}`
const listOf = (...lines) => `# Tools\n\n## All\n\n${lines.join('\n')}\n`
const [HOE, RAKE, SPADE] = [line('Hoe', 'a/hoe'), line('Rake', 'b/rake'), line('Spade', 'c/spade')]
const LIKE_RAKE = 'Like [it](https://github.com/b/rake).'
const holds = async (before, after, more) => {
  const { parts } = await row({ list: listOf(...before), head: listOf(...after), ...more })
  return parts.flatMap(({ status, verdict, code }) => (status === 'fail' ? `${verdict} ${code}` : []))
}
const renamed = (from, name) => ({ repositories: { [from]: { name } } })

test.each([
  ['two new entries', [HOE], [HOE, RAKE, SPADE], {}, []],
  ['one project twice', [HOE], [HOE, RAKE, line('Comb', 'B/Rake')], {}, ['rework listed', 'rework listed']],
  [
    'one project twice, under two of its names',
    [HOE],
    [HOE, RAKE, line('Comb', 'old/rake')],
    renamed('old/rake', 'b/rake'),
    ['rework listed', 'rework listed'],
  ],
  ['an edit', [HOE, RAKE], [line('Hoe', 'a/hoe', 'Digs.'), RAKE], {}, []],
  ['an edit of one of two copies', [HOE, RAKE, HOE], [line('Hoe', 'a/hoe', 'Digs.'), RAKE, HOE], {}, []],
  [
    'an edit that adds a listed link',
    [HOE, RAKE],
    [line('Hoe', 'a/hoe', LIKE_RAKE), RAKE],
    {},
    ['rework linksToListed'],
  ],
  ['an edit to a listed name', [HOE, RAKE], [line('Rake', 'a/hoe'), RAKE], {}, ['human listedName']],
  ['a link fix', [HOE, RAKE], [line('Hoe', 'new/hoe'), RAKE], renamed('a/hoe', 'new/hoe'), []],
  [
    'a link fix that keeps a listed link in its text',
    [line('Hoe', 'a/hoe', LIKE_RAKE), RAKE],
    [line('Hoe', 'new/hoe', LIKE_RAKE), RAKE],
    {},
    [],
  ],
  [
    'a link fix beside another folder of the same repository',
    [line('Hoe', 'a/shed/tree/main/hoe'), line('Rake', 'a/shed/tree/main/rake')],
    [line('Hoe', 'new/shed/tree/main/hoe'), line('Rake', 'a/shed/tree/main/rake')],
    renamed('a/shed', 'new/shed'),
    [],
  ],
  [
    'a link fix to a listed URL',
    [HOE, RAKE],
    [line('Hoe', 'b/rake'), RAKE],
    renamed('a/hoe', 'b/rake'),
    ['rework listed'],
  ],
  [
    'a link fix to one that is listed under an old name',
    [HOE, RAKE],
    [line('Hoe', 'new/rake'), RAKE],
    renamed('b/rake', 'new/rake'),
    ['rework listed'],
  ],
  [
    'a fork in place of what is removed',
    [HOE, RAKE],
    [RAKE, SPADE],
    { repositories: { 'c/spade': { forkOf: ['a/hoe'] } } },
    [],
  ],
])('%s', async (_name, before, after, more, expected) => {
  expect(await holds(before, after, more)).toEqual(expected)
})

const rival = (lines, fields) => ({ pulls: [{ lines, ...fields }] })
const MENTIONS = 'Uses [it](https://steel.example.com/).'
const FIXED = [line('Hoe', 'new/hoe'), RAKE]

test.each([
  ['makes the same link fix', FIXED, rival([FIXED[0]]), []],
  [
    'made it, and was turned down',
    FIXED,
    rival([FIXED[0]], { closed: { at: daysAgo(1) } }),
    ['human turnedDown'],
  ],
  ['edits the entry that we relink', FIXED, rival([line('Hoe', 'a/hoe', 'Digs.')]), []],
  [
    'gives a listed entry a link that our text has',
    [HOE, RAKE, line('Spade', 'c/spade', MENTIONS)],
    rival([line('Hoe', 'a/hoe', MENTIONS)]),
    [],
  ],
  ["translates a listed entry's name into ours", [HOE, RAKE, SPADE], rival([line('Spade', 'a/hoe')]), []],
  [
    'relinks a listed entry to our project',
    [HOE, RAKE, SPADE],
    rival([line('Hoe', 'c/spade')]),
    ['human openTwin'],
  ],
])('beside a pull request that %s', async (_name, after, more, expected) => {
  expect(await holds([HOE, RAKE], after, more)).toEqual(expected)
})

test('says that the other entry is in the same pull request', async () => {
  const [, saw] = await answer({ list: listOf(HOE), head: listOf(HOE, RAKE, line('Comb', 'b/rake')) })
  expect(saw).toContain('“https://github.com/b/rake” is in this pull request already, in “Comb” on line 7')
})

test('names the file, where the list has several', async () => {
  const given = { list: listOf(HOE), head: listOf(HOE, RAKE), files: { 'more/yard.md': listOf(SPADE, RAKE) } }
  expect(await answer(given)).toEqual([
    'close',
    '“https://github.com/b/rake” is in the list already, in “Rake” on line 6 of more/yard.md',
  ])
})

test('fifty entries share the look-ups of their namesakes', async () => {
  const lines = (from, length) => Array.from({ length }, (_, n) => line(`T${from + n}`, `a/t${from + n}`))
  const asked = new Set()
  const repositories = new Proxy({}, { get: (_all, name) => void asked.add(name) })
  const policy = policyOf([{ changes: { additions: 50 } }])
  expect(await holds(lines(0, 2000), lines(0, 2050), { policy, repositories })).toEqual([])
  expect(asked.size).toBeLessThanOrEqual(300)
})
