// Builds dist/ from nothing, so that no stale file survives.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'rolldown'
import { licencesOf } from './licences.js'

const isOneOf =
  (...paths) =>
  (id) =>
    paths.some((path) => resolve(path) === id)

const isEntry = isOneOf('src/main.ts')

const { output } = await build({
  input: { index: 'src/main.ts' },
  platform: 'node',
  experimental: { resolveNewUrlToAsset: true },
  // The toolkit does not declare it, and would bring along its HTTP client, its process runner and a second Octokit.
  treeshake: { moduleSideEffects: [{ test: /node_modules[\\/]@actions[\\/]/, sideEffects: false }] },
  output: {
    dir: 'dist',
    cleanDir: true,
    minify: true,
    // One other letter would make V8 keep the whole file at two bytes a character.
    charset: 'ascii',
    chunkFileNames: '[name].js',
    assetFileNames: '[name][extname]',
    // Each file costs a turn of Node's loader, so what every run needs comes in two.
    codeSplitting: {
      groups: [
        // The entry awaits the whole run, so a chunk that imported from it would never load.
        { name: 'start', tags: ['$initial'], test: (id) => !isEntry(id) },
        { name: 'verdict', test: isOneOf('src/jobs/merge/batch.ts', 'src/policy/policy.ts') },
      ],
    },
  },
})

const bundled = output.flatMap(({ modules = {} }) =>
  Object.keys(modules).filter((path) => modules[path].renderedLength > 0),
)
writeFileSync('dist/licenses.txt', licencesOf(bundled))
writeFileSync('dist/package.json', '{ "type": "module" }\n')
