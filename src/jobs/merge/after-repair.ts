import { closePull } from '../../io/github/closing.js'
import { readOutline } from '../../io/github/open-pulls.js'
import { postComment } from '../../io/github/posting.js'
import type { Judged } from '../../judge/judge-pull.js'
import { describeRepair, type Repair } from '../../judge/repair/mend.js'
import type { Session } from '../../facts/session.js'
import { repairPost } from '../../report/repair-post.js'

/** Tells the author, and closes the pull request if the commit's keyword has not. */
export async function afterRepair(
  { github }: Session,
  { pull }: Judged,
  repair: Repair,
  commit: string,
): Promise<void> {
  const { saw } = describeRepair(repair)
  try {
    await postComment(github, pull.number, repairPost({ url: pull.url, commit, saw, lines: repair.lines }))
  } finally {
    if ((await readOutline(github, pull.number)).isOpen) await closePull(github, pull.number)
  }
}
