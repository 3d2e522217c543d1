// No CI on a commit is not green. The default branch's workflows tell whether some should have run.
import { posix } from 'node:path'
import type { Session } from '../facts/session.js'
import type { Snapshot } from '../io/github/snapshots.js'
import type { MergeSettings } from '../policy/merge-settings.js'
import { isRegularFile } from '../repository/reader.js'

/** The names of the workflows that a change to `paths` should have started, and that have no check on the head. */
export async function missingWorkflows(
  { objects, ownJob, ci }: Pick<Session, 'objects' | 'ownJob' | 'ci'>,
  { home, pull }: Snapshot,
  paths: readonly string[],
  settings: MergeSettings,
): Promise<string[]> {
  const ignored = settings['ignore-checks'].map((name) => name.toLowerCase())
  const isIgnored = (name: string) => ignored.includes(name.toLowerCase())
  const unseen = (await objects.folder(home.tip, '.github/workflows')).filter((entry) => {
    const file = posix.basename(entry.path)
    const isSeen = file === ownJob.workflowFile || pull.checks.some(({ workflow }) => workflow?.file === file)
    return isRegularFile(entry) && /\.ya?ml$/.test(file) && !isSeen && !isIgnored(file)
  })
  const missing = unseen.map(async (entry) => {
    const source = (await objects.bytes(entry)).toString()
    if (!source.includes('pull_request')) return []
    // It brings the YAML parser, which a quiet run has no use for.
    const { workflowStartedBy } = await import('./workflow-starts.js')
    const isFirstHead = pull.headSince <= pull.createdAt
    const name = workflowStartedBy(
      { branch: home.branch, paths, isFirstHead },
      { ...entry, source },
      isIgnored,
    )
    // In a long queue, a run that has no jobs is known by its workflow's name alone.
    const isSeen = pull.checks.some(
      (check) => check.source === 'run' && !check.workflow && check.name === name,
    )
    return name === undefined || isSeen || (await ci.isDisabled(entry.path)) ? [] : name
  })
  return (await Promise.all(missing)).flat()
}
