// Builds dist/ from nothing, so that no stale file survives.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'
import { bundleInbox } from './bundle-inbox.js'
import { licencesOf } from './licences.js'

const options = {
  minify: true,
  target: 'es2022',
  transpileOnly: true,
  cache: false,
  quiet: true,
  // ncc takes `resolve(folder, 'report.json')` for a file of ours, and would point it into dist/.
  // With a base that holds no file, only those named by `new URL(…)` are copied.
  filterAssetBase: resolve('no-traced-assets'),
}
const { code, assets, stats } = await ncc(resolve('src/main.ts'), options)

/** webpack joins many modules into one, and those are what ncc's own licence list misses. */
const pathsOf = (module) => module.modules?.flatMap(pathsOf) ?? module.resource ?? []

const files = { ...assets, 'index.js': { source: code, permissions: 0o755 } }

const traced = Object.keys(assets).find((name) => name.includes('/'))
if (traced) throw new Error(`ncc copied ${traced}, so it has rewritten a path that is meant for run time.`)

rmSync('dist', { recursive: true, force: true })
for (const [name, { source, permissions }] of Object.entries(files)) {
  mkdirSync(dirname(join('dist', name)), { recursive: true })
  writeFileSync(join('dist', name), source, { mode: permissions })
}
const sources = [...[...stats.compilation.modules].flatMap(pathsOf), ...(await bundleInbox())]
writeFileSync('dist/licenses.txt', licencesOf(sources))
