import { defineConfig } from 'vitest/config'

// The bundle holds no mutants, so only the tests that run the source itself can kill one.
export default defineConfig({
  test: { include: ['test/rules/**/*.test.ts', 'test/src/{list,policy}/**/*.test.ts'], isolate: false },
})
