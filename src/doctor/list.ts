// Whether the policy fits the list.
import type { Policy } from '../policy/policy.js'
import { searchList } from '../repository/find-list.js'
import { defineFindings, type Finding } from './finding.js'
import type { Files } from './policy.js'

const mend = defineFindings('mend', {
  'no-list': ({ reason }: { reason: string }) => [reason, 'Every run fails until the list is found.'],
})

export async function checkList({ reader, commit }: Files, policy: Policy): Promise<Finding[]> {
  const { problems } = await searchList(reader, commit, policy)
  return problems.map((reason) => mend['no-list']({ reason }))
}
