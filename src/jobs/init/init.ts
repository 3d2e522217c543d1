// A folder -> a policy that fits its list, and the workflow that tries it.
import { posix } from 'node:path'
import { policyOnDisk } from '../../io/git/locate.js'
import { loadPolicy, POLICY_PATHS, readPolicyFile } from '../../policy/load.js'
import { asPath } from '../../policy/path-pattern.js'
import { RunError } from '../../run-error.js'
import { fitOf, type Fit } from './fit.js'
import type { Floors } from './floors.js'
import { openFolder } from './folder.js'
import { learnPolicy } from './learn-policy.js'
import { unverifiableAmong } from './repositories.js'
import { save, type MayOverwrite, type Saved } from './save.js'
import { WORKFLOW_PATHS, workflowText } from './workflow.js'

export interface InitOptions {
  config?: string
  list?: string
  action?: string
  /** Write nothing. */
  print?: boolean
  consent?: MayOverwrite
}

export interface InitResult extends Fit {
  /** The file with the most entries. */
  list: string
  lists: string[]
  translations: string[]
  warnings: string[]
  policy: string
  floors: Floors
  /** A few entries of a list that is kept as data, as they were read. */
  shown: string[]
  /** How many entries the policy would leave to a person, for want of a repository to check. */
  unverifiable: number
  files: Saved[]
}

async function namedList(directory: string, { list, config }: InitOptions): Promise<string[] | undefined> {
  if (list !== undefined) return [posix.normalize(asPath(list))]
  const policy = config
    ? await loadPolicy(await readPolicyFile(config))
    : // A broken policy may be the very reason to learn a new one.
      await loadPolicy(await policyOnDisk(directory)).catch(() => undefined)
  return policy?.list === undefined ? undefined : [policy.list].flat()
}

export async function init(directory: string, options: InitOptions): Promise<InitResult> {
  const folder = await openFolder(directory)
  if (folder.isBare && !options.print) {
    throw new RunError(
      `${directory} is a bare clone, with no place for files. Give --print, or use a checkout.`,
    )
  }
  const { policy, loaded, list, lessons, found, warnings } = await learnPolicy(
    folder,
    await namedList(directory, options),
  )
  const { paths, entries, shown = [] } = list
  const drafts = [
    { paths: POLICY_PATHS, text: policy },
    { paths: WORKFLOW_PATHS, text: workflowText(loaded, options.action) },
  ]
  return {
    list: paths[0] ?? '',
    lists: paths,
    translations: 'patterns' in found ? found.translations.map(({ path }) => path) : [],
    warnings,
    ...('patterns' in found
      ? fitOf(
          found.files.flatMap((file) => file.samples),
          loaded,
        )
      : { entries: entries.length, accepted: found.accepted, faults: [] }),
    unverifiable: unverifiableAmong(entries, loaded),
    floors: lessons.floors,
    shown,
    policy,
    files: options.print ? [] : await save(directory, drafts, options.consent),
  }
}
