import { expect, test } from 'vitest'
import { scratchRepository } from '../../../support/scratch-clone.js'
import { learnt, learntFrom, learntIn, linesOf, listOf, plainAt, sorted as inOrder } from './made-up-lists.js'

const sorted = (size) => inOrder(linesOf(size, plainAt))

test('alphabetical order is learnt in spite of some disorder', async () => {
  const { rules } = await learnt({ Tools: [...sorted(30), plainAt(52)] })
  expect(rules.order).toEqual({ by: 'alphabetical' })
})

test('a section in no order is left out of it', async () => {
  const { rules, sections } = await learnt({ Tools: sorted(100), Talks: linesOf(12, plainAt, 200) })
  expect(rules.order).toEqual({ by: 'alphabetical' })
  expect(sections).toEqual({ Talks: { rules: { order: 'off' } } })
})

test('three names in order prove nothing', async () => {
  expect((await learnt({ Tools: sorted(3) })).rules.order).toBe('off')
})

test.each([
  ['at the bottom', (lines) => lines.length, { by: 'bottom' }],
  ['anywhere', () => 3, 'off'],
])('a history of entries added %s', async (_where, placeIn, order) => {
  const Tools = linesOf(10, plainAt)
  const repository = scratchRepository({ 'readme.md': listOf({ Tools }) })
  for (const line of linesOf(6, plainAt, 10)) {
    Tools.splice(placeIn(Tools), 0, line)
    repository.commit({ 'readme.md': listOf({ Tools }) })
  }
  expect((await learntIn(repository.path)).rules.order).toEqual(order)
})

test('with no history, the guide for contributors is believed', async () => {
  const { rules } = await learntFrom({
    'readme.md': listOf({ Tools: linesOf(20, plainAt) }),
    'contributing.md': 'New entries go at the bottom of their category.',
  })
  expect(rules.order).toEqual({ by: 'bottom' })
})

test.each([
  ['keep it', inOrder, { by: 'alphabetical' }],
  ['go to the bottom', (lines) => lines, { by: 'bottom' }],
  ['go to the top', (lines) => [lines.at(-1), ...lines.slice(0, -1)], 'off'],
])('a sorted list whose recent additions %s', async (_how, arrange, order) => {
  let Tools = sorted(60)
  const repository = scratchRepository({ 'readme.md': listOf({ Tools }) })
  for (const line of linesOf(6, plainAt, 61)) {
    Tools = arrange([...Tools, line])
    repository.commit({ 'readme.md': listOf({ Tools }) })
  }
  expect((await learntIn(repository.path)).rules.order).toEqual(order)
})

test('an entry that is rewritten where it stands is no addition', async () => {
  const Tools = [...sorted(60), ...linesOf(6, plainAt, 61)]
  const repository = scratchRepository({ 'readme.md': listOf({ Tools }) })
  for (let at = 60; at < Tools.length; at++) {
    Tools[at] = Tools[at].replace('Helps', 'Lets')
    repository.commit({ 'readme.md': listOf({ Tools }) })
  }
  expect((await learntIn(repository.path)).rules.order).toEqual({ by: 'alphabetical' })
})
