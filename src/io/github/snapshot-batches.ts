// The state of many pull requests, in one request. Nothing merges on it.
import * as z from 'zod'
import { checkSuites, runsBySuites, SUITE_FIELDS } from './check-suites.js'
import { readChecks, readRuns } from './checks.js'
import type { GitHub } from './client.js'
import type { GitObjects } from './objects.js'
import { readPulls } from './pull-batches.js'
import { knowsNoStacks, pullFields, pullFieldsQuery, pullOf, type Pull } from './pull.js'
import { SHORT_THREAD_FIELDS, shortThread, type Post } from './threads.js'

export interface BatchedPull {
  pull: Pull
  commits: number
  /** Its workflow runs were not read, and might prove an earlier `headSince`. */
  isDatedRoughly: boolean
  /** Absent where they were not asked for, or are many. */
  posts: Post[] | undefined
}

export interface Wanted {
  posts: boolean
  /** The policy names a workflow by its file, which only its run tells. */
  workflowFiles: boolean
}

const { commits } = pullFields.shape
const headCommit = commits.shape.nodes.element.shape.commit.extend({ checkSuites })
const batched = pullFields.extend({
  commits: commits.extend({ nodes: z.array(z.object({ commit: headCommit })) }),
})

type Fields = z.output<typeof batched> & { posts?: Post[] | undefined }

export class SnapshotBatches {
  #stacks = true

  constructor(
    private readonly github: GitHub,
    private readonly objects: GitObjects,
  ) {}

  async #query(numbers: readonly number[], wanted: Wanted): Promise<Fields[]> {
    const stacks = this.#stacks
    try {
      return await readPulls(this.github, numbers, {
        doing: `read ${numbers.length} pull requests of ${this.github.repository}`,
        needs: 'pull-requests: read`, `checks: read`, `statuses: read` and `actions: read',
        name: 'Snapshots',
        fields: `${pullFieldsQuery({ stacks, ofHead: SUITE_FIELDS })} ${wanted.posts ? SHORT_THREAD_FIELDS : ''}`,
        schema: wanted.posts ? batched.and(shortThread) : batched,
      })
    } catch (error) {
      if (!stacks || !knowsNoStacks(error)) throw error
      this.#stacks = false
      return this.#query(numbers, wanted)
    }
  }

  async #complete(fields: Fields, wanted: Wanted): Promise<BatchedPull> {
    const { headRefOid: head, commits, posts } = fields
    const commit = commits.nodes.find(({ commit }) => commit.oid === head)?.commit
    if (commit) this.objects.rememberTree(head, commit.tree.entries)
    const firstPage = commit?.statusCheckRollup
    const guessed =
      commit && !firstPage?.next
        ? runsBySuites(commit.checkSuites, commit.statusCheckRollup.checks)
        : undefined
    const isEnough = guessed !== undefined && (guessed.length === 0 || !wanted.workflowFiles)
    const runs = isEnough ? guessed : await readRuns(this.github, head)
    const hasRuns = commit?.checkSuites.nodes.some((suite) => suite.workflowRun) ?? false
    return {
      pull: pullOf(fields, await readChecks(this.github, head, { firstPage, runs }), runs),
      commits: commits.totalCount,
      isDatedRoughly: isEnough && hasRuns && commits.totalCount > 1,
      posts,
    }
  }

  async read(numbers: readonly number[], wanted: Wanted): Promise<BatchedPull[]> {
    return Promise.all((await this.#query(numbers, wanted)).map((fields) => this.#complete(fields, wanted)))
  }
}
