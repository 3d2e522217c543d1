// What a failed check printed.
import { stripVTControlCharacters } from 'node:util'
import * as z from 'zod'
import type { CiCheck } from './checks.js'
import type { GitHub } from './client.js'
import { GitHubError } from './errors.js'

const MOST_LINES = 25
const LONGEST_LINE = 200
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/

/** The last lines of a program's output, without colours, and short enough to quote. */
export const endOf = (output: string): string =>
  output
    .trimEnd()
    .split(/\r?\n/)
    .slice(-MOST_LINES)
    .map((line) => stripVTControlCharacters(line).slice(0, LONGEST_LINE))
    .join('\n')

/** A job's log goes on with its clean-up after the error. */
function upToLastError(log: string): string {
  const lines = log.split('\n')
  const last = lines.findLastIndex((line) => line.includes('##[error]'))
  return (last < 0 ? lines : lines.slice(0, last + 1))
    .map((line) => line.replace(TIMESTAMP, '').replace(/^##\[\w+\]/, ''))
    .join('\n')
}

const readLog = (github: GitHub, id: number) =>
  github.read({
    doing: `read the log of job ${id}`,
    needs: 'actions: read',
    schema: z
      .union([z.string(), z.instanceof(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString())])
      .transform(upToLastError),
    send: (rest) => rest.actions.downloadJobLogsForWorkflowRun({ ...github.repo, job_id: id }),
  })

const readAnnotations = (github: GitHub, id: number) =>
  github.read({
    doing: `read the annotations of check run ${id}`,
    needs: 'checks: read',
    schema: z
      .array(z.object({ annotation_level: z.string().nullable(), message: z.string().nullable() }))
      .transform((notes) =>
        notes.flatMap((note) => (note.annotation_level === 'failure' && note.message) || []).join('\n'),
      ),
    send: (rest, page) => rest.checks.listAnnotations({ ...github.repo, ...page, check_run_id: id }),
  })

/** Gives `undefined` where there is nothing to quote: logs expire, and a commit status has none. */
export async function readFailureOutput(
  github: GitHub,
  { id, workflow }: CiCheck,
): Promise<string | undefined> {
  if (id === undefined) return undefined
  for (const read of workflow ? [readLog, readAnnotations] : [readAnnotations]) {
    const output = await read(github, id).catch((error: unknown) => {
      if (error instanceof GitHubError && !error.endsTheRun) return ''
      throw error
    })
    if (output.trim() !== '') return endOf(output)
  }
  return undefined
}
