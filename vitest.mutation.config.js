import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { unit } from './vitest.config.js'

/** A mutant's run ends at the first failure, so the tests that are named like its file go first. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const path = this.ctx.config.related?.[0] ?? ''
    const words = path.replace(/\.ts$/, '').split('/').slice(-3).reverse()
    const rank = ({ moduleId }) => [...words, ''].findIndex((word) => moduleId.includes(`/${word}`))
    return files.toSorted((a, b) => rank(a) - rank(b))
  }
}

// The tests of the manual and of the layout read the source as text, which Stryker has rewritten.
// The property tests of whole lists cover so much that they would run for nearly every mutant.
export default defineConfig({
  test: {
    ...unit,
    include: ['test/{rules,src}/**/*.test.ts'],
    exclude: [...unit.exclude, '**/{reference,one-entry}.test.ts'],
    sequence: { sequencer: NearestFirst },
    testTimeout: 60_000,
  },
})
