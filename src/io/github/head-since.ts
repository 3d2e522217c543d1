// Since when a pull request has stood as it is. GitHub dates no plain push, and a commit's dates are its author's.
import type { WorkflowRun } from './checks.js'

export interface PullHistory {
  createdAt: Date
  updatedAt: Date
  /** When it was last force-pushed, reopened, given another base or marked ready. */
  restartedAt: Date | undefined
  commits: number
  /** `owner:branch` */
  source: string
}

/** A run that began this soon after a force-push may be that of the push before it. */
const RUN_LAG_MS = 10 * 60_000

/** The earliest time from which GitHub's records prove that the head has not moved. `runs` are the head's. */
export function headSince(history: PullHistory, runs: readonly WorkflowRun[]): Date {
  const { createdAt, updatedAt, restartedAt, commits, source } = history
  // A plain push would have added a commit.
  if (commits === 1) return restartedAt ?? createdAt
  // Once a branch is at a commit, it takes a force-push to leave it and come back.
  const trustedFrom = restartedAt ? restartedAt.getTime() + RUN_LAG_MS : createdAt.getTime()
  const sightings = runs
    .flatMap((run) => (run.source === source && run.createdAt ? run.createdAt.getTime() : []))
    .filter((time) => time >= trustedFrom)
  return new Date(Math.min(updatedAt.getTime(), ...sightings))
}

/** The same where `restartedAt` counts only what can change the diff, and `undefined` if nothing ever has. */
export const pushedAt = (history: PullHistory, runs: readonly WorkflowRun[]): Date | undefined =>
  history.commits === 1 ? history.restartedAt : headSince(history, runs)
