import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withFixes } from '../../../src/list/fix.js'
import { splitLines } from '../../../src/list/lines.js'
import { ListDocument } from '../../../src/list/formats/markdown/document.js'
import { submissionFor } from '../../support/judge.js'
import { entryLine, sampleList } from '../../support/sample-list.js'

const fixed = (text, ...fixes) => withFixes(new ListDocument(text), fixes)?.text
const [AWL, HOE] = [entryLine('Awl'), entryLine('Hoe')]
const LIST = sampleList.replace(/\n## Contributing[^]*/, '')
const ENTRY_LINES = [13, 14, 15, 19, 20, 21, 25, 26, 27]

/** The list as people save it: any mix of endings, a byte order mark or none, a last newline or none. */
const saved = fc
  .record({
    mark: fc.constantFrom('', '\ufeff'),
    endings: fc.array(fc.constantFrom('\n', '\r\n', ' \n'), { minLength: 1, maxLength: 3 }),
    isCut: fc.boolean(),
  })
  .map(({ mark, endings, isCut }) => {
    const text = LIST.trimEnd()
      .split('\n')
      .map((line, at) => line + endings[at % endings.length])
      .join('')
    return mark + (isCut ? text.trimEnd() : text)
  })

const KINDS = { insert: 'add', remove: 'remove', replace: 'edit' }

/** At most one in each section's three lines is removed, so that every section keeps an entry. */
const fixes = fc
  .uniqueArray(
    fc.record({ line: fc.constantFrom(...ENTRY_LINES), kind: fc.constantFrom(...Object.keys(KINDS)) }),
    {
      selector: ({ line }) => line,
      maxLength: 5,
    },
  )
  .map((all) =>
    all.map(({ kind, line }) => {
      const old = LIST.split('\n')[line - 1]
      return {
        kind,
        line,
        text: kind === 'insert' ? entryLine(`New${line}`) : old.replace(' - ', ' - Now it '),
      }
    }),
  )

test('no fixes give the same bytes', () => {
  fc.assert(
    fc.property(
      fc.oneof(saved, fc.string({ unit: fc.constantFrom(...'a-# \r\n\ufeff') })),
      (text) => fixed(text) === text,
    ),
    { seed: 1, numRuns: 500 },
  )
})

test('fixes read back as those changes, and no other byte moves', () => {
  const property = fc.property(saved, fixes, (text, all) => {
    const head = fixed(text, ...all)
    const { changes, unexplained } = submissionFor({ base: text, head })
    expect(unexplained).toEqual([])
    expect(changes.map(({ kind }) => kind).sort()).toEqual(all.map(({ kind }) => KINDS[kind]).sort())
    const untouched = splitLines(text).filter(
      (_, at) => !all.some(({ kind, line }) => kind !== 'insert' && line === at + 1),
    )
    const kept = splitLines(head).filter((line) => !/New\d|Now it/.test(line))
    expect(kept.join('').replace(/\r?\n$/, '')).toBe(untouched.join('').replace(/\r?\n$/, ''))
    expect(head.endsWith('\n')).toBe(text.endsWith('\n'))
  })
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test.each([
  ['takes its neighbour’s ending', `${AWL}\r\n`, { line: 1 }, `${HOE}\r\n${AWL}\r\n`],
  ['goes behind the byte order mark', `\ufeff${AWL}\n`, { line: 1 }, `\ufeff${HOE}\n${AWL}\n`],
  ['leaves the file without a last newline', `#\r\n${AWL}`, { line: 3 }, `#\r\n${AWL}\r\n${HOE}`],
])('a new line %s', (_what, text, fix, expected) => {
  expect(fixed(text, { kind: 'insert', text: HOE, ...fix })).toBe(expected)
})

test.each([
  ['removes a heading', [{ kind: 'remove', line: 1 }]],
  ['hands a child to the neighbour', [{ kind: 'remove', line: 3 }]],
  ['adopts a child', [{ kind: 'insert', line: 4, text: HOE }]],
  ['splits the list', [{ kind: 'insert', line: 3, text: HOE.replace('-', '*') }]],
  ['writes prose', [{ kind: 'replace', line: 2, text: '- Offers' }]],
  ['writes two lines', [{ kind: 'insert', line: 2, text: `${HOE}\n# Offers` }]],
  ['is past the end', [{ kind: 'remove', line: 5 }]],
  [
    'meets another on one line',
    [
      { kind: 'remove', line: 2 },
      { kind: 'replace', line: 2, text: HOE },
    ],
  ],
])('a fix that %s is refused', (_what, all) => {
  expect(fixed(`## Tools\n${AWL}\n${entryLine('Rake')}\n  ${entryLine('Tine')}\n`, ...all)).toBeUndefined()
})
