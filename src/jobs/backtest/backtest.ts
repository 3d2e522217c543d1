// What Listkeeper would have done with the pull requests that a clone holds.
import { basename } from 'node:path'
import { summaryOfChange } from '../../../rules/model/change.js'
import type { Facts } from '../../../rules/model/facts.js'
import { verdictOf } from '../../../rules/model/ledger.js'
import { allOf } from '../../../rules/model/phrases.js'
import { Clone } from '../../io/git/clone.js'
import { defaultBranch } from '../../io/git/default-branch.js'
import { policyAt, policyOnDisk } from '../../io/git/locate.js'
import { fetchCommand, pullRefs, type PullRef } from '../../io/git/pull-refs.js'
import { CloneReader } from '../../io/git/reader.js'
import { remotesOn } from '../../io/git/remotes.js'
import { findToken } from '../../io/github/gh-token.js'
import { connectionTo, serverHost } from '../../io/github/target.js'
import { offlineFacts, projectFacts, uncheckedRules, UNNAMED_REPOSITORY } from '../../facts/partial-facts.js'
import type { PolicyFile } from '../../policy/file.js'
import { loadPolicy, readPolicyFile } from '../../policy/load.js'
import { parsePolicy } from '../../policy/parse.js'
import { asNote, warningsOf } from '../../policy/warnings.js'
import type { Backtest, Replayed } from '../../report/backtest.js'
import { suggestedSections } from '../../report/card/suggested-sections.js'
import { findList } from '../../repository/find-list.js'
import { isRegularFile } from '../../repository/reader.js'
import { readSurroundings } from '../../repository/surroundings.js'
import { RunError } from '../../run-error.js'
import { advisePolicy, type HeldPull } from './advice/advise.js'
import { causesOf, type Ground } from './advice/causes.js'
import { pastPulls, type PastPull } from './past-pulls.js'
import { replay, type Bench } from './replay.js'

export interface BacktestOptions {
  onProgress: (stage: 'replay' | 'advice', done: number, total: number) => void
  config?: string
  offline?: boolean
  base?: string
  /** Replay only this many, the newest. */
  last?: number
  /** Stands in for `config`. */
  policy?: PolicyFile
  withoutAdvice?: boolean
}

const AT_ONCE_ONLINE = 8

const NO_POLICY = { path: 'the default policy', bytes: new Uint8Array() }

const APPROVAL_ASIDE =
  '`merge.approval` is left aside: `merge` means that a pull request keeps every rule, and needs no more than your approval.'

const NOT_IN_GIT =
  'Descriptions, CI, labels, reviews and rival pull requests are not in git, so the replay takes them as fine.'

async function onlineFacts(repository = UNNAMED_REPOSITORY): Promise<Facts> {
  const token = await findToken()
  if (token) return projectFacts(connectionTo(repository, token))
  throw new RunError(
    'There is no token to look up the listed projects. Set GITHUB_TOKEN or GH_TOKEN, run `gh auth login`, or give --offline.',
  )
}

function noteOnFacts(offline: boolean, unchecked: readonly string[]): string {
  if (!offline) return 'Projects and sites were checked as they are today, not as they were at the time.'
  const rules = unchecked.length > 0 ? `, in ${allOf(unchecked)}` : ''
  return `Offline: what needs the network was skipped${rules}. The action may hold more.`
}

async function notesOnRefs(clone: Clone, refs: readonly PullRef[]): Promise<string[]> {
  if (refs.some((ref) => ref.hasMergeRef)) return []
  return [
    `With no refs/pull/*/merge in the clone, an open pull request counts as not taken. If any is open, run: ${await fetchCommand(clone)}`,
  ]
}

async function judgeAll(past: readonly PastPull[], bench: Bench, ground: Ground) {
  const [pulls, held]: [Replayed[], HeldPull[]] = [[], []]
  await replay(past, bench, async (pull, judgeUnder) => {
    const { number, head, base, subject, outcome } = pull
    const judged = await judgeUnder(bench.policy)
    const [changes, verdict] = [judged.submission.changes.map(summaryOfChange), verdictOf(judged.rows)]
    const mended = judged.repair?.mended ?? []
    const about = suggestedSections(judged.submission, judged.texts)
    pulls.push({ about, number, head, base, subject, changes, verdict, outcome, mended, ledger: judged.rows })
    if (verdict !== 'merge') held.push({ ...pull, causes: causesOf(judged, ground) })
  })
  return { pulls: pulls.sort((a, b) => a.number - b.number), held }
}

export async function backtest(directory: string, options: BacktestOptions): Promise<Backtest> {
  const { config, offline = false, last = Infinity, onProgress } = options
  const clone = await Clone.open(directory)
  if ((await clone.git(['rev-parse', '--is-shallow-repository'])) === 'true') {
    throw new RunError(`${directory} is a shallow clone. Fetch its history with: git fetch --unshallow`)
  }
  const refs = await pullRefs(clone)
  const { name: branch, tip } = await defaultBranch(clone, options.base)
  const reader = new CloneReader(clone)
  // The working tree's policy comes first, so that one can be tried before it is committed.
  const policyFile =
    options.policy ??
    (config
      ? await readPolicyFile(config)
      : ((await policyOnDisk(clone.root)) ?? (await policyAt(reader, tip))))
  const loaded = await loadPolicy(policyFile)
  const list = await findList(reader, tip, loaded)
  const listPaths = list.map((file) => file.path)
  const warnings = warningsOf(loaded, await readSurroundings(reader, tip, list))
  // A section that the list has today may be younger than a pull request, and is not lost for that.
  const ownScopes = [...new Set(warnings.map(({ scope }) => scope))]
  const policy = { ...loaded, ownScopes }
  const repository = (await remotesOn(clone.root, serverHost()))[0]?.repository
  const facts = offline ? offlineFacts() : await onlineFacts(repository)

  const past = await pastPulls(clone, refs.slice(-last), { tip, listPaths })
  const bench = { clone, policy, facts, atOnce: offline ? 1 : AT_ONCE_ONLINE }
  const { pulls, held } = await judgeAll(
    past,
    { ...bench, onProgress: onProgress.bind(undefined, 'replay') },
    {
      policy: loaded,
      originals: list.filter((file) => !file.isTranslation).map((file) => file.path),
      everyPath: new Set((await reader.files(tip)).filter(isRegularFile).map((file) => file.path)),
    },
  )
  const withLine = async (line: string) => {
    try {
      const changed = await parsePolicy(policyFile ?? NO_POLICY, line)
      await findList(reader, tip, changed)
      return { ...changed, ownScopes }
    } catch (error) {
      if (error instanceof RunError) return undefined
      throw error
    }
  }
  const advice = options.withoutAdvice
    ? []
    : await advisePolicy(held, withLine, { ...bench, onProgress: onProgress.bind(undefined, 'advice') })
  const unchecked = uncheckedRules(pulls.flatMap((pull) => pull.ledger))
  return {
    name: repository ?? basename(clone.root, '.git'),
    url: repository && `https://${serverHost()}/${repository}`,
    branch,
    policy: policyFile?.path,
    offline,
    uncheckedRules: unchecked,
    notes: [
      ...warnings.map(asNote),
      noteOnFacts(offline, unchecked),
      NOT_IN_GIT,
      ...(policy.merge.approval === 'required' ? [APPROVAL_ASIDE] : []),
      ...(await notesOnRefs(clone, refs)),
    ],
    pulls,
    advice,
  }
}
