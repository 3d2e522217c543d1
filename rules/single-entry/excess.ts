// More changes of a kind than the policy lets merge unattended.
import { MOST_CHANGES, type Allowance } from '../model/allowance.js'
import { fail, type Answer } from '../model/answer.js'
import type { Change } from '../model/change.js'
import { defineMessages } from '../model/evidence.js'
import { count, figure } from '../model/phrases.js'

interface Excess {
  found: number
  allowed: number
}

const limit = (key: string, allowed: number) => `, where \`changes.${key}\` allows ${allowed || 'none'}`
const entries = (found: number) => count(found, 'entry is', 'entries are')

const say = defineMessages({
  tooManyAdditions: ({ found, allowed }: Excess) =>
    `${entries(found)} added${allowed === 1 ? '' : limit('additions', allowed)}`,
  tooManyLinkFixes: ({ found, allowed }: Excess) =>
    `${entries(found)} relinked${limit('link-fixes', allowed)}`,
  tooManyRemovals: ({ found, allowed }: Excess) => `${entries(found)} removed${limit('removals', allowed)}`,
  tooManyToCheck: ({ found, allowed }: Excess) =>
    `${figure(found)} changes are made, and past ${allowed} none is checked`,
})

const KINDS = [
  { kind: 'add', key: 'additions', tooMany: say.tooManyAdditions },
  { kind: 'relink', key: 'link-fixes', tooMany: say.tooManyLinkFixes },
  { kind: 'remove', key: 'removals', tooMany: say.tooManyRemovals },
] as const

export function excessOf(changes: readonly Change[], allowance: Allowance): Answer[] {
  if (changes.length > MOST_CHANGES)
    return [fail('human', say.tooManyToCheck({ found: changes.length, allowed: MOST_CHANGES }))]
  return KINDS.flatMap(({ kind, key, tooMany }) => {
    const [found, allowed] = [changes.filter((change) => change.kind === kind).length, allowance[key]]
    // Where the list takes one entry at a time and nobody is asked, the author can split the pull request.
    const isToSplit = kind === 'add' && allowed === 1 && !allowance.takesApproval
    return found > allowed ? fail(isToSplit ? 'rework' : 'human', tooMany({ found, allowed })) : []
  })
}
