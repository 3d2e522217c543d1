// The policy of a clone, found as the action finds it on GitHub.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { PolicyFile } from '../../policy/file.js'
import { POLICY_PATHS } from '../../policy/load.js'
import type { RepositoryReader } from '../../repository/reader.js'

export async function policyAt(reader: RepositoryReader, commit: string): Promise<PolicyFile | undefined> {
  for (const path of POLICY_PATHS) {
    const file = await reader.find(commit, path)
    if (file) return { path: file.path, bytes: await reader.bytes(file) }
  }
  return undefined
}

/** The policy that lies in `directory`, committed or not. */
export async function policyOnDisk(directory: string): Promise<PolicyFile | undefined> {
  for (const path of POLICY_PATHS) {
    const bytes = await readFile(join(directory, path)).catch(() => undefined)
    if (bytes) return { path, bytes }
  }
  return undefined
}
