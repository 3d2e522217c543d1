import { applyPatch } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { modifiedFile } from '../../../../src/io/github/modified-file.js'
import { readPatch } from '../../../../src/io/github/patch.js'

const text = fc
  .array(fc.constantFrom('- a\n', '- b\r\n', '\n', '@@ c\n', '-- d\n', '++ e\n', '\uFEFF', 'f'), {
    maxLength: 12,
  })
  .map((pieces) => pieces.join(''))

test('the patch is whole, and gives back the text to the byte', () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      fc.pre(before !== after)
      const file = modifiedFile('README.md', before, after)
      expect(readPatch(file)).toBeDefined()
      expect(applyPatch(before, file.patch, { autoConvertLineEndings: false })).toBe(after)
    }),
  )
})

test('a large change is left to GitHub', () => {
  expect(modifiedFile('README.md', '', 'line\n'.repeat(101))).toBeUndefined()
})
