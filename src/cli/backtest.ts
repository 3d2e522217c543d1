import { InvalidArgumentError } from 'commander'
import { backtestLines } from '../report/backtest-text.js'
import { backtestAsJson } from '../report/backtest.js'
import { forJson, forLog } from '../report/escape.js'
import { print, type AddCommand, type GlobalOptions } from './command.js'
import { pagePath, showStatus, writePage } from './output.js'

interface Options extends GlobalOptions {
  offline?: boolean
  html?: string
  base?: string
  last?: number
}

const STAGES = { replay: 'Replayed', advice: 'Tried other policies on' }

function positiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Give a whole number above 0.')
}

async function run(directory: string, options: Options): Promise<void> {
  const { backtest } = await import('../jobs/backtest/backtest.js')
  showStatus('Reading the history…')
  const onProgress = (stage: keyof typeof STAGES, done: number, total: number) =>
    showStatus(`${STAGES[stage]} ${done} of ${total}`)
  const result = await backtest(directory, { ...options, onProgress }).finally(() => showStatus(''))
  print(options.json ? forJson(backtestAsJson(result)) : backtestLines(result).map(forLog).join('\n'))
  if (options.html)
    await writePage(options.html, (await import('../report/backtest-page.js')).backtestPage(result))
}

export const addBacktest: AddCommand = (program) => {
  const command = program
    .command('backtest')
    .description('replay a clone’s pull requests, and compare the verdicts with what the maintainers did')
    .argument('[dir]', 'a clone of the list, with its refs/pull/*', '.')
    .option('--offline', 'skip what needs the network')
    .option('--html <file>', 'also write the report as one page', pagePath)
    .option('--last <number>', 'replay only the newest pull requests', positiveInteger)
    .option('--base <branch>', 'the branch that pull requests go to (default: the clone’s default branch)')
    .action((directory: string): Promise<void> => run(directory, command.optsWithGlobals<Options>()))
}
