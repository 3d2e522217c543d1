// Tests need no annotations. But what stands in for an interface must keep up with it, or tests pass on a fiction.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc')

test('the stand-ins that tsconfig.json names have the types of the real things', () => {
  const { status, stdout } = spawnSync(process.execPath, [TSC, '--project', import.meta.dirname])
  expect([String(stdout), status]).toEqual(['', 0])
})
