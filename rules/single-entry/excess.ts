// More changes of a kind than the policy lets merge unattended.
import { MOST_CHANGES, type Allowance } from '../model/allowance.js'
import { fail, type Answer } from '../model/answer.js'
import { subjectOf, type Change } from '../model/change.js'
import { defineMessages } from '../model/evidence.js'
import { NOT_READ } from '../model/hold-cause.js'
import { defineMeanings } from '../model/meaning.js'
import { allOf, count, figure, quote } from '../model/phrases.js'

interface Excess {
  found: number
  allowed: number
  /** The first few. */
  names: string[]
}

const MOST_NAMES = 3

const tooMany =
  (done: string, key: string) =>
  ({ found, allowed, names }: Excess) => {
    const limit =
      allowed === 1 && key === 'additions' ? '' : `, where \`changes.${key}\` allows ${allowed || 'none'}`
    const more = found > names.length ? [`${found - names.length} more`] : []
    return `${count(found, 'entry is', 'entries are')} ${done}${limit}: ${allOf([...names.map(quote), ...more])}`
  }

const say = defineMessages({
  tooManyAdditions: tooMany('added', 'additions'),
  tooManyLinkFixes: tooMany('relinked', 'link-fixes'),
  tooManyRemovals: tooMany('removed', 'removals'),
  tooManyToCheck: ({ found }: { found: number }) =>
    `${figure(found)} changes are made, and past ${MOST_CHANGES} none is checked`,
})

export const excessMeanings = defineMeanings(say, {
  tooManyAdditions: {
    approvable: true,
    cause: { limit: 'additions', title: 'More new entries than the policy allows' },
  },
  tooManyLinkFixes: {
    approvable: true,
    cause: { limit: 'link-fixes', title: 'More link fixes than the policy allows' },
  },
  tooManyRemovals: {
    approvable: true,
    cause: { limit: 'removals', title: 'More removals than the policy allows' },
  },
  tooManyToCheck: { cause: NOT_READ },
})

const KINDS = [
  { kind: 'add', key: 'additions', evidence: say.tooManyAdditions },
  { kind: 'relink', key: 'link-fixes', evidence: say.tooManyLinkFixes },
  { kind: 'remove', key: 'removals', evidence: say.tooManyRemovals },
] as const

export function excessOf(changes: readonly Change[], allowance: Allowance): Answer[] {
  if (changes.length > MOST_CHANGES) return [fail('human', say.tooManyToCheck({ found: changes.length }))]
  return KINDS.flatMap(({ kind, key, evidence }) => {
    const alike = changes.filter((change) => change.kind === kind)
    const [found, allowed] = [alike.length, allowance[key]]
    const names = alike.slice(0, MOST_NAMES).map((change) => subjectOf(change).entry.name)
    // Where the list takes one entry at a time and nobody is asked, the author can split the pull request.
    const isToSplit = kind === 'add' && allowed === 1 && !allowance.takesApproval
    return found > allowed ? fail(isToSplit ? 'rework' : 'human', evidence({ found, allowed, names })) : []
  })
}
