import { defineConfig } from 'vitest/config'

/** A test file's ending names its project. `npm test` runs `unit` and `system`, which need only Node and git. */
const named = (name) => ({ extends: true, test: { name, include: [`test/**/*.${name}.test.ts`] } })

export const unit = {
  name: 'unit',
  include: ['test/**/*.test.ts'],
  exclude: ['test/**/*.{system,cmark,terminal,browser}.test.ts'],
  setupFiles: ['test/support/no-process-or-socket.js'],
  // No test mocks a module, so the files can share what they have loaded.
  isolate: false,
}

export default defineConfig({
  test: {
    projects: [{ extends: true, test: unit }, ...['system', 'cmark', 'terminal', 'browser'].map(named)],
    // Many tests start the bundle and real git. The limit only ends a hang: speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
