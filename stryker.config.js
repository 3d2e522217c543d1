// All mutants take hours. MUTATE_ONE_IN=5 takes a fifth of the files, drawn by the hash of their paths.
import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'

const FOLDERS = ['rules', 'src/list', 'src/judge', 'src/approval']
const ONE_IN = Number(process.env.MUTATE_ONE_IN ?? 1)

const isDrawn = (path) => createHash('sha256').update(path).digest().readUInt32BE() % ONE_IN === 0
const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) =>
    name.endsWith('.ts') ? `${folder}/${name}` : [],
  )

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.js' },
  mutate: FOLDERS.flatMap(sourcesIn).filter(isDrawn),
  // These run once, as a module loads, so each would need the whole suite in a fresh process.
  ignoreStatic: true,
  ignorePatterns: ['.tools', 'dist'],
  reporters: ['clear-text', 'json', 'html', 'progress-append-only'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  incremental: true,
}
