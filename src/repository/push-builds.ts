// The workflows that build something when the list is pushed. A merge by a workflow's token starts none of them.
import { posix } from 'node:path'
import picomatch from 'picomatch'
import type { Workflow } from './workflow-file.js'

export interface PushBuild {
  /** As `merge.dispatch` names it. */
  file: string
  /** It runs in full on a `workflow_dispatch` that gives no inputs. */
  takesDispatch: boolean
}

const USUAL_BRANCHES = ['main', 'master']

/** A workflow that only checks has nothing to add after a merge, since the pull request was checked. */
const MAKES_SOMETHING =
  /build|deploy|publish|render|generat|\bpages\b|mkdocs|jekyll|hugo|netlify|vercel|wrangler|rsync|git (?:commit|push)|auto-?commit|and-commit|push-action|create-pull-request|upload-artifact/i
const CHECKS = /lint|check|test|valid|verif|lychee|awesome.?bot|spell|scan|codeql|scorecard|danger|label/i

/** In GitHub's filters the last pattern that fits decides, and `!` takes back. */
function fits(patterns: readonly string[], name: string): boolean {
  const isFor = (pattern: string) =>
    picomatch.isMatch(name, pattern.replace(/^!/, '').replace(/\*\*(?=[^/])/g, '**/*') || '!*', { dot: true })
  return patterns.findLast(isFor)?.startsWith('!') === false
}

const passes = (name: string, only?: string[], ignored: string[] = []) =>
  (!only || fits(only, name)) && !fits(ignored, name)

function startsOnPush({ on }: Workflow, branches: readonly string[], paths: readonly string[]): boolean {
  const push = on.get('push')
  if (!push || (push.tags && !push.branches && !push['branches-ignore'])) return false
  return (
    branches.some((branch) => passes(branch, push.branches, push['branches-ignore'])) &&
    paths.some((path) => passes(path, push.paths, push['paths-ignore']))
  )
}

function builds({ path, on, jobs }: Workflow): boolean {
  const steps = jobs
    .flatMap((job) => job.steps)
    .filter(({ uses }) => !/^actions\/(?:checkout|setup-|cache)/.test(uses))
  const work = [posix.basename(path), ...steps.map(({ uses, run }) => uses + run)].join('\n')
  return MAKES_SOMETHING.test(work) || (!on.has('pull_request') && !CHECKS.test(work))
}

function takesDispatch({ on, jobs }: Workflow): boolean {
  const trigger = on.get('workflow_dispatch')
  const needsInput = Object.values(trigger?.inputs ?? {}).some(
    (input) => input?.required === true && input.default === undefined,
  )
  const isForPushAlone = (condition = '') =>
    /event_name *== *'push'/.test(condition) && !condition.includes('workflow_dispatch')
  return trigger !== undefined && !needsInput && !jobs.some((job) => isForPushAlone(job.if))
}

/** `branch` is the default branch, where that is known. */
export const pushBuildsAmong = (
  workflows: readonly Workflow[],
  listPaths: readonly string[],
  branch?: string,
): PushBuild[] =>
  workflows
    .filter((each) => startsOnPush(each, branch ? [branch] : USUAL_BRANCHES, listPaths) && builds(each))
    .map((workflow) => ({ file: posix.basename(workflow.path), takesDispatch: takesDispatch(workflow) }))
