// The ledger of the pull request that a working tree would become.
import { fail, pass } from '../../../rules/model/answer.js'
import { summaryOfChange } from '../../../rules/model/change.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import type { Facts } from '../../../rules/model/facts.js'
import { verdictOf, type Judgement } from '../../../rules/model/ledger.js'
import { allOf, count } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import type { Submission } from '../../../rules/model/submission.js'
import { Clone } from '../../io/git/clone.js'
import { defaultBranch, type Branch } from '../../io/git/default-branch.js'
import { policyAt, policyOnDisk } from '../../io/git/locate.js'
import { CloneReader, diffOfClone } from '../../io/git/reader.js'
import { changedFiles } from '../../io/git/tree-diff.js'
import { withWorkingTree } from '../../io/git/working-tree.js'
import { findToken } from '../../io/github/gh-token.js'
import { connectionTo } from '../../io/github/target.js'
import { judgeTexts } from '../../judge/judge-texts.js'
import {
  offlineFacts,
  projectFacts,
  tokenlessFacts,
  uncheckedRules,
  UNNAMED_REPOSITORY,
} from '../../facts/partial-facts.js'
import { notesOnPolicy } from '../../judge/policy-warnings.js'
import { Session } from '../../facts/session.js'
import { loadPolicy, readPolicyFile } from '../../policy/load.js'
import type { Policy } from '../../policy/policy.js'
import { findList } from '../../repository/find-list.js'
import { readTexts } from '../../repository/read-texts.js'
import { RunError } from '../../run-error.js'
import { fixWorkingTree } from './fix-working-tree.js'
import { sortUntracked } from './untracked.js'

export interface WorkingTreeOptions {
  config?: string
  base?: string
  offline?: boolean
  fix?: boolean
  /** `owner/name` of the list on GitHub, whose other pull requests may add the same entry. */
  repository: string | undefined
}

export interface WorkingTreeCheck extends Pick<Judgement, 'changes' | 'verdict' | 'ledger'> {
  base: Branch
  notes: string[]
}

interface Outside {
  facts: Facts
  /** What these facts lack, given the rules that went without. */
  notes(unchecked: readonly string[]): string[]
}

async function outside(options: WorkingTreeOptions, policy: Policy, head: string): Promise<Outside> {
  const lacking = (facts: Facts, remedy: string): Outside => ({
    facts,
    notes: (rules) => (rules.length > 0 ? [`Not checked in full: ${allOf(rules)}. ${remedy}`] : []),
  })
  if (options.offline) return lacking(offlineFacts(), 'Leave out --offline to check them.')
  const token = await findToken()
  if (!token) return lacking(tokenlessFacts(), 'Set GITHUB_TOKEN or run `gh auth login` to check them.')
  const connection = connectionTo(options.repository ?? UNNAMED_REPOSITORY, token)
  if (!options.repository) {
    const note = 'The other pull requests were not read. Give --repo owner/name to read them.'
    return { facts: projectFacts(connection), notes: () => [note] }
  }
  const session = await Session.open({ connection })
  const facts = session.factsAt((await session.snapshots.home()).tip, policy)
  // Once this branch is pushed and opened, it is no rival of itself.
  const otherPulls = async (since: Date) =>
    (await facts.otherPulls(since)).filter((pull) => pull.head !== head)
  return { facts: { ...facts, otherPulls }, notes: () => [] }
}

async function branchPoint(clone: Clone, base: Branch, head: string): Promise<string> {
  const [only, ...others] = await clone.mergeBases(base.tip, head)
  if (only && others.length === 0) return only
  throw new RunError(
    `HEAD has no single branch point on ${base.name}. Rebase onto it, or name the right branch with --base.`,
  )
}

const say = defineMessages({
  conflicts: ({ branch }: { branch: string }) => `the change conflicts with ${branch}`,
  noConflict: () => 'no conflict',
})

function conflictRow({ conflict }: Submission, base: Branch): LedgerRow {
  const answer = conflict ? fail('blocked', say.conflicts({ branch: base.name })) : pass(say.noConflict())
  return rowOf({ kind: 'gate', id: 'conflict', required: 'a merge without conflicts' }, answer)
}

function notesOnFiles({ files }: Submission, base: Branch, untracked: readonly string[]): string[] {
  return [
    ...(files?.length === 0
      ? [`Nothing differs from ${base.name}. Add your entry, or name an earlier commit with --base.`]
      : []),
    ...(untracked.length > 0
      ? [`Left out: ${count(untracked.length, 'path')} that git does not track.`]
      : []),
  ]
}

/** Just after `init`, the policy is on the disk alone, and its maker expects it to count. */
async function notesOnUnusedPolicy(clone: Clone, base: Branch): Promise<string[]> {
  const path = (await policyOnDisk(clone.root))?.path
  return path
    ? [`${path} is not on ${base.name}, so the defaults were used. Try it with --config ${path}.`]
    : []
}

export async function checkWorkingTree(
  directory: string,
  options: WorkingTreeOptions,
): Promise<WorkingTreeCheck> {
  const clone = await Clone.open(directory)
  const head = clone.isBare ? undefined : await clone.commit('HEAD')
  if (!head)
    throw new RunError(`${clone.root} has no commit checked out. Run in a clone with a working tree.`)
  const base = await defaultBranch(clone, options.base)
  const reader = new CloneReader(clone)
  // As in the action, the change has no say in the policy that judges it.
  const policyFile = options.config ? await readPolicyFile(options.config) : await policyAt(reader, base.tip)
  const policy = await loadPolicy(policyFile)
  const list = { commit: base.tip, policy, files: await findList(reader, base.tip, policy) }
  const { newFiles, leftOut } = await sortUntracked(clone, reader, list)
  const baseTree = await clone.git(['rev-parse', `${await branchPoint(clone, base, head)}^{tree}`])

  const read = () =>
    withWorkingTree(
      clone,
      async (view, tree) => {
        const [diff = []] = await changedFiles(view, [[baseTree, tree]])
        return readTexts(new CloneReader(view), list, diffOfClone(diff))
      },
      newFiles,
    )
  const world = await outside(options, policy, head)
  const setting = { policy, facts: world.facts }
  const fixed = options.fix ? [await fixWorkingTree(clone, await read(), setting, newFiles)] : []
  const { submission, rows, repair } = await judgeTexts(await read(), setting)
  const ledger = [...rows, conflictRow(submission, base)]
  return {
    base,
    changes: submission.changes.map(summaryOfChange),
    verdict: verdictOf(ledger),
    ledger,
    notes: [
      ...fixed,
      ...(repair && !options.fix
        ? ['It would land mended. No file was changed: --fix mends them here.']
        : []),
      ...(policyFile ? [] : await notesOnUnusedPolicy(clone, base)),
      ...notesOnPolicy(submission, policy),
      ...world.notes(uncheckedRules(ledger)),
      ...notesOnFiles(submission, base, leftOut),
    ],
  }
}
