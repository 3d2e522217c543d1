// The inbox on a backlog of two hundred. Apply writes to the local GitHub.
import { spawn } from 'node:child_process'
import { parseArgs } from 'node:util'
import { startInbox } from '../../test/support/inbox.js'
import { flood } from './inbox/flood.js'

const OPTIONS = { port: { type: 'string' }, 'no-open': { type: 'boolean' } }
const OPENER = { darwin: 'open', win32: 'explorer.exe' }[process.platform] ?? 'xdg-open'

export async function inbox(github) {
  const { values } = parseArgs({ args: process.argv.slice(3), options: OPTIONS })
  flood(github, 200)
  const { address, ended, stop, said } = await startInbox(github, values.port ? ['--port', values.port] : [])
  if (address) {
    console.log(`The inbox of a made-up list is at\n${address}\nNothing leaves this machine. Ctrl-C ends it.`)
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop())
    // From here, since a browser that the inbox started would take the local GitHub for its proxy.
    if (!values['no-open'])
      spawn(OPENER, [address], { stdio: 'ignore', detached: true })
        .on('error', () => {})
        .unref()
  } else console.error(said())
  process.exitCode = await ended
  const done = (has) => github.pulls.filter(has).length
  if (address) console.log(`\n${done((pull) => pull.state !== 'open')} of 200 pull requests were decided.`)
}
