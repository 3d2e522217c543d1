// Whether a list's entries have repositories, and where.
import { activity } from '../../../rules/activity.js'
import { repositoriesOf } from '../../../rules/model/entry.js'
import { DEFAULT_FORGES, FORGE_NAMES, type Forge } from '../../../rules/model/forges.js'
import type { Policy } from '../../policy/policy.js'
import { frequencyOf, type Frequency } from './frequency.js'
import type { KnownEntry } from './samples.js'
import { groupsOf } from './tally.js'

/** Below this share, an entry with no repository is rare enough to be left to a person. A part shows less. */
const USUAL = { list: 0.4, part: 0.5 }

const hasNone = ({ entry }: KnownEntry, forges: readonly Forge[] = FORGE_NAMES) =>
  repositoriesOf(entry, forges).length === 0

export const withoutRepository = (samples: readonly KnownEntry[], of: keyof typeof USUAL): Frequency =>
  frequencyOf(samples, (sample) => hasNone(sample), USUAL[of])

export const forgesOf = (samples: readonly KnownEntry[]): Forge[] =>
  FORGE_NAMES.filter(
    (forge) => DEFAULT_FORGES.includes(forge) || samples.some((sample) => !hasNone(sample, [forge])),
  )

/** How many entries the policy would leave to a person, for want of a repository to check. */
export function unverifiableAmong(samples: readonly KnownEntry[], policy: Policy): number {
  return groupsOf(samples, (sample) => sample.headings ?? sample.file).flatMap((section) => {
    const [{ headings = [], file }] = section
    const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === activity.id)
    const { repository, forges } = activity.options.parse(inForce?.options)
    return repository === 'optional' ? [] : section.filter((sample) => hasNone(sample, forges))
  }).length
}
