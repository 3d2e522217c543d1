import { expect, test } from 'vitest'
import { decodeList } from '../../../src/list/locate.js'

test('a list is UTF-8, byte order mark and all, or it is nothing', () => {
  expect(decodeList(Buffer.from('\ufeffé'))).toBe('\ufeffé')
  expect(decodeList(Buffer.from('é', 'latin1'))).toBeUndefined()
})
