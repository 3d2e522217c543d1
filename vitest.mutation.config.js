import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'

/** Where a folder's behaviour is tested under another name. */
const TESTED_AS = {
  model: ['format'],
  list: ['single-entry', 'section'],
  markdown: ['list', 'format', 'section'],
  repository: ['judge', 'files'],
  judge: ['merge'],
}

/** A mutant's run ends at the first failure, so the tests that are named like its file go first. */
class NearestFirst extends BaseSequencer {
  async sort(files) {
    const [folder, name] = (this.ctx.config.related?.[0] ?? '').replace(/\.ts$/, '').split('/').slice(-2)
    const words = [name, folder, ...(TESTED_AS[folder] ?? [])]
    const rank = ({ moduleId }) => [...words, ''].findIndex((word) => moduleId.includes(`/${word}`))
    return files.toSorted((a, b) => rank(a) - rank(b))
  }
}

// The bundle holds no mutants, so only the tests that run the source itself can kill one.
export default defineConfig({
  test: {
    include: ['test/rules/**/*.test.ts', 'test/src/{list,policy,repository,judge,merge}/**/*.test.ts'],
    // Each reaches very many mutants, and would make every one of them take seconds.
    exclude: ['test/src/list/one-entry.test.ts', 'test/src/jobs/merge/**/*{faults,time-out}.test.ts'],
    isolate: false,
    sequence: { sequencer: NearestFirst },
    testTimeout: 60_000,
  },
})
