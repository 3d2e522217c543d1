import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import { BUNDLE, environmentFor } from './run-bundle.js'

/** Node cannot open a pseudo-terminal. A signal gives 128 plus its number, as in a shell. */
const IN_PTY = `
import os, pty, sys
status = pty.spawn(sys.argv[1:])
sys.exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))`

/** Runs the command on a real terminal. Each `[prompt, keys]` of `dialogue` is typed once its prompt shows. */
export async function runCliOnTerminal(github, args, dialogue, { cwd = github.directory, env: extra } = {}) {
  const env = { ...environmentFor(github), GITHUB_TOKEN: github.token, ...extra }
  const child = spawn('python3', ['-c', IN_PTY, process.execPath, BUNDLE, ...args], {
    cwd,
    env,
  })
  const unanswered = [...dialogue]
  let output = ''
  let answeredUpTo = 0
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    output += chunk
    if (unanswered.length === 0 || !output.includes(unanswered[0][0], answeredUpTo)) return
    answeredUpTo = output.length
    child.stdin.write(unanswered.shift()[1])
  })
  const [code] = await once(child, 'close')
  const screen = stripVTControlCharacters(output).replaceAll('\r', '')
  if (unanswered.length > 0) throw new Error(`The prompt "${unanswered[0][0]}" never came:\n${screen}`)
  return { code, screen }
}
