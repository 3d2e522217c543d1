// Keeps the one pull request of `audit.fix`.
import { editPull, openPull, pullsFrom, type BranchPull } from '../../../io/github/branch-pulls.js'
import type { DefaultBranch } from '../../../io/github/default-branch.js'
import { isGitHubError } from '../../../io/github/errors.js'
import { serverHost } from '../../../io/github/target.js'
import { isListkeeper, readViewer } from '../../../io/github/viewer.js'
import type { Session } from '../../../facts/session.js'
import { titleOfMends } from '../../../report/audit.js'
import { proposalAsMarkdown, WITHDRAWN, type AuditProposal } from '../../../report/audit/proposal.js'
import { LONGEST_POST } from '../../../report/post.js'
import { proposalOpening, readProposalMarker } from '../markers.js'
import type { ReadFile } from '../read-list.js'
import type { Audited } from '../audit-list.js'
import { applyMends, type MendedList } from './apply.js'
import { BRANCH, lookAtBranch, pushMends } from './branch.js'
import { tagOfMend } from './plan.js'

export interface Proposed {
  made: MendedList['made']
  proposal?: AuditProposal | undefined
}

/** The changes of those that were closed unmerged. One that the audit withdraws names none. */
async function declinedIn(pulls: readonly BranchPull[], { github, threads }: Session): Promise<Set<string>> {
  const closed = pulls.filter(({ state, body }) => state === 'closed' && readProposalMarker(body).length > 0)
  const viewer = closed.length > 0 ? await readViewer(github) : ''
  const tagsOf = async ({ author, body }: BranchPull) =>
    author && (isListkeeper(author, viewer) || (await threads.hasWriteAccess(author)))
      ? readProposalMarker(body)
      : []
  return new Set((await Promise.all(closed.map(tagsOf))).flat())
}

function textOf(audit: Audited, { made, files }: MendedList) {
  const opening = proposalOpening(made.map(tagOfMend))
  const paths = files.map(({ path }) => path)
  const body = `${opening}\n\n${proposalAsMarkdown(audit, made, paths, LONGEST_POST - opening.length)}`
  return { title: titleOfMends(made), body }
}

async function open(
  { github }: Session,
  base: string,
  text: ReturnType<typeof textOf>,
): Promise<AuditProposal> {
  try {
    return { state: 'open', number: (await openPull(github, { ...text, head: BRANCH, base })).number }
  } catch (error) {
    if (!isGitHubError(error, 'forbidden') || !/not permitted to create/i.test(error.detail)) throw error
    const range = `${encodeURIComponent(base)}...${BRANCH}`
    return {
      state: 'branchOnly',
      url: `https://${serverHost()}/${github.repository}/compare/${range}?expand=1`,
    }
  }
}

/** `files` are the list and its translations at `home.tip`, which may be newer than what was audited. */
export async function keepProposal(
  session: Session,
  { home, files, audit, dryRun }: { home: DefaultBranch; files: ReadFile[]; audit: Audited; dryRun: boolean },
): Promise<Proposed> {
  const { github } = session
  const pulls = await pullsFrom(github, BRANCH)
  const declined = await declinedIn(pulls, session)
  const mended = applyMends(
    files,
    audit.mends.filter((mend) => !declined.has(tagOfMend(mend))),
  )
  const { made } = mended
  const pull = pulls.find(({ state }) => state === 'open')
  if (dryRun || (made.length === 0 && !pull)) return { made }

  const branch = await lookAtBranch(github, home.tip, pulls)
  const takenOver: Proposed = {
    made: [],
    proposal: { state: 'takenOver', branch: BRANCH, number: pull?.number },
  }
  if (branch.isTakenOver) return takenOver
  if (pull && audit.hasLapse && (audit.isOutage || made.length === 0))
    return { made: [], proposal: { state: 'open', number: pull.number } }
  if (pull && made.length === 0) {
    const body = `${proposalOpening([])}\n\n${WITHDRAWN}`
    await editPull(github, pull.number, { title: pull.title, body, state: 'closed' })
    return { made }
  }
  if (!(await pushMends(github, home.tip, branch, mended))) return takenOver
  const text = textOf(audit, mended)
  if (!pull) return { made, proposal: await open(session, home.branch, text) }
  if (readProposalMarker(pull.body).join() !== readProposalMarker(text.body).join())
    await editPull(github, pull.number, text)
  return { made, proposal: { state: 'open', number: pull.number } }
}
