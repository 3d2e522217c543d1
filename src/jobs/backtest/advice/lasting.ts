// The holds that no option changes, in a maintainer's words.
import type { Cause } from './cause.js'

/** By the code of the answer. */
type Titles = Partial<Record<string, string>>

const PROSE = 'A heading, prose or another line that is no entry'
const UNREAD = 'A change that is too large or too tangled to read'
const NO_CATEGORY = 'An entry outside the categories'

const UNDER_ANY_POLICY: Partial<Record<string, Titles>> = {
  files: {
    otherFiles: 'Files that are no part of the list',
    notModified: 'A file of the list that is added, removed or renamed',
    generated: 'A generated file',
    nothing: 'No change at all',
    unlisted: UNREAD,
  },
  'single-entry': {
    addedText: PROSE,
    removedText: PROSE,
    edited: 'An edit of an entry',
    moved: 'A move of an entry',
    translationAlone: 'A change to a translation alone',
    textUnchanged: 'No change at all',
    unvouched: 'A link fix or a removal that was not checked, as offline',
    twoReadings: 'Markdown that can be read in two ways',
    tooManyToCheck: UNREAD,
    overLimit: UNREAD,
    noDiff: UNREAD,
    tangledHistory: UNREAD,
  },
  'link-fix': { unproven: 'A new link that is not proven to succeed the old one' },
  removal: {
    alive: 'The removal of a project that is not proven dead',
    notGone: 'The removal of a project that is not proven dead',
  },
  section: { newHeading: 'A new heading' },
}

const CHECKS: Partial<Record<string, Titles>> = {
  activity: { archived: 'An archived project', missing: 'A repository that is gone' },
  duplicate: { listed: 'A project that is listed already' },
  format: { notHttps: 'A link without https', html: 'HTML in the entry' },
  section: {
    needsPerson: 'A section that the policy keeps for a person',
    aboveCategories: NO_CATEGORY,
    noCategory: NO_CATEGORY,
    noEntries: NO_CATEGORY,
    standsApart: NO_CATEGORY,
  },
}

const OTHERWISE: Titles = {
  'single-entry': 'White space, or a line that changes how the list renders',
  reachability: 'A link that does not answer',
}

export function lastingCause(rule: string, code: string): Cause {
  const always = UNDER_ANY_POLICY[rule]?.[code]
  const title = always ?? CHECKS[rule]?.[code] ?? OTHERWISE[rule] ?? `Another fault under the rule ${rule}`
  return { id: `${rule}:${code}`, title, remedy: always ? 'none' : 'check' }
}
