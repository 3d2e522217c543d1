import { expect, test } from 'vitest'
import { ruleUnderTest } from '../support/judge.js'

const { row } = ruleUnderTest('order', 'on')

/** A name with a `+` comes, and one with a `-` goes. A leading `>` nests an entry, and a `:` makes it a label. */
function listOf(names) {
  const line = (name, at) => {
    const [, nested, label, text] = /^[+-]?(>?)(:?)(.*)/.exec(name)
    return `${nested && '  '}- ${label ? text : `[${text}](https://example.com/${at}) - Text.`}\n`
  }
  const lines = names.split(', ').map((name, at) => ({ sign: name[0], text: line(name, at) }))
  const without = (sign) =>
    `## Tools\n\n${lines.map((each) => (each.sign === sign ? '' : each.text)).join('')}`
  return { list: without('+'), head: without('-') }
}

test.each([
  ['Awl, +Hoe, Rake', '“Hoe” stands between “Awl” and “Rake”'],
  ['+Awl, Hoe, Rake', '“Awl” stands first, before “Hoe”'],
  ['Awl, Hoe, +Rake', '“Rake” stands last, after “Hoe”'],
  ['Awl, +hoe, Rake', '“hoe” stands between “Awl” and “Rake”'],
  ['Hoe, +hoe, HOE', '“hoe” stands between “Hoe” and “HOE”'],
  ['Dibber, +Écope, Fork', '“Écope” stands between “Dibber” and “Fork”'],
  ['go-zap, +goat, gob', '“goat” stands between “go-zap” and “gob”'],
  ['goat, +go-zap, grid', '“go-zap” stands between “goat” and “grid”'],
  ['Zinc, Awl, +Hoe, Rake', '“Hoe” stands between “Awl” and “Rake”'],
  ['Awl, Fork, Zinc, +Hoe, Rake, Saw', '“Hoe” stands between “Zinc” and “Rake”'],
  ['Awl, Fork, +Hoe, Axe, Rake, Saw', '“Hoe” stands between “Fork” and “Axe”'],
  ['Rake, Saw, Tine, Awl, +Fork, Hoe', '“Fork” stands between “Awl” and “Hoe”'],
  ['Awl, >Zinc, +Hoe, :Aardvark, Rake', '“Hoe” stands between “Awl” and “Rake”'],
  ['Зяблик, +Іволга, Крук', '“Іволга” stands between “Зяблик” and “Крук”'],
  ['Грак, +Ґава, Дрізд', '“Ґава” stands between “Грак” and “Дрізд”'],
  ['Yxa, Zink, +Ärta', '“Ärta” stands last, after “Zink”'],
  ['Hoe 8, Hoe 9, +Hoe 10, Rake', '“Hoe 10” stands between “Hoe 9” and “Rake”'],
  ['Awl, +Hoe 10, Hoe 8, Hoe 9', '“Hoe 10” stands between “Awl” and “Hoe 8”'],
  ['Rake, +>Awl', '“Awl” stands alone'],
])('in place: %s', async (names, saw) => {
  expect(await row(listOf(names))).toMatchObject({ status: 'pass', saw })
})

test.each([
  ['+Hoe, Awl, Fork, Rake', 'between “Fork” and “Rake”'],
  ['+Іволга, Дрізд, Зяблик, Крук', 'between “Зяблик” and “Крук”'],
  ['Hoe 8, Hoe 9, Hoe 11, Rake, +Hoe 10', 'between “Hoe 9” and “Hoe 11”'],
  ['Awl, Rake, +Hoe', 'between “Awl” and “Rake”'],
  ['Fork, Hoe, +Awl, Rake', 'first, before “Fork”'],
  ['Awl, +Zinc, Hoe, Rake', 'last, after “Rake”'],
  ['Awl, Hoe, Rake, +Hoe', 'between “Hoe” and “Rake”'],
  ['Awl, Awl, Awl, +Rake, Hoe, Axe, Hoe, Saw', 'between “Hoe” and “Saw”'],
  ['Awl, Zinc, Fork, Rake, Saw, +Hoe', 'between “Fork” and “Rake”'],
])('out of place: %s', async (names, place) => {
  expect(await row(listOf(names))).toMatchObject({ verdict: 'rework', suggestion: { kind: 'place', place } })
})

test('by: bottom', async () => {
  const options = { by: 'bottom' }
  expect(await row({ ...listOf('Rake, Saw, +Awl'), options })).toMatchObject({
    status: 'pass',
    saw: 'the entry is the last of its section',
    required: 'the entry is the last of its section',
  })
  expect(await row({ ...listOf('Awl, +Hoe, Rake, Saw, Tine'), options })).toMatchObject({
    verdict: 'rework',
    saw: 'the entry stands above 3 others',
    suggestion: { kind: 'place', place: 'last, after “Tine”' },
  })
})

/** For each change that `order` judges, the line that it should go above, or else `pass`. */
const outcomes = async (given) =>
  (await row(given)).parts.map((part) => part.suggestion?.aboveLine ?? part.status)

// The first entry is on line 3.
test.each([
  ['alphabetical', 'Awl, +Fork, +Hoe, Rake', ['pass', 'pass']],
  ['alphabetical', 'Awl, +Hoe, +Fork, Rake', ['pass', 4]],
  ['alphabetical', 'Awl, +Zinc, +Hoe, Rake', [7, 'pass']],
  ['alphabetical', '+Zinc, Awl, Rake, >Tine, >Handle', [8]],
  ['alphabetical', '-Hoe, Awl, Fork, +Hoe, Rake', ['pass']],
  ['alphabetical', '+Hoe, Awl, Fork, -Hoe, Rake', [6]],
  ['bottom', 'Rake, +Saw, +Awl, +Hoe', ['pass', 'pass', 'pass']],
  ['bottom', 'Awl, +Saw, Rake, +Hoe', [6, 'pass']],
])('%s, with several changes or a move: %s', async (by, names, expected) => {
  expect(await outcomes({ ...listOf(names), options: { by } })).toEqual(expected)
})

test.each([
  ['alphabetical', '[Fork]', '[Dibber]', ['pass']],
  ['alphabetical', '[Fork]', '[Saw]', [7]],
  ['alphabetical', '/3) - Text', '/3) - Words', ['skipped']],
  ['bottom', '[Fork]', '[Saw]', ['skipped']],
])('%s, with %s edited to %s', async (by, from, to, expected) => {
  const { list } = listOf('Awl, Fork, Hoe, Rake')
  expect(await outcomes({ list, head: list.replace(from, to), options: { by } })).toEqual(expected)
})

test('a neighbour whose link is fixed still counts', async () => {
  const { list, head } = listOf('Awl, +Hoe, Fork, Rake')
  expect(await outcomes({ list, head: head.replace('/2)', '/fork)') })).toEqual([6])
})
