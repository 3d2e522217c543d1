import { readFile } from 'node:fs/promises'
import { messageOf, RunError } from '../run-error.js'
import type { PolicyFile } from './file.js'
import type { Policy } from './policy.js'

/** Where a policy is looked for when none is named. */
export const POLICY_PATHS = ['.github/listkeeper.yml', '.github/listkeeper.yaml']

/** The rules are loaded with the first policy, so that requests can leave before them. */
export const loadDefaultPolicy = async (): Promise<Policy> => (await import('./policy.js')).policyOf([])

/** With no file, the defaults. The YAML parser is loaded only if there is one. */
export async function loadPolicy(file: PolicyFile | undefined): Promise<Policy> {
  if (!file) return loadDefaultPolicy()
  const { parsePolicy } = await import('./parse.js')
  return parsePolicy(file)
}

export async function readPolicyFile(path: string): Promise<PolicyFile> {
  try {
    return { path, bytes: await readFile(path) }
  } catch (error) {
    throw new RunError(
      `The policy ${path} cannot be read (${messageOf(error)}). Check the path given to --config.`,
    )
  }
}
