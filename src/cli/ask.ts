// Questions on a terminal. They go to standard error, so that standard output stays the command's result.
import { createInterface } from 'node:readline/promises'
import { forLog } from '../report/escape.js'

export const hasTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY

export function say(line: string): void {
  process.stderr.write(`${forLog(line)}\n`)
}

/** Gives `undefined` when the input ends. */
export async function ask(question: string): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // readline would swallow Ctrl-C.
  terminal.on('SIGINT', () => {
    terminal.close()
    process.kill(process.pid, 'SIGINT')
  })
  const ended = new Promise<undefined>((resolve) => terminal.on('close', () => resolve(undefined)))
  try {
    return (
      await Promise.race([terminal.question(`${forLog(question)} `).catch(() => undefined), ended])
    )?.trim()
  } finally {
    terminal.close()
  }
}

/** Anything but a yes is a no. */
export const confirm = async (question: string): Promise<boolean> =>
  /^y(?:es)?$/i.test((await ask(`${question} [y/N]`)) ?? '')
