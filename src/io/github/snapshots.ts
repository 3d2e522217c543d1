// A pull request and the default branch, read afresh in one round trip.
import * as z from 'zod'
import { readChecks, readRuns, type WorkflowRun } from './checks.js'
import type { GitHub } from './client.js'
import { HOME_FIELDS, homeFields, homeOf, type DefaultBranch } from './default-branch.js'
import type { GitObjects } from './objects.js'
import { knowsNoStacks, pullFields, pullFieldsQuery, pullOf, type Pull } from './pull.js'

export interface Snapshot {
  home: DefaultBranch
  pull: Pull
}

interface EarlyRuns {
  head: string
  runs: Promise<WorkflowRun[] | undefined>
}

const FRESH_MS = 1000
/** The first read makes GitHub start working out mergeability. */
export const MERGEABILITY_WAIT_MS = 1500

const homeReply = z.object({ repository: homeFields })
const snapshotReply = z.object({ repository: homeFields.extend({ pullRequest: pullFields }) })

export class Snapshots {
  /** The files come along until they have arrived once. */
  #withFiles = true
  #stacks = true
  #latest: DefaultBranch | undefined

  constructor(
    private readonly github: GitHub,
    private readonly objects: GitObjects,
  ) {}

  #homeOf(fields: z.output<typeof homeFields>): DefaultBranch {
    this.#withFiles = false
    const home = homeOf(fields, this.objects)
    if (home.tip === this.#latest?.tip) home.history ??= this.#latest.history
    return (this.#latest = home)
  }

  /** As this run last saw it. */
  async latestHome(): Promise<DefaultBranch> {
    return this.#latest ?? this.home()
  }

  async home(): Promise<DefaultBranch> {
    const { repository } = await this.github.query({
      doing: `read ${this.github.repository}`,
      needs: 'contents: read',
      query: `query Home($owner: String!, $repo: String!, $withFiles: Boolean!) {
        repository(owner: $owner, name: $repo) { ${HOME_FIELDS} }
      }`,
      variables: { ...this.github.repo, withFiles: this.#withFiles },
      schema: homeReply,
    })
    return this.#homeOf(repository)
  }

  async #query(number: number): Promise<z.output<typeof snapshotReply>> {
    const stacks = this.#stacks
    try {
      return await this.github.query({
        doing: `read pull request ${number} of ${this.github.repository}`,
        needs: 'contents: read`, `pull-requests: read`, `checks: read`, `statuses: read` and `actions: read',
        query: `query Snapshot($owner: String!, $repo: String!, $number: Int!, $withFiles: Boolean!) {
          repository(owner: $owner, name: $repo) {
            ${HOME_FIELDS}
            pullRequest(number: $number) { ${pullFieldsQuery({ stacks })} }
          }
        }`,
        variables: { ...this.github.repo, number, withFiles: this.#withFiles },
        schema: snapshotReply,
      })
    } catch (error) {
      if (!stacks || !knowsNoStacks(error)) throw error
      this.#stacks = false
      return this.#query(number)
    }
  }

  /** `lagMs` is how old the pull request's own state was by the time that its checks were in. */
  async #read(number: number, early?: EarlyRuns): Promise<{ snapshot: Snapshot; lagMs: number }> {
    const { repository } = await this.#query(number)
    const answeredAt = Date.now()
    const { headRefOid: head, commits } = repository.pullRequest
    const headCommit = commits.nodes.find(({ commit }) => commit.oid === head)?.commit
    if (headCommit) this.objects.rememberTree(head, headCommit.tree.entries)
    const earlyRuns = head === early?.head ? await early.runs : undefined
    const runs = earlyRuns ?? (await readRuns(this.github, head))
    const checks = await readChecks(this.github, head, { firstPage: headCommit?.statusCheckRollup, runs })
    const snapshot = { home: this.#homeOf(repository), pull: pullOf(repository.pullRequest, checks, runs) }
    return { snapshot, lagMs: Date.now() - answeredAt }
  }

  #askForRuns(head: string): EarlyRuns {
    return { head, runs: readRuns(this.github, head).catch(() => undefined) }
  }

  /** With the `likelyHead`, its workflow runs are read at the same time. A wrong guess costs one request. */
  async read(number: number, likelyHead?: string): Promise<Snapshot> {
    return (await this.#read(number, likelyHead ? this.#askForRuns(likelyHead) : undefined)).snapshot
  }

  /** The last look before a write. Gives `undefined` if a part of it kept the rest waiting, twice. */
  async readLast(number: number, head: string): Promise<Snapshot | undefined> {
    const waitsBefore = this.github.waits
    const together = await this.#read(number, this.#askForRuns(head))
    if (together.lagMs <= FRESH_MS && this.github.waits === waitsBefore) return together.snapshot
    // One after the other, so that what a maintainer can change is read last.
    const early = this.#askForRuns(head)
    await early.runs
    const waitsSoFar = this.github.waits
    const inTurn = await this.#read(number, early)
    return inTurn.lagMs <= FRESH_MS || this.github.waits === waitsSoFar ? inTurn.snapshot : undefined
  }
}
