// One try at landing a mended list, as a commit on the tip that it was judged against.
import { setTimeout as sleep } from 'node:timers/promises'
import { readLog } from '../../io/github/commit-log.js'
import { commitFiles } from '../../io/github/commits.js'
import { GitHubError } from '../../io/github/errors.js'
import { LONGEST_WAIT_MS } from '../../io/github/pace.js'
import { SETTLE_MS } from '../../io/github/write-once.js'
import type { Judged } from '../../judge/judge-pull.js'
import type { Repair } from '../../judge/repair/mend.js'
import type { Session } from '../../facts/session.js'
import { commitMessage } from './commit-message.js'

const PROTECTED =
  /protect|\brules?\b|through (?:a pull request|the merge queue)|status check|approving review/i

/** The branch takes no commit but through a pull request. That holds this one, and is no failure. */
export class CommitRefused extends Error {}

/** Our commit for `judged`, if the branch at `tip` has it. */
export async function findRepair(session: Session, judged: Judged, tip: string): Promise<string | undefined> {
  if (tip === judged.home.tip) return undefined
  const { title } = commitMessage(judged)
  const log = await readLog(session.github, tip, {})
  return log.find(({ parents, subject }) => parents.join() === judged.home.tip && subject === title)?.sha
}

/** Gives the new commit, or a refusal that is worth another try once the branch has been read again. */
export async function attemptRepair(
  session: Session,
  judged: Judged,
  repair: Repair,
): Promise<string | GitHubError> {
  const { branch, tip } = judged.home
  const files = await Promise.all([
    ...repair.files.map(({ path, text }) => Promise.resolve({ path, bytes: Buffer.from(text) })),
    ...repair.companions.map(async ({ path, oid }) => ({ path, bytes: await session.objects.blob(oid) })),
  ])
  try {
    return await commitFiles(session.github, {
      branch,
      expectedHead: tip,
      message: commitMessage(judged),
      files,
    })
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error
    if (PROTECTED.test(error.detail)) throw new CommitRefused(error.detail)
    const waitMs = error.waitMs ?? SETTLE_MS
    if (['transient', 'throttled', 'refused'].includes(error.kind) && waitMs <= LONGEST_WAIT_MS)
      return sleep(waitMs, error)
    throw error
  }
}
