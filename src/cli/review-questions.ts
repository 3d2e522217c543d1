// What `review` asks on a terminal, and what it does elsewhere.
import { count } from '../../rules/model/phrases.js'
import { parseTarget } from '../io/github/target.js'
import { forLog } from '../report/escape.js'
import { globMatcherOf } from '../code/review/globs.js'
import { describeSize, type AskAboutSize } from '../code/review/scope.js'
import { RunError } from '../run-error.js'
import { ask, confirm, hasTerminal } from './ask.js'
import { currentRepository, type ConnectOptions } from './connect.js'

const MOST_FOLDERS = 10

export function tell(line: string): void {
  process.stderr.write(`${forLog(line)}\n`)
}

export async function choosePull(
  named: string | undefined,
  options: ConnectOptions,
): Promise<{ number: number; repository: string | undefined }> {
  const given =
    named ?? (hasTerminal() ? await ask('Which pull request? Give a number or a URL:') : undefined)
  if (!given) throw new RunError('Name the pull request: a number, a URL, or --head BRANCH --base BRANCH.')
  const { number, repository } = parseTarget(given, 'The pull request')
  if (number === 'all') throw new RunError('`review` takes one pull request. Name it, or use `triage`.')

  const current = repository && !options.repo ? await currentRepository(options) : undefined
  if (repository && current && current.toLowerCase() !== repository.toLowerCase()) {
    const difference = `That pull request is in ${repository}, not ${current}.`
    if (!hasTerminal() || !(await confirm(`${difference} Review it?`))) {
      throw new RunError(`${difference} To review it, add --repo ${repository}.`)
    }
  }
  return { number, repository }
}

function busiestFolders(paths: readonly string[]): string[] {
  const tops = paths.map((path) => path.replace(/\/.*/s, '/'))
  return [...new Set(tops)]
    .map((top) => ({ top, files: tops.filter((other) => other === top).length }))
    .sort((a, b) => b.files - a.files)
    .slice(0, MOST_FOLDERS)
    .map(({ top, files }) => `  ${top} (${count(files, 'file')})`)
}

export const askAboutSize: AskAboutSize = async (size, paths) => {
  tell(`This is a large change: ${describeSize(size)}.`)
  busiestFolders(paths).forEach(tell)
  for (;;) {
    const answer =
      (await ask('Review it all (y), ask no model (n), or type the paths to focus on [y/N/paths]:')) ?? ''
    if (/^y(?:es)?$/i.test(answer)) return 'go on'
    if (/^(?:no?)?$/i.test(answer)) return 'stop'
    const focus = answer.split(/,?\s+/)
    if (paths.some(globMatcherOf(focus))) return { paths: focus }
    tell('No changed file matches that.')
  }
}
