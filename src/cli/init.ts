import { count, quote } from '../../rules/model/phrases.js'
import type { InitOptions, InitResult } from '../jobs/init/init.js'
import { forJson, forLog } from '../report/escape.js'
import { share } from '../report/share.js'
import { confirm, hasTerminal } from './ask.js'
import { print, type AddCommand, type GlobalOptions } from './command.js'

interface Options extends GlobalOptions, Omit<InitOptions, 'consent'> {
  force?: boolean
}

const MOST_FAULTS_SHOWN = 5

function consentOf({ force }: Options): InitOptions['consent'] {
  if (force) return () => Promise.resolve(true)
  return hasTerminal() ? (path) => confirm(`${path} exists. Overwrite it?`) : undefined
}

function fitLines({
  list,
  lists,
  translations,
  warnings,
  entries,
  accepted,
  faults,
  unverifiable,
  floors,
  shown,
}: InitResult): string[] {
  const isSplit = lists.length > 1
  return [
    ...warnings,
    `The policy accepts ${share(accepted, entries)} entries in ${isSplit ? count(lists.length, 'file') : list} as they are written.`,
    ...shown,
    ...(translations.length > 0 ? [`Taken for translations: ${translations.join(', ')}.`] : []),
    ...faults
      .slice(0, MOST_FAULTS_SHOWN)
      .map(
        (fault) =>
          `  ${fault.entries} refused, as on line ${fault.line}${isSplit ? ` of ${fault.file}` : ''}: ${fault.example}`,
      ),
    ...(accepted < entries / 2
      ? [
          'That is a poor fit: most pull requests like these would be held. Loosen `rules.format`, or use `mode: triage`.',
        ]
      : []),
    ...Object.entries(floors).flatMap(([key, floor]) =>
      floor ? `It sets \`${key}: ${floor.least}\`, from ${floor.path}: ${quote(floor.line)}` : [],
    ),
    ...(unverifiable > 0
      ? [`No repository is linked by ${count(unverifiable, 'entry', 'entries')}. A person decides on such.`]
      : []),
  ]
}

function fileLines({ files }: InitResult, { action }: Options): string[] {
  const [, workflow] = files
  return [
    ...files.map(({ path, written }) => `${written ? 'Wrote' : 'Kept'} ${path}`),
    ...(workflow?.written && !action
      ? ['Replace OWNER in the workflow with the account that hosts the action.']
      : []),
    ...(workflow?.written
      ? ['Commit the files when you agree. Nothing is merged until you remove `dry-run`.']
      : []),
  ]
}

async function run(directory: string, options: Options): Promise<void> {
  const { init } = await import('../jobs/init/init.js')
  const result = await init(directory, { ...options, consent: consentOf(options) })
  const asText = (lines: string[]) => lines.map(forLog).join('\n')
  if (options.print) {
    process.stdout.write(options.json ? `${forJson({ schema: 1, ...result })}\n` : result.policy)
    if (!options.json) process.stderr.write(`${asText(fitLines(result))}\n`)
    return
  }
  if (!options.json) print(asText([...fitLines(result), '', ...fileLines(result, options), '']))
  const { figures, lines, next } = await (
    await import('./init-replay.js')
  ).firstReplay(directory, result.policy)
  print(
    options.json ? forJson({ schema: 1, ...result, figures, next }) : asText([...lines, '', `Next: ${next}`]),
  )
}

export const addInit: AddCommand = (program) => {
  const command = program
    .command('init')
    .description('learn a policy from the list, and write it with a workflow that merges nothing yet')
    .argument('[dir]', 'the folder that holds the list', '.')
    .option('--print', 'print the policy alone, and write nothing')
    .option('--list <file>', 'the list’s path or glob in that folder (default: the files that people edit)')
    .option('--action <owner/repo@ref>', 'where the workflow finds Listkeeper')
    .option('--force', 'overwrite a policy or workflow that exists')
    .action((directory: string): Promise<void> => run(directory, command.optsWithGlobals<Options>()))
}
