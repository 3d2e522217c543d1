import { expect, test } from 'vitest'
import { arranged, pullFilterOf } from '../../../../src/inbox/page/arrange.js'

function pull(number, name, { stars = 0, section = 'Pests', ...fields } = {}) {
  const entry = { name, source: `- [${name}](https://example.com)`, section: [section] }
  const changes = [{ kind: 'add', entry, project: { state: 'found', stars } }]
  return { number, card: { heading: `Add ${name}`, author: 'ines', reasons: [], changes, ...fields } }
}

const PULLS = [
  pull(4, 'Slug', { projectKey: 'slug', stars: 9 }),
  pull(1, 'Slugs', { projectKey: 'slug', about: { author: { ownsProject: true } } }),
  pull(2, 'Café', { stars: 5, section: 'Harvest' }),
  { number: 3, failure: 'GitHub does not answer.' },
]
const numbers = (pulls) => pulls.map(({ number }) => number)

test.each([
  ['oldest', [1, 4, 2, 3]],
  ['stars', [4, 1, 2, 3]],
  ['name', [3, 2, 4, 1]],
  ['constructor', [1, 4, 2, 3]],
])('sorted by %s, pull requests for one project stand together', (sort, expected) => {
  expect(numbers(arranged(PULLS, sort))).toEqual(expected)
})

test.each([
  ['CAFE ines', '', '', [2]],
  ['#3', '', '', [3]],
  ['', 'Pests', '', [4, 1]],
  ['slug', '', 'own', [1]],
])('the search %j in %j, only %j', (query, section, only, expected) => {
  expect(numbers(PULLS.filter(pullFilterOf(query, section, only)))).toEqual(expected)
})
