import * as z from 'zod'
import { fail, pass, type Answer } from './model/answer.js'
import { count, quote } from './model/phrases.js'
import type { ChangeOf } from './model/change.js'
import { defineRule, type Context } from './model/rule.js'
import type { Placement } from './model/placement.js'

type SortKey = (name: string) => string

const asWritten: SortKey = (name) => name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
const lettersOnly: SortKey = (name) => asWritten(name).replace(/[^\p{L}\p{N}]/gu, '')

interface Ranked {
  index: number
  key: string
  previous: Ranked | undefined
}

/** The longest subsequence that is in order. What it leaves out is old disorder, which blocks nobody. */
function inOrder(keys: readonly string[]): Ranked[] {
  const tails: Ranked[] = []
  keys.forEach((key, index) => {
    const length = tails.findLastIndex((tail) => tail.key <= key) + 1
    tails[length] = { index, key, previous: tails[length - 1] }
  })
  const run: Ranked[] = []
  for (let item = tails.at(-1); item; item = item.previous) run.push(item)
  return run.reverse()
}

/** The name fits between its neighbours, or keeps as much of the list in order as any place could. */
function isInPlace(name: string, placement: Placement, keyOf: SortKey): boolean {
  const key = keyOf(name)
  const [above, below] = [placement.above.map(keyOf), placement.below.map(keyOf)]
  if ((above.at(-1) ?? key) <= key && key <= (below[0] ?? key)) return true
  const agreeing = [...above.filter((other) => other <= key), ...below.filter((other) => other >= key)]
  return inOrder(agreeing).length === inOrder([...above, ...below]).length
}

function between(before: string | undefined, after: string | undefined): string {
  if (before === undefined) return after === undefined ? 'alone' : `first, before ${quote(after)}`
  return after === undefined ? `last, after ${quote(before)}` : `between ${quote(before)} and ${quote(after)}`
}

function alphabetical(name: string, placement: Placement): Answer {
  const saw = `${quote(name)} stands ${between(placement.above.at(-1), placement.below[0])}`
  // People disagree on whether punctuation sorts, so either reading will do.
  if ([asWritten, lettersOnly].some((keyOf) => isInPlace(name, placement, keyOf))) return pass(saw)
  const names = [...placement.above, ...placement.below]
  const at = inOrder(names.map(asWritten)).find(({ key }) => key > asWritten(name))?.index ?? names.length
  return fail('rework', saw, { kind: 'place', place: between(names[at - 1], names[at]) })
}

function bottom({ below }: Placement): Answer {
  if (below.length === 0) return pass('the entry is the last of its section')
  const place = between(below.at(-1), undefined)
  return fail('rework', `the entry stands above ${count(below.length, 'other')}`, { kind: 'place', place })
}

const check = (
  { after: { entry, placement } }: ChangeOf<'add' | 'move'>,
  { options }: Context<{ by: string }>,
) => (options.by === 'bottom' ? bottom(placement) : alphabetical(entry.name, placement))

export const order = defineRule({
  id: 'order',
  enabled: 'on request',
  options: z.strictObject({
    by: z.enum(['alphabetical', 'bottom']).default('alphabetical').describe('Where a new entry goes.'),
  }),
  requires: ({ by }) =>
    by === 'bottom' ? 'the entry is the last of its section' : 'the entry is in its alphabetical place',
  on: { add: check, move: check },
})
