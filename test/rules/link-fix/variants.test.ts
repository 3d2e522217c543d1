import { expect, test } from 'vitest'
import { isOnlyVariant, isVariant } from '../../../rules/link-fix/variants.js'

const at = (path, host = 'hoe.example.com') => new URL(`https://${host}${path}`)

test.each([
  ['a language', at('/docs'), at('/de/docs/'), true, true],
  ['one in the file’s name', at('/docs.html'), at('/docs.de.html'), true, false],
  ['one in the host', at('/docs'), at('/docs', 'de.hoe.example.com'), true, false],
  ['a version', at('/docs'), at('/docs/v2'), true, true],
  ['one in place of the latest', at('/latest/docs'), at('/2.1/docs'), true, true],
  ['a release under another folder', at('/latest/docs'), at('/old/r21/docs'), true, false],
  ['a language, and another page', at('/docs'), at('/de/blog'), true, false],
  ['the same language', at('/de/docs'), at('/de/manual'), false, false],
  ['another page', at('/latest/docs'), at('/manual'), false, false],
  ['a script of the same name', at('/docs'), at('/docs.pl'), false, false],
  ['the same page', at('/docs'), at('/docs/'), false, false],
])('a redirect to %s', (_title, from, to, ...expected) => {
  expect([isVariant(from, to), isOnlyVariant(from, to)]).toEqual(expected)
})
