// Finds the landings of a run that was cut off: a commit of ours on the default branch, and no comment to go with it.
import { setTimeout as sleep } from 'node:timers/promises'
import { daysBefore } from '../../../rules/model/days.js'
import type { Session } from '../../facts/session.js'
import { readLog } from '../../io/github/commit-log.js'
import type { DefaultBranch } from '../../io/github/default-branch.js'
import { readLandedPulls, type LandedPull } from '../../io/github/landed-pulls.js'
import { readMarker } from '../../report/post.js'
import { repairPost } from '../../report/repair-post.js'
import type { AfterLanding } from './after-landing.js'
import { landingIn, type NamedLanding } from './commit-message.js'
import type { MergeRun } from './merge-run.js'

type OwnCommit = NamedLanding & { sha: string; parents: string[]; committedAt: Date }

const LOOK_BACK = { days: 3, landings: 20 }
/** The run that made a commit this young may still be at work. */
const YOUNG_MS = 30_000
const PATIENCE_MS = 5000

function isTold({ sha, isMended }: OwnCommit, { comments, locked }: LandedPull, thanks: string): boolean {
  if (locked) return true
  if (isMended) return comments.some(({ body }) => body.includes(sha))
  // The policy's words may have changed since, and the token may be another.
  const mayBeThanks = comments.some(
    ({ body, author, isOurs }) => (isOurs || author.endsWith('[bot]')) && !readMarker(body),
  )
  return mayBeThanks || thanks.trim() === '' || comments.some(({ body }) => body.trim() === thanks.trim())
}

async function untoldOf({ github }: Session, commits: readonly OwnCommit[], thanks: string) {
  const pulls = await readLandedPulls(
    github,
    commits.map(({ number }) => number),
  )
  return commits.flatMap((commit) => {
    const pull = pulls.find(({ number }) => number === commit.number)
    const isIts = pull && (commit.isMended || (pull.state === 'MERGED' && pull.headRefOid === commit.head))
    return isIts && !isTold(commit, pull, thanks) ? { commit, pull } : []
  })
}

async function mendedPost(
  { comparisons }: Session,
  { sha, parents: [parent = sha] }: OwnCommit,
  url: string,
): Promise<string> {
  const patch = (await comparisons.between(parent, sha)).files.flatMap(
    (file) => file.patch?.split(/\r?\n/) ?? [],
  )
  const marked = (mark: string) => patch.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []))
  return repairPost({ url, commit: sha, lines: { removed: marked('-'), added: marked('+') } })
}

/** Gives the commit of each pull request that landed lately. With `only`, it looks at that one alone. */
export async function finishLandings(
  { session, dryRun }: MergeRun,
  { tip, branch }: DefaultBranch,
  afterLanding: AfterLanding,
  only?: number,
): Promise<Map<number, string>> {
  const { merge } = await session.policyAt(tip)
  const log = await readLog(session.github, tip, { since: daysBefore(session.now, LOOK_BACK.days) })
  const commits = log
    .flatMap((commit) => {
      const landing = landingIn(commit.message)
      return landing && (only === undefined || only === landing.number) ? { ...commit, ...landing } : []
    })
    .slice(0, LOOK_BACK.landings)
    .toReversed()
  let untold = dryRun ? [] : await untoldOf(session, commits, merge.comment)
  if (untold.some(({ commit }) => Date.now() - commit.committedAt.getTime() < YOUNG_MS)) {
    await sleep(PATIENCE_MS)
    untold = await untoldOf(session, commits, merge.comment)
  }
  for (const { commit, pull } of untold) {
    const comment = commit.isMended ? await mendedPost(session, commit, pull.url) : merge.comment
    const mendedHead = commit.isMended ? commit.head : undefined
    await afterLanding.add({ number: pull.number, comment, mendedHead, branch, workflows: merge.dispatch })
    session.warnings.add(
      `Pull request ${pull.number} had landed in a run that was cut off. This one finished it.`,
    )
    session.queue.refresh()
  }
  return new Map(commits.map(({ number, sha }) => [number, sha]))
}
