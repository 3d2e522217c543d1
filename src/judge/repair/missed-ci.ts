// GitHub starts no `pull_request` workflow on a head that conflicts, so a conflict would be a way round CI.
import { posix } from 'node:path'
import picomatch from 'picomatch'
import { fail, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { allOf, quote } from '../../../rules/model/phrases.js'
import type { Snapshot } from '../../io/github/snapshots.js'
import type { MergeSettings } from '../../policy/merge-settings.js'
import type { RepositoryReader } from '../../repository/reader.js'
import { readWorkflows, type Trigger } from '../../repository/workflow-file.js'

const say = defineMessages({
  missedCi: ({ workflows }: { workflows: string[] }) =>
    `${allOf(workflows.map(quote))} has not run on this commit, and GitHub will not start it while the branch conflicts`,
})

/** In doubt it starts: a pattern that GitHub may read otherwise than we do spares no workflow. */
function wouldStart(filter: Trigger, branch: string, paths: readonly string[]): boolean {
  const fits = (patterns: string[] | undefined, name: string) =>
    patterns?.every((pattern) => /^[\w./*-]+$/.test(pattern) && !/[^/]\*\*|\*\*[^/]/.test(pattern))
      ? picomatch.isMatch(name, patterns, { dot: true })
      : undefined
  return (
    ['opened', 'synchronize'].some((type) => filter.types.includes(type)) &&
    fits(filter.branches, branch) !== false &&
    fits(filter['branches-ignore'], branch) !== true &&
    paths.some((path) => fits(filter.paths, path) !== false && fits(filter['paths-ignore'], path) !== true)
  )
}

/** Holds a head that lacks a check from a workflow which a change to `paths` would have started. */
export async function missedCi(
  reader: RepositoryReader,
  { home, pull }: Snapshot,
  paths: readonly string[],
  settings: MergeSettings,
): Promise<Answer[]> {
  if (!(await reader.find(home.tip, '.github/workflows'))) return []
  const ignored = settings['ignore-checks'].map((name) => name.toLowerCase())
  const isIgnored = (name: string | undefined) => ignored.includes(name?.toLowerCase() ?? '')
  const workflows = (await readWorkflows(reader, home.tip)).flatMap(({ source, workflow }) => {
    const file = posix.basename(workflow.path)
    if (isIgnored(file) || pull.checks.some((check) => check.workflow?.file === file)) return []
    if ('reason' in workflow) return /\bpull_request\b/.test(source) ? file : []
    const { name, on, jobs } = workflow
    const isHeeded = !isIgnored(name) && !jobs.every((job) => isIgnored(job.name ?? job.key))
    const trigger = on.get('pull_request')
    return isHeeded && trigger && wouldStart(trigger, home.branch, paths) ? (name ?? file) : []
  })
  return workflows.length > 0 ? [fail('human', say.missedCi({ workflows }))] : []
}
