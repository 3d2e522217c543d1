// A pull request's change where a comparison gives out: past 300 files, or when GitHub refuses the diff.
import * as z from 'zod'
import { RunError } from '../../run-error.js'
import type { GitHub } from './client.js'
import { comparedCommit, comparedFile, type ComparedFile, type Comparison } from './comparisons.js'
import { sha } from './shapes.js'

/** GitHub lists no more files than this for a pull request. */
export const MOST_PULL_FILES = 3000

const needs = 'pull-requests: read'

/** The route follows the moving head, so the head is checked once the files are in. */
export async function readPullFiles(github: GitHub, number: number, head: string): Promise<ComparedFile[]> {
  const pull = { ...github.repo, pull_number: number }
  const files = await github.readAll({
    doing: `read the files of pull request ${number}`,
    needs,
    schema: z.array(comparedFile),
    send: (rest, page) => rest.pulls.listFiles({ ...pull, ...page }),
  })
  const now = await github.read({
    doing: `read pull request ${number}`,
    needs,
    schema: z.object({ head: z.object({ sha }) }),
    send: (rest) => rest.pulls.get(pull),
  })
  if (now.head.sha === head) return files
  throw new RunError(`Pull request ${number} was pushed to while it was being read. Run again.`)
}

/** At most 250, oldest first. */
export const readPullCommits = (github: GitHub, number: number): Promise<Comparison['commits']> =>
  github.readAll({
    doing: `read the commits of pull request ${number}`,
    needs,
    schema: z.array(comparedCommit),
    send: (rest, page) => rest.pulls.listCommits({ ...github.repo, pull_number: number, ...page }),
  })
