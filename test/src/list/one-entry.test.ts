// The promise of the whole product, checked against a renderer that shares no code with the rules.
import fc from 'fast-check'
import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { HOSTED, judge, LINE } from '../../support/judge.js'
import { entryLine, sampleList } from '../../support/sample-list.js'

const renderer = markdownIt({ html: true })
const LIST = sampleList
  .replace('- [Rotate]', `  ${entryLine('Plot Plugin')}\n- [Rotate]`)
  .replace(
    '## Contributing',
    `Loose:\n\n${entryLine('Awl')}\n\n${entryLine('Hoe')}\nand more.\n\n<!--\n${entryLine('Old')}\n-->\n\n## Contributing`,
  )

const FRAGMENTS = [
  '',
  '',
  ' ',
  '```',
  '<!--',
  '-->',
  '<details>',
  '---',
  '===',
  '# Offers',
  'Offers',
  '    code',
  '[x]: https://x.example.com',
  '| a |',
  '\r',
  entryLine('Rake'),
]
const place = fc.nat(LIST.split('\n').length)
const entry = fc
  .tuple(
    fc.constantFrom('', '', '', '', ' ', '  ', '    ', '> '),
    fc.constantFrom(LINE, HOSTED),
    fc.constantFrom('', '', '', '', '  ', '\\', '\r', ' <b>.', '\r- a.'),
  )
  .map((pieces) => pieces.join(''))
const edit = fc.oneof(
  fc.record({ at: place, insert: fc.constant('') }),
  fc.record({ at: place, insert: fc.constantFrom(...FRAGMENTS) }),
  fc.record({
    at: place,
    remove: fc.constant(1),
    insert: fc.option(fc.constantFrom(...FRAGMENTS), { nil: undefined }),
  }),
)
const edits = fc.array(edit, { maxLength: 2 })

const apply = (text, changes) =>
  changes
    .reduce(
      (lines, { at, remove = 0, insert }) =>
        lines.toSpliced(at, remove, ...(insert === undefined ? [] : [insert])),
      text.split('\n'),
    )
    .join('\n')

const NEW_ITEM =
  /<li>(?:\n<p>)?<a href="[^"]+">Dripline<\/a> - Waters slowly\.(?: <a href="[^"]+">GitHub<\/a>)?(?:<\/p>\n)?<\/li>\n/

test('whatever the edit, a merge means that the rendered list gains exactly one entry', async () => {
  let merges = 0
  const property = fc.asyncProperty(
    edits,
    fc.integer({ min: 10, max: 36 }),
    entry,
    edits,
    async (history, at, line, others) => {
      const list = apply(LIST, history)
      const head = apply(list, [{ at, insert: line }, ...others])
      if ((await judge({ list, head })).verdict !== 'merge') return
      merges++
      const after = renderer.render(head)
      expect(after).toMatch(NEW_ITEM)
      expect(after.replace(NEW_ITEM, '').trimEnd()).toBe(renderer.render(list).trimEnd())
    },
  )
  await fc.assert(property, { seed: 4, numRuns: 1200 })
  expect(merges).toBeGreaterThan(50)
})
