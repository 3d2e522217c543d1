import { expect, test } from 'vitest'
import { learnt, linesOf, linkAt, nameAt, plainAt } from './made-up-lists.js'

const siteAt = (at) => `- [${nameAt(at)}](https://weed${at}.example.com) - Grows.`
const namesakeAt = (at) => `- [${nameAt(at)}](https://github.com/others/weed${at}) - Grows.`
const citerAt = (at) => `- ${linkAt(at)} - Extends ${linkAt(0)} with beds.`

test.each([
  ['a few entries off GitHub', linesOf(5, siteAt, 100), {}],
  ['most entries off GitHub', linesOf(60, siteAt, 100), { activity: { repository: 'optional' } }],
  ['one pair of namesakes', linesOf(1, namesakeAt), {}],
  ['many namesakes', linesOf(4, namesakeAt), { duplicate: { names: false } }],
  ['many entries that cite another', linesOf(4, citerAt, 100), { duplicate: { 'description-links': false } }],
])('a list with %s', async (_what, More, loosened) => {
  const { activity, duplicate } = (await learnt({ Tools: linesOf(40, plainAt), More })).rules
  expect({ activity, duplicate }).toEqual(loosened)
})

test('counts the entries that would be left to a person', async () => {
  const { unverifiable } = await learnt({ Tools: linesOf(40, plainAt), Sites: linesOf(5, siteAt, 100) })
  expect(unverifiable).toBe(5)
})
