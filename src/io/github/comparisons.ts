// What one commit changes against another. Both are named by id, so no push can change the answer.
import * as z from 'zod'
import { Memo } from '../net/memo.js'
import type { TreeFile } from '../../repository/reader.js'
import type { GitHub } from './client.js'
import { sha } from './shapes.js'

/** GitHub lists no more files than this in a comparison. */
export const MOST_FILES = 300
/** Each merge of the default branch into a pull request costs a request to check. */
const MOST_JOINS = 20

export const comparedFile = z.object({
  filename: z.string(),
  previous_filename: z.string().optional(),
  status: z.string(),
  additions: z.int(),
  deletions: z.int(),
  /** Absent for a binary or a large change. */
  patch: z.string().optional(),
})

export const comparedCommit = z.object({
  sha,
  parents: z.array(z.object({ sha })),
  // GitHub sends `null` or `{}` for an author without an account.
  author: z.object({ login: z.string().optional(), id: z.number().optional() }).nullable(),
  committer: z.object({ login: z.string().optional() }).nullish(),
  commit: z.object({ message: z.string(), author: z.object({ date: z.string().optional() }).nullable() }),
})

const comparison = z
  .object({
    merge_base_commit: z.object({ sha }),
    ahead_by: z.int(),
    behind_by: z.int(),
    commits: z.array(comparedCommit),
    files: z.array(comparedFile),
  })
  .transform((reply) => ({
    mergeBase: reply.merge_base_commit.sha,
    aheadBy: reply.ahead_by,
    behindBy: reply.behind_by,
    /** At most 250, oldest first. */
    commits: reply.commits,
    files: reply.files,
  }))

export type Comparison = z.output<typeof comparison>

/** What judging needs of a comparison. One that was read in a batch has no `commits`, and knows its `sides`. */
export interface BranchDiff extends Pick<Comparison, 'mergeBase' | 'files'> {
  commits?: Comparison['commits']
  sides?: { base?: Required<TreeFile> | undefined; head: Required<TreeFile> }[]
}

export type ComparedFile = z.output<typeof comparedFile>

export class Comparisons {
  readonly #known = new Memo<Comparison>()

  constructor(private readonly github: GitHub) {}

  /** The three-dot comparison: what `head` does since it left `base`. */
  between(base: string, head: string): Promise<Comparison> {
    const basehead = `${base}...${head}`
    return this.#known.get(basehead, () =>
      this.github.read({
        doing: `compare ${basehead}`,
        needs: 'contents: read',
        schema: comparison,
        send: (rest) => rest.repos.compareCommitsWithBasehead({ ...this.github.repo, basehead }),
      }),
    )
  }

  /**
   * Whether git will merge from the one base that the comparison names. A branch that joins two
   * unrelated commits of the default branch has two, and its merge can undo work that no diff shows.
   */
  async hasOneMergeBase({ commits, aheadBy, mergeBase }: Comparison): Promise<boolean> {
    const own = new Set(commits.map((commit) => commit.sha))
    const parents = commits.flatMap((commit) => commit.parents.map((parent) => parent.sha))
    const joined = [...new Set(parents)].filter((parent) => !own.has(parent) && parent !== mergeBase)
    if (commits.length < aheadBy || joined.length > MOST_JOINS) return false
    const steps = await Promise.all(joined.map((parent) => this.between(mergeBase, parent)))
    return steps.every((step) => step.aheadBy === 0)
  }
}
