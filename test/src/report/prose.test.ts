import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { asProse } from '../../../src/report/prose.js'

test('names in backticks stay code', () => {
  expect(asProse('Call `legacy_login(user)` in a_b.')).toBe('Call `legacy_login(user)` in a\\_b.')
})

test('nothing else is live, inside backticks or out', () => {
  const markdown = new MarkdownIt({ html: true, linkify: true })
  const pieces = [
    '`',
    '``',
    '\\',
    ' ',
    '\n',
    'a',
    '@me',
    '#12',
    '<img src=x>',
    '<!-- x -->',
    '![a](b)',
    '*',
    'https://a.io',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
      const html = markdown.renderInline(asProse(parts.join('')))
      expect(html.replace(/<\/?code>/g, '')).not.toMatch(/<|@me|#12/)
    }),
    { numRuns: 2000 },
  )
})
