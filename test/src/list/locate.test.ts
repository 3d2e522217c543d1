import { expect, test } from 'vitest'
import { decodeList, defaultListName } from '../../../src/list/locate.js'

test.each([
  [['readme.md', 'README.md'], 'README.md'],
  [['README', 'LICENSE', 'Readme.MD'], 'Readme.MD'],
  [['readme.markdown', 'README'], 'readme.markdown'],
  [['README.zh.md', 'readme'], 'readme'],
])('the list among %j is %s', (names, expected) => {
  expect(defaultListName(names)).toBe(expected)
})

test('with no README, the error names the key to set', () => {
  expect(() => defaultListName(['tools.md'])).toThrow(/no README\.md.*`list`/)
})

test('a list is UTF-8, byte order mark and all, or it is nothing', () => {
  expect(decodeList(Buffer.from('\ufeffé'))).toBe('\ufeffé')
  expect(decodeList(Buffer.from('é', 'latin1'))).toBeUndefined()
})
