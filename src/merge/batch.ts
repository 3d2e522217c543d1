// Lands pull requests one after another, and does what follows their merges.
import { count } from '../../rules/model/phrases.js'
import type { Snapshot } from '../github/snapshots.js'
import type { Judged } from '../judge/judge-pull.js'
import type { Session } from '../judge/session.js'
import type { RunRecord } from '../report/record.js'
import { messageOf, RunError } from '../run-error.js'
import { startWorkflows, thank, verifyMerge } from './after-merge.js'
import { ProtectionRefusal } from './attempt.js'
import { land, type LandOptions } from './land.js'

export interface Batch {
  /** One for each pull request. It is called when its turn comes, since every merge moves the tip. */
  readers: (() => Promise<Snapshot>)[]
  mostMerges: number
}

/** Each result goes into `record` as it comes, so a failure later on loses none. */
export async function landBatch(
  session: Session,
  { readers, mostMerges }: Batch,
  options: LandOptions,
  record: RunRecord,
): Promise<void> {
  const merges: Judged[] = []
  const failures: string[] = []
  try {
    for (const read of readers) {
      if (merges.length === mostMerges) {
        record.note(`Stopped after ${count(mostMerges, 'merge')}, as \`max-per-run\` says.`)
        break
      }
      const { judged, commit, failure } = await land(session, await read(), options)
      record.add({ ...judged.judgement, mergeSha: commit })
      if (failure instanceof ProtectionRefusal) failures.push(failure.message)
      else if (failure) throw failure
      if (!commit) continue
      await verifyMerge(session, judged, commit)
      merges.push(judged)
      await thank(session, judged)
    }
  } catch (error) {
    failures.push(messageOf(error))
  }
  const last = merges.at(-1)
  if (last) failures.push(...(await startWorkflows(session, last)))
  if (failures.length > 0) throw new RunError([...new Set(failures)].join(' '))
}
