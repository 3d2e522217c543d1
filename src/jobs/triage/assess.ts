// Triage's assessments, for a caller that shows them itself. Nothing here writes.
import pLimit from 'p-limit'
import type { Decision } from '../../approval/decision.js'
import type { Session } from '../../facts/session.js'
import type { PullReading } from '../../facts/reading.js'
import type { Assessment } from './assessment.js'
import type { Chosen } from './collect.js'
import { throughGates, type Gated } from './gate.js'
import { Assessor } from './assessor.js'
import { PULLS_AT_ONCE, QueueReader } from './queue-reader.js'
import { TriageReader } from './triaged-pull.js'

const judgeForPerson = (session: Session) => new Assessor(session, {}, true)

/** One pull request, under the decision that is `given`, if that is for its head. */
export async function assess(session: Session, reading: PullReading, given?: Decision): Promise<Assessment> {
  const decision = given?.head === reading.pull.head ? given : undefined
  const read = await new TriageReader(session).ofReading(reading)
  return judgeForPerson(session).assess(
    await throughGates(session, { ...read, decision, objectedBy: undefined }),
  )
}

/** In the order of `chosen`, each as soon as it is judged. One that fails does not stop the rest. */
export async function* assessAll(
  session: Session,
  chosen: readonly Chosen[],
): AsyncGenerator<{ number: number; assessment: Assessment } | { number: number; error: unknown }> {
  const [reader, judge, limit] = [
    new QueueReader(session, chosen),
    judgeForPerson(session),
    pLimit(PULLS_AT_ONCE),
  ]
  // An earlier approval would hide the holds that a new one has to settle, and a new one replaces a failed command.
  const afresh = {
    assess: (gated: Gated) =>
      judge.assess({
        ...gated,
        decision: gated.decision?.kind === 'decline' ? gated.decision : undefined,
        objectedBy: undefined,
      }),
  }
  const assessOne = async (pull: Chosen) => {
    try {
      return { number: pull.number, assessment: await reader.assess(await reader.read(pull), afresh) }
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
