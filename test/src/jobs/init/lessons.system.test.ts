import { expect, test } from 'vitest'
import { learnt, linesOf, linkAt, nameAt, plainAt, siteAt } from './made-up-lists.js'

const namesakeAt = (at) => `- [${nameAt(at)}](https://github.com/others/weed${at}) - Grows.`
const citerAt = (at) => `- ${linkAt(at)} - Extends ${linkAt(0)} with beds.`

test.each([
  ['a few entries off GitHub', linesOf(5, siteAt, 100), {}],
  ['most entries off GitHub', linesOf(60, siteAt, 100), { activity: { repository: 'optional' } }],
  [
    'a project on Codeberg',
    [plainAt(100).replace('github.com', 'codeberg.org')],
    { activity: { forges: ['github', 'codeberg'] } },
  ],
  ['one pair of namesakes', linesOf(1, namesakeAt), {}],
  ['many namesakes', linesOf(4, namesakeAt), { duplicate: { names: false } }],
  ['many entries that cite another', linesOf(4, citerAt, 100), { duplicate: { 'description-links': false } }],
])('a list with %s', async (_what, More, loosened) => {
  const { activity, duplicate } = (await learnt({ Tools: linesOf(40, plainAt), More })).rules
  expect({ activity, duplicate }).toEqual(loosened)
})

test('counts the entries that would be left to a person', async () => {
  const { unverifiable } = await learnt({
    Tools: [...linesOf(40, plainAt), ...linesOf(5, siteAt, 100)],
    Sites: linesOf(4, siteAt, 200),
  })
  expect(unverifiable).toBe(5)
})

test('the policy waits for a word, mends, keeps a dashboard, and says how to go unattended', async () => {
  const { merge, triage, policy } = await learnt({ Tools: linesOf(5, plainAt) })
  expect({ merge, triage }).toEqual({
    merge: { approval: 'required', repair: true },
    triage: { dashboard: true },
  })
  expect(policy).toMatch(/# .*unattended.*`approval: optional`/)
})
