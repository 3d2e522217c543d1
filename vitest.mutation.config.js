import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'

/** Where a folder's behaviour is tested under another name. */
const TESTED_AS = { shape: ['format'], shared: ['format', 'shape'], list: ['single-entry', 'section'] }

/** A mutant's run ends at the first failure, so the tests that are named like its file go first. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const [folder, name] = (this.ctx.config.related?.[0] ?? '').replace(/\.ts$/, '').split('/').slice(-2)
    const words = [name, ...(TESTED_AS[folder] ?? []), folder]
    const rank = ({ moduleId }) => [...words, ''].findIndex((word) => moduleId.includes(`/${word}`))
    return files.toSorted((a, b) => rank(a) - rank(b))
  }
}

// The bundle holds no mutants, so only the tests that run the source itself can kill one.
export default defineConfig({
  test: {
    include: ['test/rules/**/*.test.ts', 'test/src/{list,policy}/**/*.test.ts'],
    // It reaches nearly every mutant, and would make each take seconds.
    exclude: ['test/src/list/one-entry.test.ts'],
    isolate: false,
    sequence: { sequencer: NearestFirst },
    testTimeout: 60_000,
  },
})
