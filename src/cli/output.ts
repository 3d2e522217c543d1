// What the commands that take a while show beside their result.
import { InvalidArgumentError } from 'commander'
import { writeAtomically } from '../io/disk/atomic-write.js'
import { forLog } from '../report/escape.js'
import { messageOf, RunError } from '../run-error.js'

/** Rewrites one line of a terminal. A log or a pipe gets nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

const BAR_WIDTH = 24

export function progressBar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total)
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done} of ${total}`
}

/** For `--html`, whose value is easily left out, or taken for the list to read. */
export function pagePath(path: string): string {
  if (!/^--|\.(?:md|markdown|ya?ml)$/i.test(path)) return path
  throw new InvalidArgumentError('It names the page to write. Give it a name such as report.html.')
}

export async function writePage(path: string, page: string): Promise<void> {
  await writeAtomically(path, page).catch((error: unknown) => {
    throw new RunError(`${path} cannot be written (${messageOf(error)}). Give --html another path.`)
  })
  process.stderr.write(`Wrote ${forLog(path)}\n`)
}
