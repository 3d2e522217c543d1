import { parseTarget } from '../github/target.js'
import { runMerge } from '../merge/run.js'
import { RunError } from '../run-error.js'
import { EXIT, recorded, type AddCommand } from './command.js'
import { withConnectOptions, withSession, type ConnectOptions } from './connect.js'

interface Options extends ConnectOptions {
  merge?: boolean
}

async function checkPull(named: string | undefined, options: Options): Promise<number> {
  if (!named) throw new RunError('Name the pull request: a number, a URL, or `all`.')
  const { number, repository } = parseTarget(named, 'The pull request')
  const merge = options.merge ?? false
  const { results } = await withSession(options, repository, (session) =>
    recorded({ mode: 'merge', repository: session.github.repository, dryRun: !merge }, options, (record) =>
      runMerge(session, { number, merge }, record),
    ),
  )
  return results.every((result) => result.verdict === 'merge') ? EXIT.ok : EXIT.hold
}

export const addCheck: AddCommand = (program, exitWith) => {
  const command = withConnectOptions(program.command('check'))
    .description(
      'show the ledger of a pull request; exit 0 if it may be merged, 1 if it is held, 2 on an error',
    )
    .argument('[pr]', 'a number, a URL, or `all` (default: PR_NUMBER)')
    .option('--merge', 'merge it if every rule passes')
    .action(async (named: string | undefined) => {
      exitWith(await checkPull(named ?? process.env.PR_NUMBER, command.optsWithGlobals<Options>()))
    })
}
