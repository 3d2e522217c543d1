// Builds dist/ from nothing, so that no stale file survives.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'
import { licencesOf } from './licences.js'

const options = { minify: true, target: 'es2022', transpileOnly: true, cache: false, quiet: true }
const { code, assets, stats } = await ncc(resolve('src/main.ts'), options)

/** webpack joins many modules into one, and those are what ncc's own licence list misses. */
const pathsOf = (module) => module.modules?.flatMap(pathsOf) ?? module.resource ?? []

const files = {
  ...assets,
  'index.js': { source: code, permissions: 0o755 },
  'licenses.txt': { source: licencesOf([...stats.compilation.modules].flatMap(pathsOf)) },
}

rmSync('dist', { recursive: true, force: true })
for (const [name, { source, permissions }] of Object.entries(files)) {
  mkdirSync(dirname(join('dist', name)), { recursive: true })
  writeFileSync(join('dist', name), source, { mode: permissions })
}
