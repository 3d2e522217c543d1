// Whether the policy fits the list.
import type { Policy } from '../../policy/policy.js'
import { warningsOf, type Warning } from '../../policy/warnings.js'
import { searchList } from '../../repository/find-list.js'
import { readSurroundings } from '../../repository/surroundings.js'
import { defineFindings, type Finding } from './finding.js'
import type { Files } from './policy.js'

const mend = defineFindings('mend', {
  'no-list': ({ reason }: { reason: string }) => [reason, 'Every run fails until the list is found.'],
})

const asFinding = ({ code, data, saw, remedy }: Warning): Finding => ({
  level: 'mend',
  code,
  data,
  saw: `${saw.charAt(0).toUpperCase()}${saw.slice(1)}.`,
  remedy,
})

export async function checkList({ reader, commit }: Files, policy: Policy): Promise<Finding[]> {
  const { files, problems } = await searchList(reader, commit, policy)
  if (problems.length > 0) return problems.map((reason) => mend['no-list']({ reason }))
  return warningsOf(policy, await readSurroundings(reader, commit, files)).map(asFinding)
}
