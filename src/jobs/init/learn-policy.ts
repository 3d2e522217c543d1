// A list -> a policy that fits it, and the workflow that tries it.
import { posix } from 'node:path'
import { policyOnDisk } from '../../io/git/locate.js'
import { isTemplate } from '../../list/locate.js'
import { loadPolicy, POLICY_PATHS, readPolicyFile } from '../../policy/load.js'
import { asPath } from '../../policy/path-pattern.js'
import { RunError } from '../../run-error.js'
import { generatedWarnings } from './candidates.js'
import { findList, type MarkdownList } from './find-list.js'
import { fitOf, type Fit } from './fit.js'
import { openFolder, type Folder } from './folder.js'
import { learn, type Clues } from './lessons.js'
import { policyText } from './policy-text.js'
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
  /** How many entries the policy would leave to a person, for want of a repository to check. */
  unverifiable: number
  files: Saved[]
}

const GUIDE = /^(?:\.github\/|docs\/)?contributing(?:\.\w+)?$/i

async function namedList(directory: string, { list, config }: InitOptions): Promise<string[] | undefined> {
  if (list !== undefined) return [posix.normalize(asPath(list))]
  const policy = config
    ? await loadPolicy(await readPolicyFile(config))
    : // A broken policy may be the very reason to learn a new one.
      await loadPolicy(await policyOnDisk(directory)).catch(() => undefined)
  return policy?.list === undefined ? undefined : [policy.list].flat()
}

async function cluesIn(folder: Folder, { files }: MarkdownList): Promise<Clues> {
  const textsAt = (fits: (path: string) => boolean) =>
    Promise.all(
      folder.paths.filter(fits).map(async (path) => new TextDecoder().decode(await folder.read(path))),
    )
  return {
    changes: await folder.changesTo(files.map(({ path }) => path)),
    guides: await textsAt((path) => GUIDE.test(path)),
    templates: await textsAt(isTemplate),
  }
}

export async function init(directory: string, options: InitOptions): Promise<InitResult> {
  const folder = await openFolder(directory)
  if (folder.isBare && !options.print) {
    throw new RunError(
      `${directory} is a bare clone, with no place for files. Give --print, or use a checkout.`,
    )
  }
  const list = await findList(folder, await namedList(directory, options))
  const samples = list.files.flatMap((file) => file.samples)
  const lessons = learn(list, await cluesIn(folder, list))
  const policy = policyText(lessons, list)
  // The figures are those of the text as the action will read it, and a text that it would refuse ends here.
  const loaded = await loadPolicy({ path: 'the learnt policy', bytes: Buffer.from(policy) })
  const drafts = [
    { paths: POLICY_PATHS, text: policy },
    { paths: WORKFLOW_PATHS, text: workflowText(loaded, options.action) },
  ]
  return {
    list: list.files[0].path,
    lists: list.files.map(({ path }) => path),
    translations: list.translations.map(({ path }) => path),
    warnings: generatedWarnings(list.files),
    ...fitOf(samples, loaded),
    unverifiable: unverifiableAmong(samples, loaded),
    policy,
    files: options.print ? [] : await save(directory, drafts, options.consent),
  }
}
