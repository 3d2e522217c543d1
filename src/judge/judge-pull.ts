// The one judge: facts -> rules and gates -> a maintainer's decision -> ledger and verdict.
import { summaryOfChange, type ChangeSummary } from '../../rules/model/change.js'
import { verdictOf, type Judgement, type Ledger } from '../../rules/model/ledger.js'
import type { LedgerRow } from '../../rules/model/row.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Amendment, Decision } from '../approval/decision.js'
import type { Session } from '../facts/session.js'
import type { BranchDiff } from '../io/github/comparisons.js'
import { diffOnGitHub } from '../io/github/diff.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { ListTexts } from '../list/submission.js'
import type { Policy } from '../policy/policy.js'
import { findList } from '../repository/find-list.js'
import { readTexts } from '../repository/read-texts.js'
import { withAbandonment } from './abandoned.js'
import { amendmentOf, withDecision } from './approval-gate.js'
import type { GateFacts } from './gate-facts.js'
import { judgeState } from './judge-state.js'
import { judgeTexts } from './judge-texts.js'
import { pastFactsOf } from './past.js'
import { notesOnPolicy } from './policy-warnings.js'
import type { PullReading } from '../facts/reading.js'
import type { Repair } from './repair/mend.js'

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
  /** What the gates need to know of the change. */
  forGates: GateFacts
}

/** The rules alone, on what `pull.head` does to `home.tip`. */
export async function judgeChange(
  session: Session,
  { home, pull, shortcuts }: PullReading,
  policy: Policy,
  amendment?: Amendment,
): Promise<JudgedChange> {
  const [files, diff] = await Promise.all([
    findList(session.objects, home.tip, policy),
    diffOnGitHub(session, home.tip, pull.head, shortcuts?.diff),
  ])
  const texts = await readTexts(session.objects, { commit: home.tip, policy, files }, diff)
  const { number, author, createdAt, headSince, body } = pull
  const around = {
    repository: session.github.repository,
    templates: home.templates,
    holdLabels: policy.merge['hold-labels'],
  }
  const judged = await judgeTexts(texts, {
    policy,
    facts: {
      ...(shortcuts?.facts ?? session.factsAt(home.tip, policy)),
      past: pastFactsOf(session, home, policy),
    },
    pull: { number, author, createdAt, headSince, body, ...around },
    conflictsOnGitHub: pull.mergeable === 'no',
    amendment,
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
    forGates: { conflict: submission.conflict, repair, paths: submission.files?.map(({ path }) => path) },
  }
}

export function judgementOf(
  { home, pull }: Snapshot,
  ledger: Ledger,
  changes: ChangeSummary[] = [],
): Judgement {
  const { number, title, url, head } = pull
  return { number, title, url, head, tip: home.tip, changes, verdict: verdictOf(ledger), ledger }
}

/** The ledger that the verdict follows from, given the `rows` of the rules and the gates. */
export const conclude = (
  session: Session,
  reading: PullReading,
  { rows, policy, decision }: { rows: Ledger; policy: Policy; decision: Decision | undefined },
): Promise<Ledger> =>
  withAbandonment(
    session,
    reading,
    withDecision(rows, decision, policy.merge),
    policy.triage['abandoned-days'],
  )

/** Triage takes the same three steps, with its own between them. */
export async function judgePull(session: Session, reading: PullReading, given?: Decision): Promise<Judged> {
  const { home, pull } = reading
  const decision = given?.head === pull.head ? given : undefined
  const policy = await session.policyAt(home.tip)
  if (pull.state !== 'open') {
    const state = (await judgeState(session, reading, policy)).filter((row) => row.id === 'state')
    return { home, pull, policy, comparison: undefined, judgement: judgementOf(reading, state) }
  }
  const { rows, changes, comparison, repair, forGates } = await judgeChange(
    session,
    reading,
    policy,
    amendmentOf(decision),
  )
  const gates = await judgeState(session, reading, policy, forGates)
  const ledger = await conclude(session, reading, { rows: [...rows, ...gates], policy, decision })
  return {
    home,
    pull,
    policy,
    comparison,
    decision,
    repair,
    judgement: judgementOf(reading, ledger, changes),
  }
}
