import { skipped, unknown, type Answer } from './answer.js'

export interface Project {
  /** `owner/name` as it is today, after any rename. */
  name: string
  isArchived: boolean
  isFork: boolean
  hasReadme: boolean
  pushedAt: Date | undefined
  createdAt: Date
  stars: number
  /** An SPDX identifier, or `NOASSERTION` for a licence that GitHub cannot name. */
  license: string | undefined
  homepage: string | undefined
}

export type Visit =
  | { outcome: 'live'; finalUrl: string }
  | { outcome: 'dead'; reason: string }
  /** The site would not say. A `lasting` one keeps bots out. */
  | { outcome: 'unclear'; reason: string; lasting: boolean }

/** A pull request that is open, or was closed without a merge. */
export interface OtherPull {
  number: number
  title: string
  body: string
  head: string
  additions: number
  createdAt: Date
  closed?: { at: Date; byAuthor: boolean }
}

/**
 * What a rule may ask of the outside. GitHub, a git clone and a test each implement it.
 * A method that cannot answer rejects with `Unavailable` or `NotChecked`.
 */
export interface Facts {
  readonly now: Date
  /** Gives `undefined` where no public repository has or had that `owner/name`. */
  repository(name: string): Promise<Project | undefined>
  /** Today's name for each of `names`, in order; `undefined` for one that is gone. */
  currentNames(names: readonly string[]): Promise<(string | undefined)[]>
  readme(repository: string): Promise<string>
  tags(repository: string): Promise<string[]>
  hasFile(repository: string, path: string): Promise<boolean>
  visit(url: string): Promise<Visit>
  /** Every open pull request, and at least those closed unmerged since `closedSince`. */
  otherPulls(closedSince: Date): Promise<OtherPull[]>
  linesAddedBy(pull: OtherPull): Promise<string[]>
}

/** A fact could not be had. The rule answers `unknown`, which never merges. */
export class Unavailable extends Error {
  constructor(
    message: string,
    readonly lasting = false,
  ) {
    super(message)
  }
}

/** The user chose a run without this kind of fact. Only runs that cannot merge may throw it. */
export class NotChecked extends Error {}

/** Turns a missing fact into the answer that it calls for. Any other error ends the run. */
export async function answerOf(check: () => Answer | Promise<Answer>): Promise<Answer> {
  try {
    return await check()
  } catch (error) {
    if (error instanceof Unavailable) return unknown(error.message, { lasting: error.lasting })
    if (error instanceof NotChecked) return skipped(error.message)
    throw error
  }
}
