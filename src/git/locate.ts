// The list and the policy of a clone, found as the action finds them on GitHub.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { defaultListName, findName } from '../list/locate.js'
import type { PolicyFile } from '../policy/file.js'
import { POLICY_PATHS } from '../policy/load.js'
import type { Policy } from '../policy/policy.js'
import { RunError } from '../run-error.js'
import { isRegularMode, type Clone, type TreeFile } from './clone.js'

const pathsOf = (files: readonly TreeFile[]) => files.map((file) => file.path)

function findFile(files: readonly TreeFile[], wanted: string): TreeFile | undefined {
  const path = findName(pathsOf(files), wanted.replace(/^\.?\//, ''))
  return files.find((file) => file.path === path)
}

export function listAmong(files: readonly TreeFile[], policy: Policy): TreeFile {
  const path = policy.list ?? defaultListName(pathsOf(files))
  const file = findFile(files, path)
  if (file && isRegularMode(file.mode)) return file
  const problem = file ? 'is a link' : 'is not a file on the default branch'
  throw new RunError(`The list ${path} ${problem}. Name the list file itself under \`list\` in the policy.`)
}

export async function policyAmong(clone: Clone, files: readonly TreeFile[]): Promise<PolicyFile | undefined> {
  const [file] = POLICY_PATHS.flatMap((path) => findFile(files, path) ?? [])
  return file && { path: file.path, bytes: await clone.blob(file.oid) }
}

/** The policy that lies in `directory`, committed or not. */
export async function policyOnDisk(directory: string): Promise<PolicyFile | undefined> {
  for (const path of POLICY_PATHS) {
    const bytes = await readFile(join(directory, path)).catch(() => undefined)
    if (bytes) return { path, bytes }
  }
  return undefined
}
