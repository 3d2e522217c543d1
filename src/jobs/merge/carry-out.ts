// The one way from a maintainer's decision to a write.
import { holds, type Judgement } from '../../../rules/model/ledger.js'
import type { Decision } from '../../approval/decision.js'
import type { Session } from '../../facts/session.js'
import { judgementOf } from '../../judge/judge-pull.js'
import { RunRecord } from '../../report/record.js'
import { runMerge } from './merge-mode.js'
import { decline } from './decisions/decline.js'
import { DecisionReader } from '../../approval/decision-reader.js'

/** `cause` is plain text. A dry run lands no `commit`. */
export type DecisionOutcome = { judgement: Judgement } & (
  | { kind: 'landed'; commit: string | undefined }
  | { kind: 'declined' }
  | { kind: 'waiting'; cause: string }
  | { kind: 'refused'; code: 'pushed' | 'closed' | 'held'; cause: string }
)

export async function carryOut(
  decision: Decision,
  session: Session,
  { dryRun = false } = {},
): Promise<DecisionOutcome> {
  const { pull: number, head } = decision
  const snapshot = await session.snapshots.read(number, head)
  const unjudged = judgementOf(snapshot, [])
  if (snapshot.pull.head !== head)
    return { kind: 'refused', code: 'pushed', cause: 'another commit was pushed since', judgement: unjudged }
  const event = { given: decision }
  if (decision.kind === 'decline') {
    const deciding = Object.assign(session, { decisions: new DecisionReader(session, event) })
    const judgement = await decline(
      deciding,
      { number, head },
      await session.policyAt(snapshot.home.tip),
      !dryRun,
    )
    return judgement
      ? { kind: 'declined', judgement }
      : { kind: 'refused', code: 'closed', cause: 'it is closed', judgement: unjudged }
  }
  const record = new RunRecord(
    { mode: 'merge', repository: session.github.repository, dryRun },
    () => undefined,
  )
  await runMerge(session, { number, merge: !dryRun, event }, record)
  const [judgement = { ...unjudged, mergeSha: undefined }] = record.results
  if (judgement.verdict === 'merge') return { kind: 'landed', commit: judgement.mergeSha, judgement }
  const cause = judgement.ledger
    .filter(holds)
    .map((row) => row.saw)
    .join('; ')
  return judgement.verdict === 'pending'
    ? { kind: 'waiting', cause, judgement }
    : { kind: 'refused', code: 'held', cause, judgement }
}
