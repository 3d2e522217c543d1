// The review as a file, which outlives a failed post.
import { resolve } from 'node:path'
import { writeAtomically } from '../../io/disk/atomic-write.js'
import type { ReviewTarget } from '../../io/github/review-target.js'
import { forMarkdown } from '../../report/escape.js'
import { ledgerAsMarkdown } from '../../report/summary.js'
import { messageOf, RunError } from '../../run-error.js'
import type { ChangeReview } from './review-change.js'
import { describeUsage, headline, numbered } from './wording.js'

/** Gives the file's path. */
export async function saveReview(
  directory: string,
  pull: ReviewTarget,
  review: ChangeReview,
): Promise<string> {
  const path = resolve(directory, `review-${pull.number}-${pull.head.slice(0, 7)}.md`)
  const blocks = [
    `# Review of [#${pull.number}](${encodeURI(pull.url)}) ${forMarkdown(pull.title)}`,
    headline(review),
    ...numbered(review.findings),
    '## What was checked',
    ledgerAsMarkdown(review.rows),
    `${describeUsage(review.usage)} Reviewed at commit ${pull.head}.`,
  ]
  await writeAtomically(path, `${blocks.join('\n\n')}\n`).catch((error: unknown) => {
    throw new RunError(
      `The review could not be saved (${messageOf(error)}), so it was not posted. Set \`report-dir\` to a folder that can be written.`,
    )
  })
  return path
}
