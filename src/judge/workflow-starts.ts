// Whether GitHub starts a workflow for a pull request. In doubt, it does.
import { posix } from 'node:path'
import { runsListkeeper } from '../facts/workflow-jobs.js'
import { parseWorkflow, type Trigger } from '../repository/workflow-file.js'

interface Push {
  /** The one that the pull request targets. */
  branch: string
  paths: readonly string[]
  /** The pull request was opened with this commit. */
  isFirstHead: boolean
}

/** GitHub's `**` crosses folders wherever it stands, as in `**.md`. A glob library's does not. */
const WILDCARDS: Partial<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' }

const regExpOf = (pattern: string) =>
  new RegExp(`^${pattern.replace(/\*\*\/|\*\*?|[^\w/-]/g, (sign) => WILDCARDS[sign] ?? `\\${sign}`)}$`)

/** The last pattern that fits decides. Gives `undefined` for the signs that we do not read. */
function fits(patterns: readonly string[] | undefined, name: string): boolean | undefined {
  if (!patterns || patterns.some((pattern) => /[?+[\\]/.test(pattern))) return undefined
  const last = patterns.findLast((pattern) => regExpOf(pattern.replace(/^!/, '')).test(name))
  return last !== undefined && !last.startsWith('!')
}

function starts(filter: Trigger | undefined, { branch, paths, isFirstHead }: Push): boolean {
  return (
    filter !== undefined &&
    (filter.types.includes('synchronize') || (isFirstHead && filter.types.includes('opened'))) &&
    fits(filter.branches, branch) !== false &&
    fits(filter['branches-ignore'], branch) !== true &&
    paths.some((path) => fits(filter.paths, path) !== false && fits(filter['paths-ignore'], path) !== true)
  )
}

/** Gives the workflow's name, unless `push` starts none of its jobs that count as CI. */
export function workflowStartedBy(
  push: Push,
  { path, source }: { path: string; source: string },
  isIgnored: (name: string) => boolean,
): string | undefined {
  const workflow = parseWorkflow(path, source)
  if ('reason' in workflow) return /\bpull_request\b/.test(source) ? posix.basename(path) : undefined
  const { name = posix.basename(path), on, jobs } = workflow
  const counts = jobs.some((job) => {
    const shown = job.name ?? job.key
    // A pull request that is older than Listkeeper's job has no check from it, and never will.
    return !job.steps.some(runsListkeeper) && ![name, shown, `${name} / ${shown}`].some(isIgnored)
  })
  const isStarted = ['pull_request', 'pull_request_target'].some((event) => starts(on.get(event), push))
  return counts && isStarted ? name : undefined
}
