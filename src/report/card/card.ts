// All that a maintainer is shown of one pull request, as plain data. Every text in it may be a stranger's.
import type { ChangeKind } from '../../../rules/model/change.js'
import type { Inline } from '../../../rules/model/inline.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Verdict } from '../../../rules/model/verdict.js'

/**
 * In the order of the dashboard. `ready` keeps every rule. `call` has holds that an approval settles, and `manual`
 * one that none does. `close` is recommended to close. `elsewhere` waits for its author, for CI or to be merged.
 */
export const CARD_GROUPS = ['ready', 'call', 'manual', 'close', 'elsewhere'] as const

export type CardGroup = (typeof CARD_GROUPS)[number]

/** An entry, and where it stands. */
export interface CardEntry {
  name: string
  url: string
  description: string
  /** Every address that it links to or shows. */
  urls: string[]
  /** As written, with every field. */
  source: string
  /** For Markdown: the pieces of the line, or of each cell of a row. */
  cells?: Inline[][] | undefined
  file: string
  line: number
  /** The headings and labels above it, outermost first, without the list's own title. In data, those that it names. */
  section: string[]
  /** The names of the items that it is nested in, outermost first. */
  parents: string[]
  /** The names of its neighbours. */
  above?: string | undefined
  below?: string | undefined
}

export interface CardChange {
  kind: ChangeKind
  /** As the change leaves it, or as it was where the change removes it. */
  entry: CardEntry
  /** As it was before a link fix, an edit or a move. */
  former?: CardEntry | undefined
  translations: CardChange[]
  project?: CardProject | undefined
}

export type CardProject = { /** As `owner/name`, or with its forge. */ name: string } & (
  | { state: 'gone' | 'unknown' }
  | {
      state: 'found'
      stars: number
      ageInDays: number
      /** An SPDX identifier, or `NOASSERTION`. */
      licence: string | null
      pushedAt: string | null
      isFork: boolean
      isArchived: boolean
    }
)

export interface SuggestedSections {
  /** The three that the words of the first new entry fit best, best first. */
  sections: string[]
  /** The first of them, where it fits much better than the one that the author chose. */
  betterSection: string | null
}

/** What a pull request would do to the list. */
export interface ShownSubmission {
  changes: CardChange[]
  /** Where more changes than entries: the whole diff of each file, with `@@`, `+`, `-` or a space before each line. */
  diffs: { file: string; lines: string[] }[]
  /** What would land beside those, as in "it changes logos/a.svg". Absent where they are all. */
  unshown?: string | undefined
  suggested?: SuggestedSections
}

/** Facts for a person. None of them holds or merges anything, and `null` is one that could not be had. */
export interface About extends SuggestedSections {
  /** The start of the pull request's description, without the template's lines. */
  pitch: string
  /** What the site or the repository of the first new entry says of itself. */
  page: { title: string; description: string } | null
  author: {
    ownsProject: boolean
    takenBefore: boolean | null
    openHere: number
    otherLists: number | null
  }
}

export interface CardReason {
  /** See `reasonKey`. */
  key: string
  saw: string
}

export interface Card extends Omit<ShownSubmission, 'suggested'> {
  number: number
  title: string
  url: string
  head: string
  author: string
  createdAt: string
  verdict: Verdict
  group: CardGroup
  ledger: readonly LedgerRow[]
  /** Why it has its verdict. A yes on this card settles these, and no others. */
  reasons: CardReason[]
  /** What proves each link fix and each removal, and what a repair mends. */
  evidence: string[]
  advice?: { choice: 'merge' | 'rework' | 'close' | 'later'; because: string } | undefined
  /** It is offered where a yes would land it, and the card shows all that would land. */
  merge: { isOffered: true } | { isOffered: false; whyNot: string }
  /** What a decline tells the author, where it is recommended to close. */
  cause?: string | undefined
  /** Equal for pull requests that add one project. */
  projectKey?: string | undefined
  about?: About | undefined
}
