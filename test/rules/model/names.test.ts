import { expect, test } from 'vitest'
import { LOOKALIKES } from '../../../rules/model/lookalikes.js'
import { nameKeys } from '../../../rules/model/names.js'
import { lookalikes } from '../../../scripts/lookalikes.js'

test.each([
  ['NumPy', '\u039dumPy', true],
  ['Heron', '\u0397eron', true],
  ['Iris', '\u0399ris', true],
  ['Yarn', '\u03a5arn', true],
  ['Deno', '\u13a0eno', true],
  ['Soap', '\u0405\u043e\u0430\u0440', true],
  ['Borůvka', 'BORŮVKA', true],
  ['Буран', 'БУРАН', true],
  ['modern', 'modem', false],
  ['Iris', 'lris', false],
  ['Go', 'G0', false],
  ['Жук', 'Лук', false],
])('%s and %s are one name: %s', (one, other, expected) => {
  expect(nameKeys(one).some((key) => nameKeys(other).includes(key))).toBe(expected)
})

test('the table is what its script makes', () => {
  expect(LOOKALIKES).toEqual(lookalikes())
})
