import { listOf, skipped, unknown, type Answer, type Answers } from './answer.js'
import { defineMessages } from './evidence.js'
import type { Forge } from './forges.js'
import type { OtherPull, ProposedEntry } from './other-pull.js'
import type { PastFacts } from './past.js'
import type { ProjectFacts } from './project.js'
import type { Visit } from './visit.js'

/**
 * What a rule may ask of the outside. GitHub, a git clone and a test each implement it.
 * A method that cannot answer rejects with `Unavailable` or `NotChecked`.
 */
export interface Facts extends ProjectFacts {
  readonly now: Date
  /** Those whose repositories the policy has us look up. A link to any other is a site like the rest. */
  readonly forges: readonly Forge[]
  visit(url: string): Promise<Visit>
  /** Every open pull request, and at least those closed unmerged since `closedSince`. */
  otherPulls(closedSince: Date): Promise<OtherPull[]>
  entriesAddedBy(pull: OtherPull): Promise<ProposedEntry[]>
  entriesRemovedBy(pull: OtherPull): Promise<ProposedEntry[]>
  /** It has had more than one head, so it may once have proposed something else. */
  wasPushedTo(pull: OtherPull): Promise<boolean>
  /** A commit on the default branch closed it, as when it landed mended. GitHub does not call that a merge. */
  hasLanded(pull: OtherPull): Promise<boolean>
  /** Absent where git is all there is: for a working tree, or a replay. */
  readonly past?: PastFacts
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

const say = defineMessages({
  unavailable: ({ reason }: { reason: string }) => reason,
  notChecked: ({ reason }: { reason: string }) => reason,
})

/** Turns a missing fact into the answer that it calls for. Any other error ends the run. */
export async function answersOf(check: () => Answers | Promise<Answers>): Promise<Answer[]> {
  try {
    return listOf(await check())
  } catch (error) {
    if (error instanceof Unavailable) return [unknown(say.unavailable({ reason: error.message }), error)]
    if (error instanceof NotChecked) return [skipped(say.notChecked({ reason: error.message }))]
    throw error
  }
}
