import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inWholeFile, rowsBetween, rowsOfPatch } from '../../../../src/code/review/rows.js'

test('rows carry new-file line numbers across hunks', () => {
  const patch = '@@ -1,2 +1,2 @@\n a\r\n-b\n+++c\n@@ -9 +9,0 @@\n-d\n\\ No newline at end of file'
  expect(rowsOfPatch(patch)).toEqual([
    { sign: ' ', line: 1, text: 'a' },
    { sign: '-', line: 2, text: 'b' },
    { sign: '+', line: 2, text: '++c' },
    { sign: '-', line: 10, text: 'd' },
  ])
})

test('a rebuilt diff gives back both files', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', '', 'constructor', '__proto__'), { maxLength: 30 })
  const textOf = (each) => each.map((line) => `${line}\n`).join('')
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const rows = inWholeFile(rowsBetween(textOf(before), textOf(after)), textOf(after))
      const without = (sign) => rows.filter((row) => row.sign !== sign).map(({ text }) => text)
      expect([without('+'), without('-')]).toEqual([before, after])
    }),
  )
})

test('one edit in a long file of equal lines stays one edit', () => {
  const half = '}\n'.repeat(20_000)
  const changed = rowsBetween(`${half}a\n${half}`, `${half}b\n${half}`).filter(({ sign }) => sign !== ' ')
  expect(changed.map(({ sign, line }) => sign + line)).toEqual(['-20001', '+20001'])
})
