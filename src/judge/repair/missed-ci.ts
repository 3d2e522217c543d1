// GitHub starts no `pull_request` workflow on a head that conflicts, so a conflict would be a way round CI.
import picomatch from 'picomatch'
import { parse } from 'yaml'
import * as z from 'zod'
import { fail, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { allOf, quote } from '../../../rules/model/phrases.js'
import type { Snapshot } from '../../github/snapshots.js'
import type { MergeSettings } from '../../policy/merge-settings.js'
import { isRegularFile, type RepositoryReader } from '../../repository/reader.js'

const WORKFLOW_PATH = /^\.github\/workflows\/([^/]+\.ya?ml)$/

const words = z.union([z.array(z.string()), z.string().transform((word) => [word])])

const filters = z
  .object({ types: words, paths: words, 'paths-ignore': words, branches: words, 'branches-ignore': words })
  .partial()
  .catch({})

const workflow = z.object({
  name: z.string().optional().catch(undefined),
  on: z.union([
    words.transform((events) => Object.fromEntries(events.map((event) => [event, filters.parse({})]))),
    z.record(z.string(), filters),
  ]),
  jobs: z.record(z.string(), z.object({ name: z.string().optional() }).catch({})).catch({}),
})

const say = defineMessages({
  missedCi: ({ workflows }: { workflows: string[] }) =>
    `${allOf(workflows.map(quote))} has not run on this commit, and GitHub will not start it while the branch conflicts`,
})

/** In doubt it starts: a pattern that GitHub may read otherwise than we do spares no workflow. */
function wouldStart(filter: z.output<typeof filters>, branch: string, paths: readonly string[]): boolean {
  const fits = (patterns: string[] | undefined, name: string) =>
    patterns?.every((pattern) => /^[\w./*-]+$/.test(pattern) && !/[^/]\*\*|\*\*[^/]/.test(pattern))
      ? picomatch.isMatch(name, patterns, { dot: true })
      : undefined
  return (
    (filter.types?.some((type) => ['opened', 'synchronize'].includes(type)) ?? true) &&
    fits(filter.branches, branch) !== false &&
    fits(filter['branches-ignore'], branch) !== true &&
    paths.some((path) => fits(filter.paths, path) !== false && fits(filter['paths-ignore'], path) !== true)
  )
}

/** GitHub runs no workflow that is not valid. */
function read(bytes: Buffer) {
  try {
    return workflow.parse(parse(new TextDecoder().decode(bytes), { logLevel: 'error' }))
  } catch {
    return undefined
  }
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
  const missed = (await reader.files(home.tip)).filter(isRegularFile).map(async (entry) => {
    const [, file] = WORKFLOW_PATH.exec(entry.path) ?? []
    if (!file || pull.checks.some((check) => check.workflow?.file === file)) return []
    const { name, on, jobs = {} } = read(await reader.bytes(entry)) ?? {}
    const jobNames = Object.entries(jobs).map(([key, job]) => job.name ?? key)
    const isHeeded = ![name, file].some(isIgnored) && !(jobNames.length > 0 && jobNames.every(isIgnored))
    return isHeeded && on?.pull_request && wouldStart(on.pull_request, home.branch, paths)
      ? [name ?? file]
      : []
  })
  const workflows = (await Promise.all(missed)).flat()
  return workflows.length > 0 ? [fail('human', say.missedCi({ workflows }))] : []
}
