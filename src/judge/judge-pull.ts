// The flow that every mode shares: facts -> rules -> verdict and ledger.
import { verdictOf, type Judgement, type Ledger } from '../../rules/model/ledger.js'
import type { LedgerRow } from '../../rules/model/row.js'
import type { Comparison } from '../github/comparisons.js'
import type { Snapshot } from '../github/snapshots.js'
import type { Policy } from '../policy/policy.js'
import { runGates } from './gates.js'
import type { Knowledge } from './knowledge.js'
import { entryOf, runRules } from './run-rules.js'
import type { Session } from './session.js'
import { gather, type Gathered } from './submission.js'

export interface Judged extends Snapshot {
  policy: Policy
  comparison: Comparison | undefined
  judgement: Judgement
}

/** The rules alone, on what `pull.head` does to `home.tip`. */
export async function judgeChange(
  session: Session,
  { home, pull }: Snapshot,
  policy: Policy,
): Promise<Gathered & { rows: LedgerRow[]; entry: Judgement['entry'] }> {
  const gathered = await gather(session, home.tip, pull.head, policy)
  const { number, createdAt, body } = pull
  const submission = {
    ...gathered,
    pull: { number, createdAt, body, repository: session.github.repository, templates: home.templates },
  }
  const rows = await runRules(submission, policy, session.factsAt(home.tip, gathered.listPath))
  return { ...gathered, rows, entry: entryOf(submission) }
}

/** The gates alone, which need nothing but the snapshot. */
export async function judgeState(
  session: Session,
  snapshot: Snapshot,
  policy: Policy,
  known: Knowledge = {},
): Promise<LedgerRow[]> {
  const checks = await session.ownJob.others(snapshot.pull.checks)
  return runGates({ ...snapshot, settings: policy.merge, checks, known, now: session.now })
}

export function judgementOf({ home, pull }: Snapshot, ledger: Ledger, entry?: Judgement['entry']): Judgement {
  const { number, title, url, head } = pull
  return { number, title, url, head, tip: home.tip, entry, verdict: verdictOf(ledger), ledger }
}

export async function judgePull(session: Session, snapshot: Snapshot): Promise<Judged> {
  const policy = await session.policyAt(snapshot.home.tip)
  if (snapshot.pull.state !== 'open') {
    const state = (await judgeState(session, snapshot, policy)).filter((row) => row.id === 'state')
    return { ...snapshot, policy, comparison: undefined, judgement: judgementOf(snapshot, state) }
  }
  const { rows, entry, conflict, comparison } = await judgeChange(session, snapshot, policy)
  const ledger = [...rows, ...(await judgeState(session, snapshot, policy, { conflict }))]
  return { ...snapshot, policy, comparison, judgement: judgementOf(snapshot, ledger, entry) }
}
