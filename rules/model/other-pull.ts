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
