// The state of many pull requests, in one request. Nothing merges on it.
import * as z from 'zod'
import { checkSuites, runsBySuites, SUITE_FIELDS } from './check-suites.js'
import { readChecks, readRuns } from './checks.js'
import type { GitHub } from './client.js'
import { readPulls } from './pull-batches.js'
import { knowsNoStacks, pullFields, pullFieldsQuery, pullOf, type Pull } from './pull.js'
import { nodesOf } from './shapes.js'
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

const withSuites = z.object({ suites: nodesOf(z.object({ commit: z.object({ checkSuites }) })) })

const batched = z.intersection(pullFields, withSuites)

export class SnapshotBatches {
  #stacks = true

  constructor(private readonly github: GitHub) {}

  async #query(numbers: readonly number[], wanted: Wanted): Promise<[z.output<typeof batched>, Post[]?][]> {
    const stacks = this.#stacks
    try {
      return await readPulls(this.github, numbers, {
        doing: `read ${numbers.length} pull requests of ${this.github.repository}`,
        needs: 'pull-requests: read`, `checks: read`, `statuses: read` and `actions: read',
        name: 'Snapshots',
        fields: `${pullFieldsQuery({ stacks })}
          suites: commits(last: 1) { nodes { commit { ${SUITE_FIELDS} } } }
          ${wanted.posts ? SHORT_THREAD_FIELDS : ''}`,
        schema: z
          .intersection(
            batched,
            wanted.posts ? shortThread : z.object({}).transform(() => ({ posts: undefined })),
          )
          .transform(({ posts, ...fields }) => (posts ? [fields, posts] : [fields])),
      })
    } catch (error) {
      if (!stacks || !knowsNoStacks(error)) throw error
      this.#stacks = false
      return this.#query(numbers, wanted)
    }
  }

  async #complete(fields: z.output<typeof batched>, wanted: Wanted): Promise<Omit<BatchedPull, 'posts'>> {
    const { headRefOid: head, commits } = fields
    const firstPage = commits.nodes.find(({ commit }) => commit.oid === head)?.commit.statusCheckRollup
    const suites = fields.suites[0]?.commit.checkSuites
    const guessed =
      firstPage && !firstPage.next && suites ? runsBySuites(suites, firstPage.checks) : undefined
    const isEnough = guessed !== undefined && (guessed.length === 0 || !wanted.workflowFiles)
    const runs = isEnough ? guessed : await readRuns(this.github, head)
    const hasRuns = suites?.nodes.some((suite) => suite.workflowRun) ?? false
    return {
      pull: pullOf(fields, await readChecks(this.github, head, { firstPage, runs }), runs),
      commits: commits.totalCount,
      isDatedRoughly: isEnough && hasRuns && commits.totalCount > 1,
    }
  }

  async read(numbers: readonly number[], wanted: Wanted): Promise<BatchedPull[]> {
    const found = await this.#query(numbers, wanted)
    return Promise.all(
      found.map(async ([fields, posts]) => ({ ...(await this.#complete(fields, wanted)), posts })),
    )
  }
}
