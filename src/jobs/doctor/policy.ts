// The policy that a step would load, or why it could not.
import type { PolicyFile } from '../../policy/file.js'
import { loadPolicy, POLICY_PATHS } from '../../policy/load.js'
import type { Policy } from '../../policy/policy.js'
import { isRegularFile, type RepositoryReader } from '../../repository/reader.js'
import { RunError } from '../../run-error.js'
import { defineFindings, type DoctorFinding } from './finding.js'

/** The files to check: those of a folder, committed or not, or those of the default branch. */
export interface SetUpFiles {
  reader: RepositoryReader
  commit: string
}

const mend = defineFindings('mend', {
  'no-policy': ({ path }: { path: string }) => [
    `The policy ${path} is missing, or is a link or a folder.`,
    'Put the file itself there, or correct `config` in the workflow.',
  ],
  'bad-policy': ({ reason }: { reason: string }) => [reason, 'Every run fails until the policy is valid.'],
})

export const policyIn = (file: PolicyFile | undefined): Promise<Policy | DoctorFinding> =>
  loadPolicy(file).catch((error: unknown) => {
    if (!(error instanceof RunError)) throw error
    return mend['bad-policy']({ reason: error.message })
  })

/** `named` is a step's `config`, and may be empty. */
export async function policyOfStep(
  { reader, commit }: SetUpFiles,
  named: string,
): Promise<Policy | DoctorFinding> {
  for (const path of named ? [named] : POLICY_PATHS) {
    const file = await reader.find(commit, path)
    if (file && isRegularFile(file)) return policyIn({ path: file.path, bytes: await reader.bytes(file) })
    if (file || named) return mend['no-policy']({ path })
  }
  return policyIn(undefined)
}
