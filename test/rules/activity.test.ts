import { expect, test } from 'vitest'
import { NotChecked, Unavailable } from '../../rules/model/facts.js'
import { daysAgo } from '../support/fake-facts.js'
import { HOSTED, judge, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'

const { answer, row } = ruleUnderTest('activity')
const whose = (facts) => ({ repositories: { 'seedlings/dripline': facts } })
const pushed = (days) => `seedlings/dripline was last pushed to ${days} ago`
const NONE = ['human', 'the entry links to no GitHub repository']
const TWO = `- [Dripline](https://github.com/seedlings/site) - Waters. [GitHub](${REPOSITORY})`

test.each([
  ['a living repository', {}, ['pass', pushed('3 days')]],
  ['one behind a GitHub link', { line: HOSTED }, ['pass', pushed('3 days')]],
  [
    'one behind a GitHub link inside the text',
    { line: `- [D](${SITE}) - See [GitHub](${REPOSITORY}) for more.` },
    ['pass', pushed('3 days')],
  ],
  ['a folder of one', { line: `- [D](${REPOSITORY}/tree/main/pump) - Waters.` }, ['pass', pushed('3 days')]],
  [
    'one linked twice',
    { line: `- [D](${REPOSITORY.toUpperCase()}) - Waters. [GitHub](${REPOSITORY})` },
    ['pass', pushed('3 days')],
  ],
  ['a push 365 days ago', whose({ pushedAt: daysAgo(365) }), ['pass', pushed('365 days')]],
  ['a push by a clock ahead of ours', whose({ pushedAt: daysAgo(-0.1) }), ['pass', pushed('0 days')]],
  ['a push an hour earlier', whose({ pushedAt: daysAgo(365.04) }), ['close', pushed('365 days')]],
  ['a shorter limit', { options: { 'max-idle-days': 2 } }, ['close', pushed('3 days')]],
  ['an archive', whose({ isArchived: true }), ['close', 'seedlings/dripline is archived']],
  [
    'no push at all',
    whose({ pushedAt: undefined }),
    ['rework', 'seedlings/dripline has never been pushed to'],
  ],
  ['no README', whose({ hasReadme: false }), ['rework', 'seedlings/dripline has no README']],
  ['no such repository', whose(null), ['rework', 'there is no public repository seedlings/dripline']],
  [
    'a bad second repository',
    { line: TWO, ...whose({ isArchived: true }) },
    ['close', 'seedlings/dripline is archived'],
  ],
  ['a site alone', { line: `- [D](${SITE}) - Waters.` }, NONE],
  [
    'a repository behind a badge',
    { line: `- [D](${SITE}) - Waters. [![ci](${SITE}a.svg)](${REPOSITORY})` },
    ['pass', pushed('3 days')],
  ],
  [
    'a repository that ends the text',
    { line: `- [D](${SITE}) - Waters. Like [Dripline](${REPOSITORY})` },
    NONE,
  ],
  ['a profile', { line: '- [D](https://github.com/seedlings) - Waters.' }, NONE],
  [
    'a repository that the text only mentions',
    { line: `- [D](${SITE}) - Like [Dripline](${REPOSITORY}).` },
    NONE,
  ],
  [
    'a site alone, where that will do',
    { line: `- [D](${SITE}) - Waters.`, options: { repository: 'optional' } },
    ['skipped', 'the entry links to no GitHub repository, and the policy asks for none'],
  ],
  [
    'an archive, where none was needed',
    { ...whose({ isArchived: true }), options: { repository: 'optional' } },
    ['close', 'seedlings/dripline is archived'],
  ],
  ['an outage', whose(new Unavailable('GitHub is down')), ['unknown', 'GitHub is down']],
  [
    'an outage for one of two',
    { line: TWO, ...whose(new Unavailable('GitHub is down')) },
    ['unknown', 'GitHub is down'],
  ],
  ['a run without the network', whose(new NotChecked('offline')), ['skipped', 'offline']],
])('%s', async (_name, given, expected) => {
  expect(await answer(given)).toEqual(expected)
})

test('an unknown never merges, and says whether waiting helps', async () => {
  expect((await judge(whose(new Unavailable('down')))).verdict).toBe('pending')
  expect(await row(whose(new Unavailable('down')))).toMatchObject({ lasting: false })
  expect(await row(whose(new Unavailable('blocked', true)))).toMatchObject({ lasting: true })
})

test('any other error ends the run', async () => {
  await expect(judge(whose(new Error('The budget is spent')))).rejects.toThrow('The budget is spent')
})

const codesOf = async (given) => (await row(given)).parts.map(({ code }) => code)
const SHA = 'a1'.repeat(20)

test.each([
  ...[
    '/files/1/setup.zip',
    '/assets/1/2',
    '/issues/1',
    '/pull/2/files',
    '/discussions/3',
    '/compare/main...a:b',
  ],
  ...[
    `/commit/${SHA}`,
    `/tree/${SHA}`,
    '/blob/a1a1a1a/README.md',
    `/raw/${SHA}/a.zip`,
    `/archive/${SHA}.zip`,
  ],
  ...[
    '/blob/refs/pull/2/head/a.md',
    '/tree/pull/2/head',
    '/tree/stranger:main',
    '/actions/runs/1/artifacts/2',
  ],
])('%s borrows no health from its repository', async (below) => {
  const line = `- [D](${REPOSITORY}${below}) - Waters. [GitHub](${REPOSITORY})`
  expect(await codesOf({ line })).toEqual(['active', 'borrowed'])
})

test.each([
  '/blob/main/docs/a.md',
  '/tree/v1.2',
  '/raw/refs/heads/main/a.pdf',
  '/wiki/Home',
  '/releases/latest',
])("%s is its maintainers' own", async (below) => {
  expect(await codesOf({ line: `- [D](${REPOSITORY}${below}) - Waters.` })).toEqual(['active'])
})

test('an idle repository with no README has both faults, since a word settles only one', async () => {
  expect(await codesOf(whose({ pushedAt: daysAgo(400), hasReadme: false }))).toEqual(['idle', 'noReadme'])
})

test.each([
  [undefined, 'human', ['noRepository', 'noRepository', 'noRepository']],
  [['github', 'codeberg'], 'human', ['noRepository', 'noRepository', 'noRepository']],
  [['gitlab'], 'close', ['archived', 'fewStars']],
])('with the forges %j, a project on GitLab is %s under every rule', async (forges, verdict, codes) => {
  const judged = await judge({
    line: '- [D](https://gitlab.com/a/sub/drip) - Waters.',
    rules: { activity: { forges }, standing: { 'min-stars': 600 }, ownership: 'on' },
    repositories: { 'gitlab.com/a/sub/drip': { isArchived: true } },
  })
  const faults = judged.ledger.flatMap(({ parts }) => parts.filter(({ status }) => status === 'fail'))
  expect([judged.verdict, faults.map(({ code }) => code)]).toEqual([verdict, codes])
})

test('a repository of another forge is seen behind a badge too', async () => {
  const line = `- [D](${SITE}) - Waters. [![ci](${SITE}a.svg)](https://codeberg.org/a/drip)`
  const repositories = { 'codeberg.org/a/drip': { isArchived: true } }
  expect(await codesOf({ line, repositories, options: { forges: ['codeberg'] } })).toEqual(['archived'])
})
