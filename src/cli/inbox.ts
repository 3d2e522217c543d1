import { InvalidArgumentError } from 'commander'
import { forLog } from '../report/escape.js'
import { print, type AddCommand } from './command.js'
import { sessionOptionsOf, withConnectOptions, type ConnectOptions } from './connect.js'
import { stateFolder } from './state-folder.js'

interface Options extends ConnectOptions {
  port?: number
  open: boolean
  dryRun?: boolean
}

const HIGHEST_PORT = 65_535

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text)
  throw new InvalidArgumentError(`Give a number up to ${HIGHEST_PORT}.`)
}

const interrupted = () =>
  new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.once(signal, resolve)))

async function runInbox(options: Options): Promise<void> {
  const [reach, { Inbox }, { serveInbox }, { openInBrowser }] = await Promise.all([
    sessionOptionsOf(options),
    import('../inbox/inbox.js'),
    import('../inbox/serve.js'),
    import('../io/shell/browser.js'),
  ])
  const inbox = await Inbox.open({ reach, stateFolder: stateFolder(), isDryRun: options.dryRun ?? false })
  const { address, onceOnly } = await serveInbox(inbox, options.port ?? 0)
  const stopped = interrupted()
  process.stderr.write(`The inbox of ${forLog(reach.connection.repository)} is open. Ctrl-C ends it.\n`)
  print(address)
  if (options.open) openInBrowser(onceOnly)
  await stopped
  if (inbox.isApplying) process.stderr.write('Finishing the decision under way. Ctrl-C again ends at once.\n')
  await Promise.race([inbox.stop(), interrupted()])
}

export const addInbox: AddCommand = (program) => {
  const command = withConnectOptions(program.command('inbox'))
    .description('decide the open pull requests in your browser; it writes nothing until you apply')
    .option('--port <number>', 'the port on this machine (default: a free one)', portOf)
    .option('--no-open', 'print the address, and start no browser')
    .option('--dry-run', 'let Apply say what it would do, and write nothing')
    .action((): Promise<void> => runInbox(command.optsWithGlobals<Options>()))
}
