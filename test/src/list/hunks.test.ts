import { diffArrays } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hunksBetween } from '../../../src/list/hunks.js'
import { LIMITS } from '../../../src/list/limits.js'

const lines = fc.array(fc.constantFrom(...'  abcdefgh'), { maxLength: 12 })

test('the hunks turn one version into the other, in as few lines as can be', () => {
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const patched = [...before]
      let changed = 0
      for (const { before: gone, after: come } of hunksBetween(before, after).toReversed()) {
        patched.splice(gone.start, gone.end - gone.start, ...after.slice(come.start, come.end))
        changed += gone.end - gone.start + come.end - come.start
      }
      const fewest = diffArrays(before, after).flatMap((part) =>
        part.added || part.removed ? part.value : [],
      )
      expect([patched, changed]).toEqual([after, fewest.length])
    }),
    { numRuns: 500 },
  )
})

test('lines that only one side has count towards the limit', () => {
  const many = (length) => Array.from({ length }, (_, at) => `line ${at}`)
  expect(hunksBetween([], many(LIMITS.changedLines))).toHaveLength(1)
  expect(hunksBetween([], many(LIMITS.changedLines + 1))).toBeUndefined()
  expect(hunksBetween(['a', 'b'], ['b', ...many(LIMITS.changedLines), 'a'])).toBeUndefined()
})
