import { expect, test } from 'vitest'
import { daysAgo } from '../support/fake-facts.js'
import { ruleUnderTest, SITE } from '../support/judge.js'

const { answer, row } = ruleUnderTest('standing')
const NAME = 'seedlings/dripline'
const BASICS = `${NAME} has 500 stars; ${NAME} is 1000 days old`

test.each([
  [{}, { license: undefined, isFork: true }, ['pass', BASICS]],
  [{ 'min-stars': 500, 'min-age-days': 1000, 'no-fork': true }, {}, ['pass', BASICS]],
  [{ 'min-stars': 2 }, { stars: 1 }, ['close', `${NAME} has 1 star`]],
  [{ 'min-age-days': 30 }, { createdAt: daysAgo(29.9) }, ['close', `${NAME} is 29 days old`]],
  [{ license: true }, {}, ['pass', `${BASICS}; ${NAME} is under MIT`]],
  [{ license: true }, { license: undefined }, ['rework', `${NAME} has no licence`]],
  [
    { license: true },
    { license: 'NOASSERTION' },
    ['human', `${NAME} has a licence that GitHub does not recognise`],
  ],
  [{ license: ['0BSD', 'mit'] }, {}, ['pass', `${BASICS}; ${NAME} is under MIT`]],
  [{ license: ['0BSD'] }, {}, ['human', `${NAME} is under MIT`]],
  [{ 'no-fork': true }, { isFork: true }, ['human', `${NAME} is a fork`]],
  ...['v1.2.0', '10.20', 'pump/v0.1.0', 'pump@2.0.0'].map((tag) => [
    { 'version-tag': true },
    { tags: ['latest', tag] },
    ['pass', `${BASICS}; ${NAME} has a version tag`],
  ]),
  [
    { 'version-tag': true },
    { tags: ['latest', 'v1', 'py3.9', '1.x'] },
    ['rework', `${NAME} has no version tag`],
  ],
  [{ files: ['go.mod'] }, { files: ['go.mod'] }, ['pass', `${BASICS}; ${NAME} has go.mod`]],
  [{ files: ['go.mod', 'go.sum'] }, { files: ['go.mod'] }, ['rework', `${NAME} has no go.sum`]],
  [
    { license: true, 'min-stars': 501 },
    { license: undefined },
    ['close', `${NAME} has 500 stars; ${NAME} has no licence`],
  ],
])('%j of %j', async (options, facts, expected) => {
  expect(await answer({ options, repositories: { [NAME]: facts } })).toEqual(expected)
})

test('without a repository, a person decides', async () => {
  expect((await answer({ options: 'on', line: `- [D](${SITE}) - Waters.` }))[0]).toBe('human')
})

test.each([
  [{ license: true }, 'a repository, with a licence'],
  [
    {
      'min-stars': 9,
      'min-age-days': 30,
      license: ['MIT', '0BSD'],
      'version-tag': true,
      files: ['go.mod'],
      'no-fork': true,
    },
    'a repository that is no fork, with at least 9 stars, an age of 30 days, the licence MIT or 0BSD, a version tag and go.mod',
  ],
])('states what %j requires', async (options, required) => {
  expect(await row({ options })).toMatchObject({ required })
})
