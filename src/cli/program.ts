// The front door for a terminal.
import { Command, CommanderError } from 'commander'
import { forLog } from '../report/escape.js'
import { messageOf } from '../run-error.js'
import { addAudit } from './audit.js'
import { addBacktest } from './backtest.js'
import { addCheck } from './check.js'
import { EXIT, type AddCommand } from './command.js'
import { addDoctor } from './doctor.js'
import { addFinish } from './finish.js'
import { addInbox } from './inbox.js'
import { addInit } from './init.js'
import { addReview } from './review.js'
import { addTriage } from './triage.js'

const COMMANDS: AddCommand[] = [
  addInbox,
  addCheck,
  addAudit,
  addInit,
  addBacktest,
  addDoctor,
  addTriage,
  addReview,
  addFinish,
]

export async function runCli(args: readonly string[]): Promise<number> {
  let exitCode: number = EXIT.ok
  const program = new Command('listkeeper')
    .description('Does the upkeep of a curated list. It writes to GitHub only when told to.')
    .option('--config <file>', 'a policy file on this machine, in place of the repository’s')
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run listkeeper --help to see the commands.')
    .exitOverride()
  for (const add of COMMANDS) add(program, (code) => (exitCode = code))
  try {
    await program.parseAsync(args, { from: 'user' })
    return exitCode
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.error
    process.stderr.write(`listkeeper: ${forLog(messageOf(error))}\n`)
    return EXIT.error
  }
}
