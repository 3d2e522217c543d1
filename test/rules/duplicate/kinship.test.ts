// One project under another address: a spelling, a site, a fork or a redirect.
import { expect, test } from 'vitest'
import { Unavailable } from '../../../rules/model/facts.js'
import { REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const { row } = ruleUnderTest('duplicate')
const holds = async (given) =>
  (await row(given)).parts.flatMap(({ status, verdict, code }) =>
    status === 'fail' ? `${verdict} ${code}` : [],
  )
const beside = (listed, url, more) =>
  holds({
    list: insertAfter(sampleList, '[Sundial]', entryLine('Hoe', { url: listed })),
    line: entryLine('Dripline', { url }),
    ...more,
  })

test.each([
  ['gitlab.com/a/b', 'gitlab.com/A/b.git', ['close listed']],
  ['gitlab.com/a/sub/b', 'gitlab.com/a/Sub/b/-/tree/main', ['close listed']],
  ['gitlab.com/a/b', 'gitlab.com/a/b/blob/master/README.md', ['close listed']],
  ['gitlab.com/a/b', 'gitlab.com/a/b/-/tree/main/pump', ['human listedPart']],
  ['gitlab.com/a/sub/b', 'gitlab.com/a/sub/c', []],
  ['codeberg.org/a/b', 'codeberg.org/A/B/src/branch/main/README.md', ['close listed']],
  ['codeberg.org/a/b', 'github.com/a/b', []],
  ['github.com/a/b', 'a.github.io/B/', ['human listedSite']],
  ['github.com/a/b', 'a.github.io/b/docs/', ['human listedSite']],
  ['a.github.io/b/', 'github.com/a/b', ['human listedSite']],
  ['a.github.io', 'github.com/a/a.github.io', ['human listedSite']],
  ['gitlab.com/a/b', 'a.gitlab.io/b', ['human listedSite']],
  ['codeberg.org/a/b', 'a.codeberg.page/b', ['human listedSite']],
  ['github.com/a/b', 'a.github.io/c', []],
  ['a.github.io/blog/one', 'a.github.io/blog/two', []],
  ['apps.example.com/#/hoe', 'apps.example.com/#/drip', []],
  ['apps.example.com/#!/hoe', 'apps.example.com/#/hoe/', ['close listed']],
  ['apps.example.com/#/hoe', 'apps.example.com/#/hoe#usage', ['close listed']],
  ['apps.example.com/', 'apps.example.com/#/', ['close listed']],
  ['apps.example.com/#install', 'apps.example.com/#usage', ['close listed']],
])('beside %s, %s gets %j', async (listed, url, expected) => {
  expect(await beside(`https://${listed}`, `https://${url}`)).toEqual(expected)
})

test.each([
  ['of a listed repository', { 'seedlings/dripline': { forkOf: ['a/b'] } }, ['human listedFork']],
  ['of a fork of one', { 'seedlings/dripline': { forkOf: ['c/b', 'a/b'] } }, ['human listedFork']],
  [
    'of one that is listed under an old name',
    { 'seedlings/dripline': { forkOf: ['new/b'] }, 'a/b': { name: 'new/b' } },
    ['human listedFork'],
  ],
  [
    'beside a listed sister',
    { 'seedlings/dripline': { forkOf: ['c/b'] }, 'a/b': { forkOf: ['c/b'] } },
    ['human listedFork'],
  ],
  ['of an unlisted one', { 'seedlings/dripline': { forkOf: ['c/b'] } }, []],
])('a fork %s', async (_name, repositories, expected) => {
  expect(await beside('https://github.com/a/b', REPOSITORY, { repositories })).toEqual(expected)
})

test('a namesake that is closed to us holds nothing', async () => {
  const repositories = { 'a/dripline': new Unavailable('blocked', true) }
  expect(await beside('https://github.com/a/dripline', REPOSITORY, { repositories })).toEqual([])
})

test.each([
  [`${SITE}docs/`, ['human redirectsToListed']],
  ['https://github.com/loamlabs/trickle', ['human redirectsToListed']],
  [`${SITE}manual`, []],
])('a redirect to %s gets %j', async (to, expected) => {
  const sites = { [`${SITE}new`]: { outcome: 'live', finalUrl: to, redirects: [{ to, permanent: false }] } }
  expect(await beside(`${SITE}docs`, `${SITE}new`, { sites })).toEqual(expected)
})
