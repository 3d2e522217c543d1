// How well a policy fits the entries that are in the list already.
import { format } from '../../../rules/format.js'
import { faultsOf } from '../../../rules/format/faults.js'
import type { Policy } from '../../policy/policy.js'
import type { Sample } from './samples.js'
import { groupsOf } from './tally.js'

export interface Fit {
  entries: number
  /** Those that pass `format`, under the settings of their section. */
  accepted: number
  /** Each kind of fault with its first example, commonest first. */
  faults: { entries: number; file: string; line: number; example: string }[]
}

export function fitOf(samples: readonly Sample[], policy: Policy): Fit {
  const refusals = groupsOf(samples, (sample) => sample.headings).flatMap((section) => {
    const inForce = policy
      .rulesUnder(section[0].headings, section[0].file)
      .find(({ rule }) => rule.id === format.id)
    const shape = format.options.parse(inForce?.options)
    return section.flatMap((sample) => {
      const [fault] = faultsOf(sample.entry, shape, sample)
      return fault === undefined ? [] : { file: sample.file, line: sample.line, fault }
    })
  })
  return {
    entries: samples.length,
    accepted: samples.length - refusals.length,
    faults: groupsOf(refusals, ({ fault }) => fault.code)
      .map((alike) => ({
        entries: alike.length,
        file: alike[0].file,
        line: alike[0].line,
        example: alike[0].fault.saw,
      }))
      .sort((a, b) => b.entries - a.entries),
  }
}
