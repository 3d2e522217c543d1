import { Option } from 'commander'
import { suggestionsOf } from '../../rules/model/ledger.js'
import { parseTarget } from '../io/github/target.js'
import { runMerge } from '../jobs/merge/merge-mode.js'
import { forJson, forLog } from '../report/escape.js'
import { judgementAsJson } from '../report/json.js'
import { changesAsLines, rowsAsLines } from '../report/log.js'
import type { Result } from '../report/result.js'
import { MEANINGS } from '../report/wording.js'
import { RunError } from '../run-error.js'
import { EXIT, print, recorded, type AddCommand } from './command.js'
import { decisionFrom, withDecisionOptions, type DecisionOptions } from './decide.js'
import { currentRepository, withConnectOptions, withSession, type ConnectOptions } from './connect.js'

interface Options extends ConnectOptions, DecisionOptions {
  merge?: boolean
  local?: boolean
  base?: string
  offline?: boolean
  fix?: boolean
}

async function checkPull(named: string | undefined, options: Options): Promise<number> {
  if (!named) throw new RunError('Name the pull request: a number, a URL, or `all`. Or give --local.')
  if (options.offline || options.base) throw new RunError('--offline and --base go with --local alone.')
  if (options.fix)
    throw new RunError('--fix goes with --local alone. To land a pull request mended, set `merge.repair`.')
  const { number, repository } = parseTarget(named, 'The pull request')
  const decide = decisionFrom(options, number)
  const merge = options.merge === true || options.decline !== undefined
  const { results } = await withSession(options, repository, (session) =>
    recorded(
      { mode: 'merge', repository: session.github.repository, dryRun: !merge },
      options,
      async (record) => {
        const given = await decide?.(session)
        await runMerge(session, { number, merge, event: { given } }, record)
      },
    ),
  )
  const isDone = (result: Result) =>
    options.decline === undefined ? result.verdict === 'merge' : result.details?.declined === true
  return results.every(isDone) ? EXIT.ok : EXIT.hold
}

async function checkLocal(named: string | undefined, options: Options): Promise<number> {
  if (named) throw new RunError('--local checks the working tree. Leave out the pull request, or --local.')
  const { checkWorkingTree } = await import('../jobs/check-local/check-working-tree.js')
  const repository = await currentRepository(options)
  const checked = await checkWorkingTree('.', { ...options, repository })
  const { base, changes, verdict, ledger, notes } = checked
  if (options.json) {
    print(
      forJson({
        schema: 1,
        mode: 'local',
        base,
        notes,
        ...judgementAsJson(checked),
        suggestions: suggestionsOf(ledger),
      }),
    )
  } else {
    const [title, ending] = [
      `The working tree, against ${base.name}`,
      `Verdict: ${verdict} (${MEANINGS[verdict]})`,
    ]
    print(
      [title, ...changesAsLines(changes), ...rowsAsLines(ledger), ending, ...notes].map(forLog).join('\n'),
    )
  }
  return verdict === 'merge' ? EXIT.ok : EXIT.hold
}

export const addCheck: AddCommand = (program, exitWith) => {
  const command = withDecisionOptions(withConnectOptions(program.command('check')))
    .description(
      'show what each rule says of a pull request; exit 0 if it may be merged, 1 if it is held, 2 on an error',
    )
    .argument('[pr]', 'a number, a URL, or `all` (default: PR_NUMBER)')
    .option('--merge', 'merge it if nothing holds it')
    .addOption(
      new Option('--local', 'check the working tree, before there is a pull request').conflicts([
        'merge',
        'accept',
        'head',
        'decline',
        'name',
        'description',
        'section',
        'file',
      ]),
    )
    .option(
      '--base <branch>',
      'with --local: the branch that the change will go to (default: the default branch)',
    )
    .option('--fix', 'with --local: mend mechanical faults in the working tree')
    .option('--offline', 'with --local: skip what needs the network')
    .action(async (named: string | undefined) => {
      const options = command.optsWithGlobals<Options>()
      exitWith(
        await (options.local
          ? checkLocal(named, options)
          : checkPull(named ?? process.env.PR_NUMBER, options)),
      )
    })
}
