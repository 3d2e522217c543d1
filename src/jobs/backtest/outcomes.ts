// What the maintainers did with a pull request, as far as the default branch shows it.
import { identityOf } from '../../../rules/model/identity.js'
import type { Clone } from '../../io/git/clone.js'
import type { GitHistory } from '../../io/git/history.js'
import type { PullRef } from '../../io/git/pull-refs.js'
import { changedLines, type LineChanges, type TreePair } from '../../io/git/tree-diff.js'
import type { PastOutcome } from '../../report/backtest.js'

/** How GitHub titles a merge commit, and a squash. */
const NAMES_PULL = /^Merge pull request #(\d+)\b|\(#(\d+)\)$/
const FIRST_LINK = /\]\((https?:\/\/[^\s)]+)/

/** What a change leaves behind, by which it is known again after a squash, a rebase or a copy by hand. */
interface Traces {
  added: string[]
  /** Lines that went for good, and were not just reworded. */
  dropped: string[]
  /** The pages that its new entries link to. */
  projects: string[]
}

function pageOf(line: string): string | undefined {
  const [, url] = FIRST_LINK.exec(line) ?? []
  return url && identityOf(url).page
}

function tracesOf({ added, removed }: LineChanges): Traces {
  const pagesOf = (lines: string[]) => new Set(lines.flatMap((line) => pageOf(line) ?? []))
  const [gained, lost] = [pagesOf(added), pagesOf(removed)]
  return {
    added,
    dropped: removed.filter((line) => !gained.has(pageOf(line) ?? '')),
    projects: [...gained].filter((page) => !lost.has(page)),
  }
}

export class PastOutcomes {
  readonly #named: Set<number>
  /** For each trace, the last moment at which the default branch gained it. */
  readonly #landings = {
    added: new Map<string, number>(),
    dropped: new Map<string, number>(),
    projects: new Map<string, number>(),
  }

  /** Reads what became of the list after the moment `since`. */
  static async read(
    clone: Clone,
    history: GitHistory,
    listPaths: readonly string[],
    since: number,
  ): Promise<PastOutcomes> {
    const trees = history.mainline.slice(since).map((commit) => commit.tree)
    const steps = trees.slice(1).map((tree, at): TreePair => [trees[at] ?? tree, tree])
    const outcomes = new PastOutcomes(history)
    for (const [at, lines] of (await changedLines(clone, steps, listPaths)).entries()) {
      outcomes.#record(tracesOf(lines), since + at + 1)
    }
    return outcomes
  }

  private constructor(private readonly history: GitHistory) {
    const matches = history.held.map(({ subject }) => NAMES_PULL.exec(subject.trim()))
    this.#named = new Set(matches.flatMap((match) => (match ? Number(match[1] ?? match[2]) : [])))
  }

  #record(traces: Traces, moment: number): void {
    for (const kind of ['added', 'dropped', 'projects'] as const) {
      for (const trace of traces[kind]) this.#landings[kind].set(trace, moment)
    }
  }

  /** `lines` are those that the pull request changes in the list, since the moment `branchedAt`. */
  of(pull: PullRef, lines: LineChanges, branchedAt: number): PastOutcome {
    const traces = tracesOf(lines)
    const shareLanded = (kind: keyof Traces) => {
      const landed = traces[kind].filter((trace) => (this.#landings[kind].get(trace) ?? -1) > branchedAt)
      return landed.length / Math.max(1, traces[kind].length)
    }
    const telling = traces.added.length > 0 ? 'added' : 'dropped'
    if (shareLanded(telling) === 1) return 'taken-unchanged'
    if (this.#named.has(pull.number) || this.history.arrivalOf(pull.head) !== undefined) {
      return traces[telling].length > 0 ? 'taken-edited' : 'taken-unchanged'
    }
    if (pull.hasMergeRef) return 'open'
    return shareLanded('projects') > 0.5 ? 'taken-edited' : 'not-taken'
  }
}
