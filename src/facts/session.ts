// All that one run knows of GitHub and the web, shared by every pull request that it judges.
import type { Facts } from '../../rules/model/facts.js'
import { DEFAULT_FORGES } from '../../rules/model/forges.js'
import type { ProjectFacts } from '../../rules/model/project.js'
import { readCache, writeCache, type CacheContent } from '../io/github/cache.js'
import { GitHub, type Connection } from '../io/github/client.js'
import { isClosedByCommit } from '../io/github/closing-commit.js'
import { Comparisons } from '../io/github/comparisons.js'
import { asFact } from '../io/github/errors.js'
import { GitObjects } from '../io/github/objects.js'
import { wasPushedTo } from '../io/github/pushes.js'
import { Queue } from '../io/github/queue.js'
import { Snapshots } from '../io/github/snapshots.js'
import { Threads } from '../io/github/threads.js'
import { Memo } from '../io/net/memo.js'
import type { PolicyFile } from '../policy/file.js'
import { loadPolicy, POLICY_PATHS } from '../policy/load.js'
import type { Policy } from '../policy/policy.js'
import { RepositoryCi } from './ci.js'
import { Proposals, type DiffOf } from './proposals.js'
import { lookUpProjects } from './projects/look-up.js'
import { isRegularFile } from '../repository/reader.js'
import { RunError } from '../run-error.js'
import { createVisitor } from '../io/web/visitor.js'
import { OwnJob, type JobIdentity } from './own-job.js'

export interface SessionOptions {
  connection: Connection
  /** A path on the default branch, or a file from the user's disk. Default: `.github/listkeeper.yml`, if there. */
  config?: string | PolicyFile | undefined
  cacheFile?: string | undefined
  /** The job that this run is, whose own checks must not hold it up. */
  job?: JobIdentity | undefined
  /** How listed sites are asked. Default: over the web. */
  visit?: Facts['visit']
  /** Gives the policy to judge by. `found` is absent where the repository has none. */
  adaptPolicy?: (found: Policy | undefined, reader: GitObjects, tip: string) => Promise<Policy>
}

export class Session {
  readonly now = new Date()
  /** What the run has found to warn of, each once. */
  readonly warnings = new Set<string>()
  readonly github: GitHub
  readonly objects: GitObjects
  readonly snapshots: Snapshots
  readonly comparisons: Comparisons
  readonly queue: Queue
  readonly threads: Threads
  readonly ownJob: OwnJob
  readonly ci: RepositoryCi
  readonly #projects: ProjectFacts
  readonly #visit: Facts['visit']
  readonly #policies = new Memo<Policy>()

  static async open(options: SessionOptions): Promise<Session> {
    return new Session(options, await readCache(options.cacheFile, options.connection.repository))
  }

  private constructor(
    private readonly options: SessionOptions,
    readonly remembered: CacheContent,
  ) {
    this.github = new GitHub(options.connection)
    this.objects = new GitObjects(this.github, remembered.blobs)
    this.snapshots = new Snapshots(this.github, this.objects)
    this.comparisons = new Comparisons(this.github)
    this.queue = new Queue(this.github, remembered)
    this.threads = new Threads(this.github)
    this.ownJob = new OwnJob(this.github, options.job)
    this.ci = new RepositoryCi(this.github)
    this.#visit = options.visit ?? createVisitor()
    this.#projects = lookUpProjects(this.github)
  }

  /** The policy as the default branch has it at `tip`. A pull request's own copy is never read. */
  async policyAt(tip: string): Promise<Policy> {
    const found = await this.#findPolicy(tip)
    return this.options.adaptPolicy?.(found, this.objects, tip) ?? found ?? loadPolicy(undefined)
  }

  async #findPolicy(tip: string): Promise<Policy | undefined> {
    const { config } = this.options
    if (typeof config === 'object') return this.#policies.get(config.path, () => loadPolicy(config))
    for (const path of config ? [config] : POLICY_PATHS) {
      const file = await this.objects.find(tip, path)
      if (!file) continue
      if (!isRegularFile(file))
        throw new RunError(
          `The policy ${file.path} is a link or a folder. Name the file itself in \`config\`.`,
        )
      return this.#policies.get(file.oid, async () =>
        loadPolicy({ path: file.path, bytes: await this.objects.blob(file.oid) }),
      )
    }
    if (config)
      throw new RunError(
        `The policy ${config} is not on the default branch. Commit it there, or correct \`config\`.`,
      )
    return undefined
  }

  /** `diffOf` is a cheaper way to the diffs of other pull requests. */
  factsAt(tip: string, policy: Policy, diffOf?: DiffOf): Facts {
    const proposals = new Proposals(this, { tip, policy }, diffOf)
    return {
      now: this.now,
      forges: DEFAULT_FORGES,
      ...this.#projects,
      visit: this.#visit,
      otherPulls: (closedSince) => asFact('the other pull requests', this.queue.list(closedSince)),
      entriesAddedBy: (pull) => asFact('its diff', proposals.addedBy(pull)),
      entriesRemovedBy: async (pull) => (await asFact('its diff', proposals.of(pull))).removed,
      wasPushedTo: (pull) => asFact('its pushes', wasPushedTo(this.github, pull.number)),
      hasLanded: (pull) => asFact('the commit that closed it', isClosedByCommit(this.github, tip, pull)),
    }
  }

  /** Worth doing after a failed run too: the next one goes on from here. */
  async saveCache(): Promise<void> {
    const { cacheFile, connection } = this.options
    if (!cacheFile) return
    const blobs = await this.objects.textsToKeep()
    await writeCache(cacheFile, connection.repository, { ...this.remembered, blobs })
  }
}
