import * as z from 'zod'
import { advise } from './model/advice.js'
import { fail, pass, type Answer } from './model/answer.js'
import { defineMessages } from './model/evidence.js'
import { underAnyPolicy } from './model/hold-cause.js'
import type { List } from './model/list.js'
import { defineMeanings } from './model/meaning.js'
import { allOf, count, quote } from './model/phrases.js'
import { subjectOf, type Change } from './model/change.js'
import { defineRule, type Context } from './model/rule.js'
import type { Placement } from './model/placement.js'
import { isAside, isContents } from './section/asides.js'

interface Headed {
  heading: string
}

const say = defineMessages({
  hidden: () => 'the entry is inside code, a comment or raw HTML',
  aboveCategories: () => 'the entry stands above the first category',
  newHeading: ({ heading }: Headed) => `${quote(heading)} is a new heading`,
  noCategory: ({ heading }: Headed) => `${quote(heading)} is not a category`,
  noEntries: ({ heading }: Headed) => `${quote(heading)} holds no entries of its own`,
  firstChild: () => 'the entry is nested under an item that has no entries under it yet',
  standsApart: ({ heading }: Headed) => `the entry stands apart from those of ${quote(heading)}`,
  needsPerson: ({ heading }: Headed) => `the policy keeps ${quote(heading)} for a person`,
  newSection: ({ heading }: Headed) => `no listed entry has the section ${quote(heading)}`,
  inSections: ({ headings }: { headings: string[] }) => `under ${allOf(headings.map(quote))}`,
  noSection: () => 'the entry names no section',
  inCategory: ({ heading, entries }: Headed & { entries: number }) =>
    `under ${quote(heading)}, which holds ${count(entries, 'entry', 'entries')}`,
})

/** An entry that is there already need not stand beside an older one. */
export function judgePlacement(placement: Placement, isNewHere = true): Answer {
  const heading = placement.headings.at(-1)
  if (placement.form === 'hidden') return fail('rework', say.hidden())
  if (heading === undefined || placement.underTitle) return fail('rework', say.aboveCategories())
  if (placement.headingIsNew) return fail('human', say.newHeading({ heading }))
  // Some lists put their categories one level below the contents.
  const aside = isContents(heading) ? heading : [...placement.headings, ...placement.labels].find(isAside)
  if (aside) return fail('rework', say.noCategory({ heading: aside }))
  const entries = placement.entriesInSection + (isNewHere ? 0 : 1)
  if (entries === 0) return fail('rework', say.noEntries({ heading }))
  if (isNewHere && placement.standsApart)
    return placement.depth > 0
      ? fail('human', say.firstChild())
      : fail('rework', say.standsApart({ heading }))
  return pass(say.inCategory({ heading, entries }))
}

/** An entry of data names its sections, and each that is new to it must be one that a listed entry has. */
function judgeNamedSections(change: Change, list: List): Answer {
  const { headings } = subjectOf(change).placement
  const known = new Set([
    ...list.headings.map(({ text }) => text),
    ...(change.before?.placement.headings ?? []),
  ])
  const heading = headings.find((each) => !known.has(each))
  if (heading !== undefined) return fail('human', say.newSection({ heading }))
  return pass(headings.length > 0 ? say.inSections({ headings }) : say.noSection())
}

function check(change: Change, { options, submission }: Context<{ 'needs-person': boolean }>): Answer {
  const { placement } = subjectOf(change)
  const answer =
    placement.form === 'data'
      ? judgeNamedSections(change, submission.list)
      : judgePlacement(placement, change.kind === 'add' || change.kind === 'move')
  return answer.status === 'pass' && options['needs-person']
    ? fail('human', say.needsPerson({ heading: placement.headings.at(-1) ?? '' }))
    : answer
}

const OUTSIDE = { cause: { title: 'An entry outside the categories' } }

export const section = defineRule({
  id: 'section',
  enabled: 'by default',
  options: z.strictObject({
    'needs-person': z
      .boolean()
      .default(false)
      .describe('A person decides on every entry. Set it under `sections`, for commercial entries say.'),
  }),
  requires: () => 'the entry stands among the entries of an existing category',
  on: { add: check, move: check, relink: check, edit: check, remove: check },
  translated: ({ placement }) => judgePlacement(placement),
  ifScopeIsLost: (warning) => fail('human', warning),
  meanings: defineMeanings(say, {
    needsPerson: { approvable: true, cause: { title: 'A section that the policy keeps for a person' } },
    newHeading: { approvable: true, cause: underAnyPolicy('A new heading') },
    newSection: { approvable: true, cause: underAnyPolicy('A new section') },
    aboveCategories: OUTSIDE,
    noCategory: OUTSIDE,
    noEntries: OUTSIDE,
    standsApart: OUTSIDE,
  }),
  otherwise: { advice: advise.later('the policy leaves this to your taste') },
})
