// A workflow file -> its triggers and jobs, in one form whichever way they are written.
import { parse } from 'yaml'
import * as z from 'zod'
import { messageOf } from '../run-error.js'
import { isRegularFile, type RepositoryReader } from './reader.js'

const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const words = z.union([z.array(z.string()), z.string().transform((word) => [word])])

/** What GitHub takes where a trigger names no `types`. For other events, it takes all. */
const PULL_TYPES = ['opened', 'synchronize', 'reopened']

const filters = z
  .object({
    types: words,
    paths: words,
    'paths-ignore': words,
    branches: words,
    'branches-ignore': words,
    tags: words,
    inputs: z.record(
      z.string(),
      z.object({ required: z.unknown(), default: z.unknown() }).partial().nullable(),
    ),
  })
  .partial()
  .catch({})

const triggers = z
  .union([
    words.transform((events) => Object.fromEntries(events.map((event) => [event, filters.parse({})]))),
    z.record(z.string(), filters),
  ])
  .transform(
    (events) =>
      new Map(
        Object.entries(events).map(([event, { types, ...others }]) => [
          event,
          { ...others, types: types ?? (event.startsWith('pull_request') ? PULL_TYPES : ('all' as const)) },
        ]),
      ),
  )

const permissions = z.union([z.enum(['read-all', 'write-all']), z.record(z.string(), z.string())])

const concurrency = z.preprocess(
  (value) => (typeof value === 'string' ? { group: value } : value),
  z.object({ group: text, 'cancel-in-progress': text.default('false'), queue: text.optional() }),
)

/** The runner reads an input's name in any letter case, and trims its value. */
const inputs = z
  .record(z.string(), text.nullable())
  .nullish()
  .transform(
    (given) =>
      new Map(Object.entries(given ?? {}).map(([name, value]) => [name.toLowerCase(), value?.trim()])),
  )

const job = z.object({
  name: text.optional(),
  if: text.optional(),
  permissions: permissions.optional(),
  concurrency: concurrency.optional(),
  steps: z.array(z.object({ uses: z.string().default(''), run: text.default(''), with: inputs })).default([]),
})

const workflow = z.object({
  name: text.optional(),
  on: triggers,
  permissions: permissions.optional(),
  concurrency: concurrency.optional(),
  jobs: z.record(z.string(), job),
})

export type Job = z.output<typeof job> & { key: string }

export type Trigger = NonNullable<ReturnType<z.output<typeof triggers>['get']>>

export type Step = Job['steps'][number]

export interface Workflow {
  path: string
  name: string | undefined
  /** What starts it, by event. */
  on: z.output<typeof triggers>
  /** Each with what it inherits from the workflow. */
  jobs: Job[]
}

interface UnreadableWorkflow {
  path: string
  reason: string
}

function reasonFor(error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined
  if (!issue) return messageOf(error).replace(/:?\n.*/s, '')
  return issue.path.length > 0 ? `\`${issue.path.join('.')}\` is missing or malformed` : 'it holds no keys'
}

export function parseWorkflow(path: string, source: string): Workflow | UnreadableWorkflow {
  try {
    const { name, on, jobs, ...inherited } = workflow.parse(parse(source, { logLevel: 'error' }))
    return { path, name, on, jobs: Object.entries(jobs).map(([key, own]) => ({ key, ...inherited, ...own })) }
  } catch (error) {
    return { path, reason: reasonFor(error) }
  }
}

/** Each with its text, by which one that we cannot read may still be told. */
export async function readWorkflows(reader: RepositoryReader, commit: string) {
  const files = (await reader.files(commit)).filter(
    (file) => isRegularFile(file) && WORKFLOW_PATH.test(file.path),
  )
  return Promise.all(
    files.map(async (file) => {
      const source = new TextDecoder().decode(await reader.bytes(file))
      return { source, workflow: parseWorkflow(file.path, source) }
    }),
  )
}
