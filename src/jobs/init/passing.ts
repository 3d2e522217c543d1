import { faultsOf } from '../../../rules/format/faults.js'
import type { Shape } from '../../../rules/format/shape.js'
import type { Sample } from './samples.js'

/** An entry is tried against one shape for its file and again for each heading above it, which is most of the work. */
const tried = new WeakMap<Sample, Map<string, boolean>>()

/** The entries that keep `shape`. */
export function passing(samples: readonly Sample[], shape: Shape): Sample[] {
  const key = JSON.stringify(shape)
  return samples.filter((sample) => {
    const results = tried.get(sample) ?? new Map<string, boolean>()
    const passes = results.get(key) ?? faultsOf(sample.entry, shape, sample).length === 0
    tried.set(sample, results.set(key, passes))
    return passes
  })
}
