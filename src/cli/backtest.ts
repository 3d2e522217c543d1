import { InvalidArgumentError } from 'commander'
import { writeAtomically } from '../disk/atomic-write.js'
import { backtestLines } from '../report/backtest-text.js'
import { backtestAsJson, type Backtest } from '../report/backtest.js'
import { forJson, forLog } from '../report/escape.js'
import { messageOf, RunError } from '../run-error.js'
import { print, type AddCommand, type GlobalOptions } from './command.js'

interface Options extends GlobalOptions {
  offline?: boolean
  html?: string
  base?: string
  last?: number
}

function positiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give a whole number above 0.')
}

/** Rewrites one line of a terminal. A log or a pipe gets nothing. */
function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

async function writePage(path: string, result: Backtest): Promise<void> {
  const { backtestPage } = await import('../report/backtest-page.js')
  await writeAtomically(path, backtestPage(result)).catch((error: unknown) => {
    throw new RunError(`${path} cannot be written (${messageOf(error)}). Give --html another path.`)
  })
  process.stderr.write(`Wrote ${forLog(path)}\n`)
}

async function run(directory: string, options: Options): Promise<void> {
  const { backtest } = await import('../backtest/run.js')
  showStatus('Reading the history…')
  const onProgress = (done: number, total: number) => showStatus(`Replayed ${done} of ${total}`)
  const result = await backtest(directory, { ...options, onProgress }).finally(() => showStatus(''))
  print(options.json ? forJson(backtestAsJson(result)) : backtestLines(result).map(forLog).join('\n'))
  if (options.html) await writePage(options.html, result)
}

export const addBacktest: AddCommand = (program) => {
  const command = program
    .command('backtest')
    .description('replay a clone’s pull requests, and compare the verdicts with what the maintainers did')
    .argument('<dir>', 'a clone of the list, with its refs/pull/*')
    .option('--offline', 'skip what needs the network')
    .option('--html <file>', 'also write the report as one page')
    .option('--last <number>', 'replay only the newest pull requests', positiveInteger)
    .option('--base <branch>', 'the branch that pull requests go to (default: the clone’s default branch)')
    .action((directory: string): Promise<void> => run(directory, command.optsWithGlobals<Options>()))
}
