import { parseTarget } from '../io/github/target.js'
import { refusePrivilegedEvent } from '../code/local/events.js'
import { say } from './ask.js'
import { EXIT, recorded, type AddCommand } from './command.js'
import { withConnectOptions, withSession, type ConnectOptions } from './connect.js'
import { readModelOptions, withModelOptions, type ModelOptions } from './model-options.js'
import { defaultReportDir } from './triage.js'

interface Options extends ConnectOptions, ModelOptions {
  post?: boolean
  reportDir?: string
}

async function finish(named: string | undefined, options: Options): Promise<number> {
  refusePrivilegedEvent('finish')
  const { number, repository } = parseTarget(named ?? 'all', 'The pull request')
  const endpoint = readModelOptions(options)
  const [{ runFinish }, { withWorktrees }] = await Promise.all([
    import('../code/local/finish/finish-pull.js'),
    import('./worktrees.js'),
  ])
  const post = options.post ?? false
  let exitCode: number = EXIT.ok
  await withSession(options, repository, (session) => {
    const { repository } = session.github
    const request = { number, post, reportDir: options.reportDir ?? defaultReportDir(repository) }
    return recorded({ mode: 'finish', repository, dryRun: !post }, options, async (record) => {
      const ending = await withWorktrees(session, say, (worktrees) =>
        runFinish({ session, worktrees, record, endpoint }, request),
      )
      if (ending === 'stopped') exitCode = EXIT.hold
    })
  })
  return exitCode
}

export const addFinish: AddCommand = (program, exitWith) => {
  const command = withModelOptions(withConnectOptions(program.command('finish')))
    .description(
      'for code: rebase, review, repair and push one of your own pull requests, on this machine; exit 1 if the work had to stop',
    )
    .argument('[pr]', 'a number or a URL (default: your oldest that is ready)')
    .option('--post', 'carry out the plan: run its code, push, and post the verdict')
    .option('--report-dir <dir>', 'where the document goes (default: as for triage)')
    .action(async (named: string | undefined) =>
      exitWith(await finish(named, command.optsWithGlobals<Options>())),
    )
}
