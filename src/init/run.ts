// A list -> a policy that fits it, and the workflow that tries it.
import { policyOnDisk } from '../git/locate.js'
import { loadPolicy, POLICY_PATHS, readPolicyFile } from '../policy/load.js'
import { RunError } from '../run-error.js'
import { findList } from './find-list.js'
import { fitOf, type Fit } from './fit.js'
import { openFolder, type Folder } from './folder.js'
import { learn } from './lessons.js'
import { policyText } from './policy-text.js'
import { save, type Consent, type Saved } from './save.js'
import { WORKFLOW_PATHS, workflowText } from './workflow.js'

export interface InitOptions {
  config?: string
  list?: string
  action?: string
  /** Write nothing. */
  print?: boolean
  consent?: Consent
}

export interface SetUp extends Fit {
  list: string
  policy: string
  /** How many entries the policy would leave to a person, for want of a repository to check. */
  unverifiable: number
  files: Saved[]
}

const GUIDE = /^(?:\.github\/|docs\/)?contributing(?:\.\w+)?$/i

async function namedList(directory: string, { list, config }: InitOptions): Promise<string | undefined> {
  if (list !== undefined) return list
  if (config) return [(await loadPolicy(await readPolicyFile(config))).list].flat()[0]
  // A broken policy may be the very reason to learn a new one.
  return [(await loadPolicy(await policyOnDisk(directory)).catch(() => undefined))?.list].flat()[0]
}

async function guideOf(folder: Folder): Promise<string> {
  const path = folder.paths.find((candidate) => GUIDE.test(candidate))
  return path === undefined ? '' : new TextDecoder().decode(await folder.read(path))
}

export async function init(directory: string, options: InitOptions): Promise<SetUp> {
  const folder = await openFolder(directory)
  if (folder.isBare && !options.print) {
    throw new RunError(
      `${directory} is a bare clone, with no place for files. Give --print, or use a checkout.`,
    )
  }
  const list = await findList(folder, await namedList(directory, options))
  const clues = { changes: await folder.changesTo(list.path), guide: await guideOf(folder) }
  const lessons = learn(list.samples, clues)
  const policy = policyText(lessons, list)
  // The figures are those of the text as the action will read it, and a text that it would refuse ends here.
  const loaded = await loadPolicy({ path: 'the learnt policy', bytes: Buffer.from(policy) })
  const drafts = [
    { paths: POLICY_PATHS, text: policy },
    { paths: WORKFLOW_PATHS, text: workflowText(loaded, options.action) },
  ]
  return {
    list: list.path,
    ...fitOf(list.samples, loaded),
    unverifiable: lessons.withoutRepository.isUsual ? 0 : lessons.withoutRepository.entries,
    policy,
    files: options.print ? [] : await save(directory, drafts, options.consent),
  }
}
