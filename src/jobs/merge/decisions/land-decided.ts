// A run under a policy that takes a maintainer's word: declines, then merges, then what has to be written down.
import type { MergeSession } from '../merge-session.js'
import { takesTicks } from '../../../approval/decision-reader.js'
import type { RunRecord } from '../../../report/record.js'
import { messageOf, RunError } from '../../../run-error.js'
import { landBatch, type Batch } from '../batch.js'
import type { LandOptions } from '../land.js'
import { answerTicks } from './answer-ticks.js'
import { decline } from './decline.js'
import { keepGivenWord, voidLabelWord } from './keep.js'

/** Each step is taken though the one before has failed, so that no word is lost with it. */
export async function landWithWords(
  session: MergeSession,
  batch: Batch,
  options: LandOptions,
  record: RunRecord,
): Promise<void> {
  const { policy } = batch
  const failures: string[] = []
  const noteFailure = (error: unknown) => void failures.push(messageOf(error))
  const chosen = new Set(batch.turns.map((turn) => turn.number))
  const declined = new Set<number>()

  if (options.merge) await voidLabelWord(session, policy)
  const dashboard = takesTicks(policy) ? await session.decisions.dashboard().catch(noteFailure) : undefined
  // Declines come first, since one may free its twin.
  for (const box of dashboard?.boxes ?? []) {
    if (box.says !== 'decline' || !box.isTicked || !chosen.has(box.number)) continue
    const judgement = await decline(session, box, policy, options.merge).catch(noteFailure)
    if (!judgement) continue
    record.add(judgement)
    declined.add(box.number)
  }
  const turns = batch.turns.filter((turn) => !declined.has(turn.number))
  await landBatch(session, { ...batch, turns }, options, record).catch(noteFailure)

  if (options.merge) {
    await keepGivenWord(session, policy, record).catch(noteFailure)
    if (dashboard)
      await answerTicks(session, dashboard, { results: record.results, declined, chosen }).catch(noteFailure)
  }
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
