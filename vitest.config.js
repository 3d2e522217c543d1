import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Many tests start the bundle and real git. The limit only ends a hang: speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
