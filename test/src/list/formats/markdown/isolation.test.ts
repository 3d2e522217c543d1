import fc from 'fast-check'
import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { readFileChange } from '../../../../../src/list/file-change.js'
import { markdown } from '../../../../../src/list/formats/markdown/format.js'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'
import { continuesPlainList, sameApartFrom } from '../../../../../src/list/formats/markdown/isolation.js'

const renderer = markdownIt({ html: true })
const [AWL, HOE] = ['[Awl](https://awl.example.com)', '[Hoe](https://hoe.example.com)']

const item = fc
  .tuple(
    fc.constantFrom('- ', '- ', '- ', '- ', '- ', '* ', ' - ', '  - ', '    - ', '-  ', '> - '),
    fc.constantFrom(
      AWL,
      AWL,
      AWL,
      `${AWL} | a`,
      `${AWL} <a href="https://a.example.com">`,
      '[a]: b',
      '[a]:',
      '[a',
    ),
  )
  .map((pieces) => pieces.join(''))
const BLANKS = ['', '', '', ' ']
const TEXT = ['- a', '1. a', '  a', '    a', 'See https://a.example.com']
const DEFINITIONS = ['[a]: b', '  [a]: b', 'a]: b', '"a"']
const MARKUP = [
  '# A',
  '---',
  '  ---',
  '  ===',
  '-|-',
  '  -|-',
  '|a|b|',
  '```',
  '  ```',
  '<!--',
  '-->',
  '<div>',
]
const other = fc.constantFrom(...BLANKS, ...TEXT, ...DEFINITIONS, ...MARKUP)
const lines = fc.array(fc.oneof(item, other), { maxLength: 3 })
const textOf = (some) => `${some.join('\n')}\n`

const contentsOf = ({ entries, mentions }) => ({
  entries: entries.map(({ name, urls, line, read }) => ({ name, urls, line, entry: read() })),
  mentions,
})

test('the shortcut for a plain list agrees with a second parse, and with the renderer', () => {
  let shortcuts = 0
  const property = fc.property(lines, item, item, lines, (top, above, own, bottom) => {
    const line = top.length + 1
    const before = textOf([...top, above, ...bottom])
    const text = textOf([...top, above, own.replace(AWL, HOE), ...bottom])
    const after = new MarkdownDocument(text)
    if (!continuesPlainList(after, line)) return
    shortcuts++
    const parsed = new MarkdownDocument(before)
    expect(sameApartFrom(parsed, after, { removed: [], added: [line] })).toBe(true)
    const { listed = parsed } = readFileChange(
      { path: '', format: markdown },
      { base: before, head: text, tip: before },
    )
    expect(contentsOf(listed)).toEqual(contentsOf(parsed))
    if (own.includes(AWL))
      expect(renderer.render(text).replace(/<li>(?:\n<p>)?<a href="https:..hoe[^]*?<\/li>\n/, '')).toBe(
        renderer.render(before),
      )
  })
  fc.assert(property, { seed: 5, numRuns: 6000 })
  expect(shortcuts).toBeGreaterThan(200)
})

test.each([
  ['has another bullet', `- ${AWL}\n* ${HOE}`],
  ['follows an item with another indent', ` - ${AWL}\n- ${HOE}\n\n  a`],
  ['looks like its neighbour only further on', ` - ${AWL}\n1. ${HOE} - ${AWL}`],
  ['follows a definition', `- [a]: b\n- ${HOE}`],
  ['keeps a rule from making a table of its neighbour', `- ${AWL} | a\n- ${HOE}\n-|-`],
  ['takes a paragraph from its neighbour', `- ${AWL}\n- ${HOE}\n\n  a`],
  ['is followed by a heading', `- ${AWL}\n- ${HOE}\n# A`],
])('a line that %s is left to the second parse', (_what, text) => {
  expect(continuesPlainList(new MarkdownDocument(text), 1)).toBe(false)
})
