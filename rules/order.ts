import * as z from 'zod'
import { fail, pass, type Answer, type Answers, type Suggestion } from './model/answer.js'
import type { Change, ChangeOf, PlacedEntry } from './model/change.js'
import { defineMessages } from './model/evidence.js'
import { count, quote } from './model/phrases.js'
import type { Neighbour } from './model/placement.js'
import { defineRule, type Context } from './model/rule.js'
import { isInPlace, rankAmong } from './order/alphabet.js'

interface Between {
  before: string | undefined
  after: string | undefined
}

function between({ before, after }: Between): string {
  if (before === undefined) return after === undefined ? 'alone' : `first, before ${quote(after)}`
  return after === undefined ? `last, after ${quote(before)}` : `between ${quote(before)} and ${quote(after)}`
}

const stands = ({ name, ...place }: Between & { name: string }) => `${quote(name)} stands ${between(place)}`

const say = defineMessages({
  inPlace: stands,
  outOfPlace: stands,
  last: () => 'the entry is the last of its section',
  amongTheLast: () => 'only new entries stand below it',
  notLast: ({ others }: { others: number }) => `the entry stands above ${count(others, 'other')}`,
})

const namesOf = (neighbours: readonly Neighbour[]) => neighbours.map(({ name }) => name)

function placeAmong(neighbours: readonly Neighbour[], rank: number): Suggestion | undefined {
  const [before, after] = [neighbours[rank - 1], neighbours[rank]]
  const aboveLine = after?.line ?? (before && before.lastLine + 1)
  const place = between({ before: before?.name, after: after?.name })
  const sharesLine = after && before?.lastLine === after.line
  return aboveLine === undefined
    ? undefined
    : { kind: 'place', place, aboveLine, ...(sharesLine && { aboveName: after.name }) }
}

/** Several new entries are judged as if they came one by one from the top, so one fault holds one of them. */
function alphabetical(
  { entry: { name }, placement }: PlacedEntry,
  isOld: (other: Neighbour) => boolean,
): Answer {
  const { above, below } = placement
  const [oldAbove, oldBelow] = [above.filter(isOld), below.filter(isOld)]
  const companions = above
    .slice(above.findLastIndex(isOld) + 1)
    .filter((other) => isInPlace(other.name, namesOf(oldAbove), namesOf(oldBelow)))
  const settled = [...oldAbove, ...companions]
  const seen = { name, before: above.at(-1)?.name, after: below[0]?.name }
  if (isInPlace(name, namesOf(settled), namesOf(oldBelow))) return pass(say.inPlace(seen))
  const others = [...settled, ...oldBelow]
  return fail('rework', say.outOfPlace(seen), placeAmong(others, rankAmong(name, namesOf(others))))
}

function bottom({ placement: { below } }: PlacedEntry, isOld: (other: Neighbour) => boolean): Answer {
  if (below.length === 0) return pass(say.last())
  const old = below.filter(isOld)
  if (old.length === 0) return pass(say.amongTheLast())
  return fail('rework', say.notLast({ others: old.length }), placeAmong(old, old.length))
}

const options = z.strictObject({
  by: z.enum(['alphabetical', 'bottom']).default('alphabetical').describe('Where a new entry goes.'),
})

function check(
  change: ChangeOf<'add'> | ChangeOf<'move'> | ChangeOf<'edit'>,
  { options: { by }, submission }: Context<z.output<typeof options>>,
): Answers {
  const takesAPlace = ({ kind, before, after }: Change) =>
    kind === 'edit' ? by === 'alphabetical' && before.entry.name !== after.entry.name : kind !== 'relink'
  if (!takesAPlace(change)) return []
  // In data, several entries may share a line.
  const arrivals = new Set(
    submission.changes
      .filter((other) => other.after?.file === change.after.file && takesAPlace(other))
      .map(({ after }) => after && `${after.placement.line} ${after.entry.name}`),
  )
  return (by === 'bottom' ? bottom : alphabetical)(
    change.after,
    ({ line, name }) => !arrivals.has(`${line} ${name}`),
  )
}

export const order = defineRule({
  id: 'order',
  enabled: 'on request',
  options,
  requires: ({ by }) =>
    by === 'bottom' ? 'the entry is the last of its section' : 'the entry is in its alphabetical place',
  on: { add: check, move: check, edit: check },
  otherwise: { cause: { title: 'An entry out of order', turnsRuleOff: true } },
})
