import { count } from '../../rules/model/phrases.js'
import type { DoctorFinding, Level } from '../jobs/doctor/finding.js'
import type { DoctorOptions } from '../jobs/doctor/diagnose.js'
import { Clone } from '../io/git/clone.js'
import { findToken } from '../io/github/gh-token.js'
import { connectionTo } from '../io/github/target.js'
import { readPolicyFile } from '../policy/load.js'
import { forJson, forLog } from '../report/escape.js'
import { RunError } from '../run-error.js'
import { EXIT, print, type AddCommand } from './command.js'
import { currentRepository, NO_TOKEN, type ConnectOptions } from './connect.js'

const HEADINGS: Record<Level, string> = { mend: 'To mend', remind: 'To keep in mind', unseen: 'Not checked' }

/** From anywhere in a clone, its top is meant. */
async function folderOf(given = '.'): Promise<string> {
  const clone = await Clone.open(given).catch(() => undefined)
  if (clone?.isBare)
    throw new RunError(`${given} is a bare clone. Give --repo owner/name, or use a checkout.`)
  return clone?.root ?? given
}

async function subjectOf(given: string | undefined, options: ConnectOptions): Promise<DoctorOptions> {
  const directory = given === undefined && options.repo ? undefined : await folderOf(given)
  const repository = await currentRepository(options, directory)
  const token = repository && (await findToken())
  if (directory === undefined && !token) throw new RunError(NO_TOKEN)
  const config = options.config ? await readPolicyFile(options.config) : undefined
  if (!repository) return { directory, config, connection: 'repository' }
  return { directory, config, connection: token ? connectionTo(repository, token) : 'token' }
}

function linesOf(findings: readonly DoctorFinding[]): string[] {
  const at = (level: string) => findings.filter((finding) => finding.level === level)
  const groups = Object.entries(HEADINGS).flatMap(([level, heading]) => {
    const lines = at(level).flatMap(({ saw, remedy }) => [`  - ${saw}`, `    ${remedy}`])
    return lines.length > 0 ? [`${heading}:`, ...lines, ''] : []
  })
  const clear = at('unseen').length > 0 ? 'Nothing to mend in what could be checked.' : 'Nothing to mend.'
  return [...groups, at('mend').length > 0 ? `${count(at('mend').length, 'thing')} to mend.` : clear]
}

async function run(given: string | undefined, options: ConnectOptions): Promise<number> {
  const [{ doctor }, subject] = await Promise.all([
    import('../jobs/doctor/diagnose.js'),
    subjectOf(given, options),
  ])
  const findings = await doctor(subject)
  print(options.json ? forJson({ schema: 1, findings }) : linesOf(findings).map(forLog).join('\n'))
  return findings.some(({ level }) => level === 'mend') ? EXIT.hold : EXIT.ok
}

export const addDoctor: AddCommand = (program, exitWith) => {
  const command = program
    .command('doctor')
    .description('check the workflow, the policy and the repository’s settings against each other')
    .argument(
      '[dir]',
      'the clone whose files to check (default: this one, or with --repo the default branch)',
    )
    .option('--repo <owner/name>', 'the repository (default: GITHUB_REPOSITORY, or the clone’s remote)')
    .action(async (directory: string | undefined): Promise<void> => {
      exitWith(await run(directory, command.optsWithGlobals<ConnectOptions>()))
    })
}
