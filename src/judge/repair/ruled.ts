import type { LedgerRow } from '../../../rules/model/row.js'
import type { Submission } from '../../../rules/model/submission.js'
import { replayOnTip } from '../../list/replay.js'
import type { FileTexts, ListTexts } from '../../list/submission.js'
import { correctionsOf, inAllFiles } from './faults.js'

/** One version of the list, with what the rules say of it. */
export interface Ruled {
  texts: ListTexts
  submission: Submission
  rows: LedgerRow[]
}

/** Its changes made anew on the tip, as the rules suggest. */
export function replayed({ texts, submission, rows }: Ruled): ListTexts | undefined {
  const [changes, corrections] = [inAllFiles(submission.changes), correctionsOf(rows, submission)]
  const files = texts.texts.map((file): FileTexts | undefined => {
    if (!file.branch) return file
    const head = replayOnTip(
      file,
      { ...file.branch, tip: file.tip },
      changes,
      (line) => corrections.get(line) ?? {},
    )
    return head === undefined ? undefined : { ...file, branch: { base: file.tip, head } }
  })
  return files.every((file) => file !== undefined) ? { ...texts, texts: files } : undefined
}
