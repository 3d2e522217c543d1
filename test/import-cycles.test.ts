import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import typescript from 'typescript'
import { expect, test } from 'vitest'
import { scratchFolder } from './support/scratch-clone.js'

/** Each module under `folders`, with those that it imports: for a type alone and by `import()` too. */
function importsUnder(root, folders) {
  const modules = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => path.endsWith('.ts'))
  const importsOf = (path) =>
    typescript
      .preProcessFile(readFileSync(join(root, path), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(path), fileName.replace(/\.js$/, '.ts')))
  return new Map(modules.map((path) => [path, importsOf(path)]))
}

function cyclesIn(imports) {
  const seen = new Set()
  function walk(path, trail) {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' -> ')]
    if (seen.has(path)) return []
    seen.add(path)
    return (imports.get(path) ?? []).flatMap((next) => walk(next, [...trail, path]))
  }
  return [...imports.keys()].flatMap((path) => walk(path, []))
}

test('no module of the source imports itself, however far round', () => {
  expect(cyclesIn(importsUnder(join(import.meta.dirname, '..'), ['src', 'rules']))).toEqual([])
})

test('a cycle counts though it runs through a type, an export or a lazy import', () => {
  const { path } = scratchFolder({
    'src/a.ts': "import type { B } from './b.js'",
    'src/b.ts': "export * from './lazy/c.js'",
    'src/lazy/c.ts': "export const load = () => import('../a.js')",
    'src/d.ts': "import './a.js'\nimport './b.js'",
  })
  expect(cyclesIn(importsUnder(path, ['src']))).toEqual(['src/a.ts -> src/b.ts -> src/lazy/c.ts -> src/a.ts'])
})
