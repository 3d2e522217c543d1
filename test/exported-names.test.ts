// A name that is exported means one thing, so a search for it finds that thing alone.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const EXPORT = /^export (?:abstract |async )?(?:const|function\*?|class|type|interface) (\w+)/gm

const sources = ['src', 'rules']
  .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => join(top, path)))
  .filter((path) => /\.tsx?$/.test(path))

test('no two files export the same name', () => {
  const exporters = new Map()
  for (const path of sources)
    for (const [, name] of readFileSync(path, 'utf8').matchAll(EXPORT))
      exporters.set(name, new Set(exporters.get(name)).add(path))
  expect(exporters.size).toBeGreaterThan(0)
  expect([...exporters].filter(([, paths]) => paths.size > 1)).toEqual([])
})
