import { homedir } from 'node:os'
import { join } from 'node:path'
import { parseTarget } from '../github/target.js'
import { hasTerminal } from './ask.js'
import { EXIT, recorded, type AddCommand } from './command.js'
import { withConnectOptions, withSession, type ConnectOptions } from './connect.js'
import { readModelOptions, withModelOptions, type ModelOptions } from './model-options.js'

interface Options extends ConnectOptions, ModelOptions {
  post?: boolean
  questions: boolean
  reportDir?: string
}

/** Outside the clone, which stays clean, and apart for each repository, since a pass sweeps its folder. */
const defaultReportDir = (repository: string) =>
  join(
    process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'),
    'listkeeper',
    repository.toLowerCase(),
  )

async function triage(named: string, options: Options): Promise<void> {
  const { number, repository } = parseTarget(named, 'The pull request')
  const endpoint = readModelOptions(options)
  const [{ runTriage }, { reviewerOn }, { askOnTerminal }] = await Promise.all([
    import('../triage/pass.js'),
    import('../triage/model-reviewer.js'),
    import('./triage-questions.js'),
  ])
  const post = options.post ?? false
  const ask = options.questions && hasTerminal() ? askOnTerminal({ keepsAnswers: post }) : undefined
  await withSession(options, repository, (session) => {
    const { repository } = session.github
    const reportDir = options.reportDir ?? defaultReportDir(repository)
    const reviewCode = reviewerOn(session, endpoint)
    return recorded({ mode: 'triage', repository, dryRun: !post }, options, async (record) => {
      await runTriage(session, { number, post, reportDir, ask, reviewCode, logsLedgers: false }, record)
      if (record.results.length > 0) record.log(`Documents: ${reportDir}`)
    })
  })
}

export const addTriage: AddCommand = (program, exitWith) => {
  const command = withModelOptions(withConnectOptions(program.command('triage')))
    .description('make one pass over the open pull requests, and list those that need you; it never merges')
    .argument('[pr]', 'a number or a URL', 'all')
    .option('--post', 'set the labels, and tell authors what they owe')
    .option('--no-questions', 'list the toss-ups in the report, even on a terminal')
    .option('--report-dir <dir>', 'where the documents go (default: ~/.local/state/listkeeper/owner/name)')
    .action(async (named: string) => {
      await triage(named, command.optsWithGlobals<Options>())
      exitWith(EXIT.ok)
    })
}
