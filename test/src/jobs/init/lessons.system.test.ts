import { expect, test } from 'vitest'
import { learnt, learntFrom, linesOf, linkAt, listOf, nameAt, plainAt, siteAt } from './made-up-lists.js'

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

test('the policy waits for an approval, mends, keeps a dashboard, and says how to go unattended', async () => {
  const { merge, triage, policy } = await learnt({ Tools: linesOf(5, plainAt) })
  expect({ merge, triage }).toEqual({
    merge: {
      approval: 'required',
      repair: true,
      'decline-reasons': expect.objectContaining({ 'too-new': expect.any(String) }),
    },
    triage: { dashboard: true, 'abandoned-days': 30 },
  })
  expect(policy).toMatch(/# .*unattended.*`approval: optional`/)
})

test('sets the guide’s floors with their lines, and checks links and ownership', async () => {
  const { rules, policy } = await learntFrom({
    'README.md': listOf({ Tools: linesOf(12, plainAt) }),
    'CONTRIBUTING.md': '- At least 75 stars.\n- At least a month old.\n',
  })
  expect(rules).toMatchObject({
    standing: { 'min-stars': 75, 'min-age-days': 30 },
    links: 'on',
    ownership: {},
  })
  expect(policy).toContain('# CONTRIBUTING.md: “At least 75 stars.”\n    min-stars: 75')
})

test('dispatches a build that runs on push, and says which cannot be', async () => {
  const build = (on) => `on: ${on}\njobs: { site: { steps: [{ run: npm run deploy }] } }`
  const { merge, warnings } = await learntFrom({
    'README.md': listOf({ Tools: linesOf(12, plainAt) }),
    '.github/workflows/site.yml': build('[push, workflow_dispatch]'),
    '.github/workflows/feed.yml': build('push'),
  })
  expect(merge.dispatch).toEqual(['site.yml'])
  expect(warnings).toEqual([expect.stringMatching(/feed\.yml.*`workflow_dispatch`/)])
})
