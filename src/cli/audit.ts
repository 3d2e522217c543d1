import { join } from 'node:path'
import { styleText } from 'node:util'
import { InvalidArgumentError } from 'commander'
import { auditAsJson, isDue, type Audit, type Mend } from '../report/audit.js'
import { fixedLines, offerLines } from '../report/audit/fixed.js'
import { auditLines, type Line } from '../report/audit/text.js'
import { forJson, forLog } from '../report/escape.js'
import { EXIT, print, type AddCommand, type GlobalOptions } from './command.js'
import { currentRepository } from './connect.js'
import { pagePath, progressBar, showStatus, writePage } from './output.js'

interface Options extends GlobalOptions {
  fix?: boolean
  html?: string
  graceDays?: number
  repo?: string
}

/** As a shell reports a program that Ctrl-C ended. */
const INTERRUPTED = 130
const REDRAW_MS = 80
const COLOURS = { alarm: 'red', held: 'yellow', good: 'green', quiet: 'dim' } as const

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give a whole number, 0 or more.')
}

function painted({ text, tone }: Line): string {
  const hasColours = process.stdout.isTTY && process.stdout.hasColors()
  return tone && hasColours ? styleText(['bold', COLOURS[tone]], forLog(text)) : forLog(text)
}

/** Ctrl-C ends the asking. A second one ends the process. */
async function auditWithProgress(directory: string, options: Options) {
  const { auditFolder } = await import('../jobs/audit/in-folder.js')
  const interruption = new AbortController()
  const interrupt = () => interruption.abort()
  let drawnAt = -Infinity
  const onProgress = (done: number, total: number) => {
    if (performance.now() - drawnAt < REDRAW_MS && done < total) return
    drawnAt = performance.now()
    showStatus(progressBar(done, total))
  }
  const onWait = (notice: string) => showStatus(forLog(notice))
  const { signal } = interruption
  process.once('SIGINT', interrupt)
  try {
    showStatus('Reading the list…')
    const repository = await currentRepository(options, directory)
    const result = await auditFolder(directory, { ...options, repository, signal, onProgress, onWait })
    return { ...result, isInterrupted: signal.aborted }
  } finally {
    process.off('SIGINT', interrupt)
    showStatus('')
  }
}

function isAnyLeft({ findings }: Audit, made: readonly Mend[]): boolean {
  const removed = new Set(
    made.flatMap(({ kind, file, line }) => (kind === 'remove' ? `${file}:${line}` : [])),
  )
  const mended = new Set(made.flatMap((mend) => mend.findings))
  return findings.some((it) => isDue(it) && !mended.has(it) && !removed.has(`${it.file}:${it.line}`))
}

async function run(directory: string, options: Options): Promise<number> {
  const { audit, made, isBare, isInterrupted } = await auditWithProgress(directory, options)
  if (options.json) {
    const run = { schema: 1, mode: 'audit', name: audit.name, interrupted: isInterrupted }
    print(forJson({ ...run, ...auditAsJson(audit, made), notes: audit.notes }))
  } else {
    const lines = auditLines(audit, (file) => (isBare ? file : join(directory, file)))
    const next = options.fix ? fixedLines(audit, audit.mends, made) : offerLines(audit, audit.mends)
    print([...lines, ...(isInterrupted || isBare ? [] : next)].map(painted).join('\n'))
  }
  if (options.html) await writePage(options.html, (await import('../report/audit/page.js')).auditPage(audit))
  if (isInterrupted) return INTERRUPTED
  if (isAnyLeft(audit, made)) return EXIT.hold
  return audit.isOutage ? EXIT.error : EXIT.ok
}

export const addAudit: AddCommand = (program, exitWith) => {
  const command = program
    .command('audit')
    .description('find the listed entries that are dead, moved, archived, idle, parked or listed twice')
    .argument('[dir]', 'a folder or a clone that holds the list', '.')
    .option('--fix', 'relink and remove entries in the files there')
    .option('--html <file>', 'also write the report as one page', pagePath)
    .option('--grace-days <number>', 'how long a link must have failed to count as dead', wholeNumber)
    .option(
      '--repo <owner/name>',
      'whose audit issue has the dates of first sight (default: the clone’s remote)',
    )
    .action(async (directory: string): Promise<void> => {
      exitWith(await run(directory, command.optsWithGlobals<Options>()))
    })
}
