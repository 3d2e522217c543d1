/** A pull request that is open, or was closed without a merge. */
export interface OtherPull {
  number: number
  title: string
  body: string
  head: string
  additions: number
  createdAt: Date
  closed?: Closing
}

export interface Closing {
  at: Date
  byAuthor: boolean
  past?: Past | undefined
}

/** What its author cannot take back by closing it. */
export interface Past {
  /** Absent for an account that was deleted. */
  author?: string | undefined
  labels: string[]
  /** By a person with write access, and never dismissed. */
  hadChangesRequested: boolean
  /** Its title or its description was changed, so neither shows what it proposed. */
  isReworded: boolean
}

/** An entry of another pull request. One that could not be read has no name, and every address in it for its own. */
export interface ProposedEntry {
  name: string
  /** Those of its links, the primary one first. */
  urls: string[]
  ownUrls: string[]
}

/** An entry that is rewritten is both added and removed. */
export type ProposedChange = Record<'added' | 'removed', ProposedEntry[]>
