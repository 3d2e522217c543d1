import { defineConfig } from 'vitest/config'

// The bundle holds no mutants, so only the tests that run the source itself can kill one.
export default defineConfig({
  test: {
    include: ['test/rules/**/*.test.ts', 'test/src/{list,policy}/**/*.test.ts'],
    // It reaches nearly every mutant, and would make each take seconds.
    exclude: ['test/src/list/one-entry.test.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
})
