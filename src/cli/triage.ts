import { join } from 'node:path'
import { parseTarget } from '../io/github/target.js'
import { refusePrivilegedEvent } from '../code/local/events.js'
import { RunError } from '../run-error.js'
import { hasTerminal } from './ask.js'
import { EXIT, recorded, type AddCommand } from './command.js'
import { withConnectOptions, withSession, type ConnectOptions } from './connect.js'
import { readModelOptions, withModelOptions, type ModelOptions } from './model-options.js'
import { stateFolder } from './state-folder.js'
import type { LocalSteps } from './triage-local.js'

interface Options extends ConnectOptions, ModelOptions {
  post?: boolean
  verify?: boolean
  finish?: boolean
  allowForks?: boolean
  questions: boolean
  reportDir?: string
}

/** Apart for each repository, since a pass sweeps its folder. */
export const defaultReportDir = (repository: string): string => join(stateFolder(), repository.toLowerCase())

async function triage(named: string, options: Options): Promise<number> {
  const { verify = false, finish = false } = options
  if (verify || finish) refusePrivilegedEvent(`triage ${verify ? '--verify' : '--finish'}`)
  if (options.allowForks && !verify) throw new RunError('--allow-forks goes with --verify alone.')
  const { number, repository } = parseTarget(named, 'The pull request')
  const endpoint = readModelOptions(options)
  const [{ runTriage }, { reviewerOn }, { askOnTerminal }] = await Promise.all([
    import('../jobs/triage/pass.js'),
    import('../code/review/model-reviewer.js'),
    import('./triage-questions.js'),
  ])
  const post = options.post ?? false
  const ask = options.questions && hasTerminal() ? askOnTerminal({ keepsAnswers: post }) : undefined
  let exitCode: number = EXIT.ok
  await withSession(options, repository, (session) => {
    const { repository } = session.github
    const reportDir = options.reportDir ?? defaultReportDir(repository)
    const reviewCode = reviewerOn(session, endpoint)
    return recorded({ mode: 'triage', repository, dryRun: !post }, options, async (record) => {
      const pass = (steps: LocalSteps = {}) =>
        runTriage(session, { number, post, reportDir, ask, reviewCode, ...steps, logsLedgers: false }, record)
      if (verify || finish) {
        const { withLocalSteps } = await import('./triage-local.js')
        const forks = options.allowForks ? 'run' : ask ? 'ask' : 'skip'
        const { hasStopped } = await withLocalSteps(
          { session, record, endpoint, verify, finish, forks },
          pass,
        )
        if (hasStopped) exitCode = EXIT.hold
      } else await pass()
      if (record.results.length > 0) record.log(`Documents: ${reportDir}`)
    })
  })
  return exitCode
}

export const addTriage: AddCommand = (program, exitWith) => {
  const command = withModelOptions(withConnectOptions(program.command('triage')))
    .description('make one pass over the open pull requests, and list those that need you; it never merges')
    .argument('[pr]', 'a number or a URL', 'all')
    .option('--post', 'set the labels, and tell authors what they owe')
    .option('--verify', 'run the policy’s checks on each merge result, on this machine and in no sandbox')
    .option('--allow-forks', 'with --verify: run the code of forks without asking')
    .option(
      '--finish',
      'first do for each of your own pull requests what `finish` does; exit 1 if any work had to stop',
    )
    .option('--no-questions', 'list the open questions in the report, even on a terminal')
    .option('--report-dir <dir>', 'where the documents go (default: ~/.local/state/listkeeper/owner/name)')
    .action(async (named: string) => exitWith(await triage(named, command.optsWithGlobals<Options>())))
}
