import * as z from 'zod'
import { fail, pass, type Answer } from './model/answer.js'
import { count, quote } from './model/phrases.js'
import { subjectOf, type Change } from './model/change.js'
import { defineRule, type Context } from './model/rule.js'
import type { Placement } from './model/placement.js'

// Headings about the list itself. They may hold lists of links, and are still no category.
/** Some lists put their categories one level below the contents. */
const CONTENTS = /^(?:(?:table of )?contents|index|toc)$/
const HOUSEKEEPING =
  /^(?:licen[cs]e|copyright|contribut(?:e|ing|ions?|ors)|how to contribute|sponsors?|backers|maintainers|credits|acknowledge?ments|footnotes)$/

/** "License and copyright" is what each of its parts is. "Credits and Loans" is a category. */
function isAbout(topics: RegExp, heading: string): boolean {
  const words = (text: string) => (text.match(/\p{L}+/gu) ?? []).join(' ')
  return heading
    .toLowerCase()
    .split(/ and |[&/]/)
    .every((part) => topics.test(words(part)))
}

export function judgePlacement(placement: Placement): Answer {
  const heading = placement.headings.at(-1)
  const entries = placement.entriesInSection
  if (placement.form === 'hidden') return fail('rework', 'the entry is inside code, a comment or raw HTML')
  if (heading === undefined || placement.underTitle)
    return fail('rework', 'the entry stands above the first category')
  if (placement.headingIsNew) return fail('human', `${quote(heading)} is a new heading`)
  const aside = isAbout(CONTENTS, heading)
    ? heading
    : placement.headings.find((each) => isAbout(HOUSEKEEPING, each))
  if (aside) return fail('rework', `${quote(aside)} is not a category`)
  if (entries === 0) return fail('rework', `${quote(heading)} holds no entries of its own`)
  if (placement.standsApart) return fail('rework', `the entry stands apart from those of ${quote(heading)}`)
  return pass(`under ${quote(heading)}, which holds ${count(entries, 'entry', 'entries')}`)
}

function check(change: Change, { options }: Context<{ 'needs-person': boolean }>): Answer {
  const { placement } = subjectOf(change)
  // An entry that is there already need not stand beside an older one.
  const isNewHere = change.kind === 'add' || change.kind === 'move'
  const answer = judgePlacement(
    isNewHere ? placement : { ...placement, entriesInSection: 1, standsApart: false },
  )
  return answer.status === 'pass' && options['needs-person']
    ? fail('human', `the policy keeps ${quote(placement.headings.at(-1) ?? '')} for a person`)
    : answer
}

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
})
