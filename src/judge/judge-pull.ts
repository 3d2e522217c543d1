// The flow that every mode shares: facts -> rules -> verdict and ledger.
import { summaryOfChange, type ChangeSummary } from '../../rules/model/change.js'
import type { Facts } from '../../rules/model/facts.js'
import { verdictOf, type Judgement, type Ledger } from '../../rules/model/ledger.js'
import type { LedgerRow, Waive } from '../../rules/model/row.js'
import type { Submission } from '../../rules/model/submission.js'
import type { BranchDiff } from '../io/github/comparisons.js'
import { diffOnGitHub } from '../io/github/diff.js'
import type { KnownDiff } from '../io/github/known-diff.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import { findList } from '../repository/find-list.js'
import { readTexts } from '../repository/read-texts.js'
import { runGates } from './gates.js'
import { judgeTexts } from './judge-texts.js'
import type { GateFacts } from './gate-facts.js'
import { notesOnPolicy } from './policy-warnings.js'
import type { Repair } from './repair/mend.js'
import type { Session } from '../facts/session.js'
import type { Decision } from '../approval/decision.js'
import { withDecision } from './approval-gate.js'

export interface PullReading extends Snapshot {
  /** In a long queue, what spares this pull request reads of its own. Nothing merges on them. */
  shortcuts?: { diff: KnownDiff | undefined; facts: Facts }
}

export interface Judged extends Snapshot {
  policy: Policy
  comparison: BranchDiff | undefined
  judgement: Judgement
  /** The maintainer's decision that the judgement rests on. */
  decision?: Decision | undefined
  /** It lands as a commit of this mended list, and is not merged. */
  repair?: Repair | undefined
}

export interface JudgedChange {
  /** Absent where GitHub cannot compare the two commits. */
  comparison: BranchDiff | undefined
  /** With a `repair`, this and the rest are of the mended list. */
  submission: Submission
  texts: ListTexts
  repair: Repair | undefined
  changes: ChangeSummary[]
  rows: LedgerRow[]
}

/** The rules alone, on what `pull.head` does to `home.tip`. */
export async function judgeChange(
  session: Session,
  { home, pull, shortcuts }: PullReading,
  policy: Policy,
  waive?: Waive,
): Promise<JudgedChange> {
  const [list, diff] = await Promise.all([
    findList(session.objects, home.tip, policy),
    diffOnGitHub(session, home.tip, pull.head, shortcuts?.diff),
  ])
  const texts = await readTexts(session.objects, list, diff)
  const { number, author, createdAt, headSince, body } = pull
  const around = {
    repository: session.github.repository,
    templates: home.templates,
    holdLabels: policy.merge['hold-labels'],
  }
  const judged = await judgeTexts(texts, {
    policy,
    facts: shortcuts?.facts ?? session.factsAt(home.tip, texts.listPaths),
    pull: { number, author, createdAt, headSince, body, ...around },
    waive,
    conflictsOnGitHub: pull.mergeable === 'no',
    checkConflicting: async (paths) =>
      (await import('./repair/missed-ci.js')).missedCi(session.objects, { home, pull }, paths, policy.merge),
  })
  const { rows, submission, repair } = judged
  for (const note of notesOnPolicy(submission, policy)) session.warnings.add(note)
  return {
    comparison: 'comparison' in diff ? diff.comparison : undefined,
    submission,
    texts: judged.texts,
    repair,
    changes: submission.changes.map(summaryOfChange),
    rows,
  }
}

/** The gates alone, which need nothing but the snapshot. */
export async function judgeState(
  session: Session,
  snapshot: Snapshot,
  policy: Policy,
  known: GateFacts = {},
): Promise<LedgerRow[]> {
  const checks = await session.ownJob.others(snapshot.pull.checks)
  return runGates({ ...snapshot, settings: policy.merge, checks, known, now: session.now })
}

export function judgementOf(
  { home, pull }: Snapshot,
  ledger: Ledger,
  changes: ChangeSummary[] = [],
): Judgement {
  const { number, title, url, head } = pull
  return { number, title, url, head, tip: home.tip, changes, verdict: verdictOf(ledger), ledger }
}

export async function judgePull(
  session: Session,
  snapshot: PullReading,
  decision?: Decision,
): Promise<Judged> {
  const policy = await session.policyAt(snapshot.home.tip)
  if (snapshot.pull.state !== 'open') {
    const state = (await judgeState(session, snapshot, policy)).filter((row) => row.id === 'state')
    return { ...snapshot, policy, comparison: undefined, judgement: judgementOf(snapshot, state) }
  }
  const { rows, changes, submission, comparison, repair } = await judgeChange(session, snapshot, policy)
  const gates = await judgeState(session, snapshot, policy, { conflict: submission.conflict, repair })
  const ledger = withDecision([...rows, ...gates], decision, policy.merge)
  return {
    ...snapshot,
    policy,
    comparison,
    decision,
    repair,
    judgement: judgementOf(snapshot, ledger, changes),
  }
}
