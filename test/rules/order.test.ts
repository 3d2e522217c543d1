import { expect, test } from 'vitest'
import { ruleUnderTest } from '../support/judge.js'

const { row } = ruleUnderTest('order', 'on')

/** The name with a `+` is the new one. A leading `>` nests an entry, and a `:` makes it a label. */
function listOf(names) {
  const line = (name, at) => {
    const [, nested, label, text] = /^\+?(>?)(:?)(.*)/.exec(name)
    return `${nested && '  '}- ${label ? text : `[${text}](https://example.com/${at}) - Text.`}\n`
  }
  const lines = names.split(', ').map((name, at) => ({ isNew: name.startsWith('+'), text: line(name, at) }))
  const text = (some) => `## Tools\n\n${some.map((each) => each.text).join('')}`
  return { list: text(lines.filter((each) => !each.isNew)), head: text(lines) }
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
  ['Rake, +>Awl', '“Awl” stands alone'],
])('in place: %s', async (names, saw) => {
  expect(await row(listOf(names))).toMatchObject({ status: 'pass', saw })
})

test.each([
  ['+Hoe, Awl, Fork, Rake', 'between “Fork” and “Rake”'],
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
