// `listkeeper inbox` as a process on the local GitHub, and its page's side of the conversation.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { BUNDLE, environmentFor } from './run-bundle.js'

/** `address` is missing if it ended without printing one. */
export async function startInbox(github, args = [], { env, command = [process.execPath, BUNDLE] } = {}) {
  const [program, ...before] = command
  const child = spawn(program, [...before, 'inbox', '--no-open', ...args], {
    cwd: github.directory,
    env: { ...environmentFor(github), GITHUB_TOKEN: github.token, ...env },
  })
  let said = ''
  const ended = once(child, 'close').then(([code]) => code)
  const printed = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (chunk) => {
        const [address] = /^http:\S+(?=\n)/m.exec((said += chunk)) ?? []
        if (address) resolve(address)
      })
  })
  const address = await Promise.race([printed, ended.then(() => undefined)])

  async function post(route, body = {}) {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(address + route, { method: 'POST', headers, body: JSON.stringify(body) })
    return { status: response.status, ...(await response.json()) }
  }

  /** Follows the board as a tab does, and gives it once `isReached` holds. */
  async function until(isReached) {
    const response = await fetch(`${address}events`)
    const known = new Map()
    let rest = ''
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (rest + chunk).split('\n\n')
      rest = events.pop()
      for (const event of events) {
        const { overview, numbers, changed } = JSON.parse(/^data: (.*)/ms.exec(event)[1])
        for (const pull of changed) known.set(pull.number, pull)
        const board = { ...overview, pulls: numbers.toSorted((a, b) => a - b).map((each) => known.get(each)) }
        if (isReached(board)) return board
      }
    }
    throw new Error(`The inbox ended: ${said}`)
  }

  return {
    address,
    ended,
    post,
    until,
    said: () => said,
    judged: () => until((board) => !board.judging),
    stop: (signal = 'SIGINT') => (child.kill(signal), ended),
  }
}
