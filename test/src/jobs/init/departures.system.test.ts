import { expect, test } from 'vitest'
import { learnt, learntFrom, linesOf, linkAt, listOf, plainAt, siteAt, sorted } from './made-up-lists.js'

const Tools = linesOf(60, plainAt)

test('a section with a way of its own gets settings, and the list stays strict', async () => {
  const { rules, sections, accepted } = await learnt({
    Tools,
    'Books: "old" & new': linesOf(12, (at) => `- ${linkAt(at)}`, 100),
  })
  expect(rules.format.description).toBeUndefined()
  expect(sections).toEqual({ 'Books: "old" & new': { rules: { format: { description: 'optional' } } } })
  expect(accepted).toBe(72)
})

test('two odd entries make no rule', async () => {
  const { sections, accepted } = await learnt({ Tools, Books: linesOf(2, (at) => `- ${linkAt(at)}`, 100) })
  expect(sections).toBeUndefined()
  expect(accepted).toBe(60)
})

test.each([
  [4, undefined],
  [20, { Feeds: { rules: { format: expect.objectContaining({ layout: 'table' }) } } }],
])('a table of %i rows among bullets', async (size, expected) => {
  const rows = linesOf(size, (at) => `| ${linkAt(at)} | Feeds crop ${at}. |`, 100)
  const { sections } = await learnt({ Tools, Feeds: ['| Name | Text |', '|---|---|', ...rows] })
  expect(sections).toEqual(expected)
})

test('a commercial section is kept for a person', async () => {
  const { sections } = await learnt({
    Tools,
    'Commercial services': linesOf(2, plainAt, 100),
    'Non-commercial services': linesOf(2, plainAt, 200),
  })
  expect(sections).toEqual({ 'Commercial services': { 'needs-person': true } })
})

test('the contents, sponsors and credits teach nothing', async () => {
  const { entries, rules } = await learnt({ Tools, Sponsors: linesOf(80, (at) => `* ${linkAt(at)}`, 100) })
  expect(entries).toBe(60)
  expect(rules.format.bullet).toBe('-')
})

test('a section of sites needs no repository, and the rest still do', async () => {
  const { rules, sections } = await learnt({ Tools, Blogs: linesOf(6, siteAt, 100) })
  expect(rules.activity).toBeUndefined()
  expect(sections).toEqual({ Blogs: { rules: { activity: { repository: 'optional' } } } })
})

test('a file has its own shape, order and sections', async () => {
  const starredAt = (at) => plainAt(at).replace('-', '*')
  const { files, entries, accepted } = await learntFrom({
    'README.md': listOf({ Tools: linesOf(300, plainAt) }),
    'books.md': listOf({ Books: sorted(linesOf(22, starredAt, 300)), Paid: linesOf(1, starredAt, 400) }),
    'archived.md': listOf({ Tools: linesOf(10, plainAt, 500) }),
  })
  expect(files).toEqual({
    'books.md': {
      rules: { format: { bullet: '*' }, order: { by: 'alphabetical' } },
      sections: { Paid: { 'needs-person': true } },
    },
    'archived.md': { 'needs-person': true },
  })
  expect(accepted).toBe(entries)
})
