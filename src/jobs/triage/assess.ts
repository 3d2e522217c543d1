// Triage's assessments, for a caller that shows them itself. Nothing here writes.
import pLimit from 'p-limit'
import type { Submission } from '../../../rules/model/submission.js'
import type { Decision } from '../../approval/decision.js'
import type { Session } from '../../facts/session.js'
import type { PullReading } from '../../judge/reading.js'
import type { Assessment } from './assessment.js'
import type { Chosen } from './collect.js'
import { examine } from './examine.js'
import { throughGates } from './gate.js'
import { Judge } from './judge.js'
import { AT_ONCE, QueueReader } from './queue-reader.js'
import { TriageReader } from './triaged-pull.js'

/** One pull request, under `decision` in place of any that it has. A bot's has no `submission`. */
export async function assess(
  session: Session,
  pull: number | PullReading,
  decision?: Decision,
): Promise<{ assessment: Assessment; submission: Submission | undefined }> {
  const reader = new TriageReader(session)
  const read = await (typeof pull === 'number' ? reader.read(pull) : reader.ofReading(pull))
  const gated = await throughGates(session, { ...read, decision: decision ?? read.decision })
  const examined = gated.pull.state === 'open' ? await examine(session, gated) : undefined
  return { assessment: await new Judge(session).assess(gated, examined), submission: examined?.submission }
}

/** In the order of `chosen`, each as soon as it is judged. One that fails does not stop the rest. */
export async function* assessAll(
  session: Session,
  chosen: readonly Chosen[],
): AsyncGenerator<{ number: number; assessment: Assessment } | { number: number; error: unknown }> {
  const [reader, judge, limit] = [new QueueReader(session, chosen), new Judge(session), pLimit(AT_ONCE)]
  const assessOne = async (pull: Chosen) => {
    try {
      return { number: pull.number, assessment: await reader.assess(await reader.read(pull), judge) }
    } catch (error) {
      return { number: pull.number, error }
    }
  }
  try {
    for (const batch of reader.batches())
      for (const result of batch.map((pull) => limit(assessOne, pull))) yield await result
  } finally {
    limit.clearQueue()
  }
}
