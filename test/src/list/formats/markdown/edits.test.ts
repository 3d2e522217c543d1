import { expect, test } from 'vitest'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'
import { readLine } from '../../../../../src/list/formats/markdown/read-line.js'
import { entryLine } from '../../../../support/sample-list.js'

const [AWL, HOE, RAKE] = ['Awl', 'Hoe', 'Rake'].map((name) => entryLine(name))
const [OLD, NEW] = ['https://old.example.com/', 'https://new.example.com/']

function edited(text, ...edits) {
  const document = new MarkdownDocument(text)
  return document.edit(edits.map((edit) => edit(document.entries)))?.text
}
const insert =
  (side, index, line = HOE) =>
  (entries) => ({ kind: 'insert', entry: readLine(line), place: { side, neighbour: entries[index] } })
const remove = (index) => (entries) => ({ kind: 'remove', at: entries[index] })
const rewrite = (index, source) => (entries) => ({ kind: 'rewrite', at: entries[index], source })
const set =
  (fields) =>
  ([at]) => ({ kind: 'set', at, fields })

test.each([
  ['goes behind the byte order mark', `\ufeff${AWL}\n`, insert('before', 0), `\ufeff${HOE}\n${AWL}\n`],
  ['leaves the file without a last newline', `#\r\n${AWL}`, insert('after', 0), `#\r\n${AWL}\r\n${HOE}`],
  [
    'goes behind its neighbour’s children',
    `${AWL}\n  ${RAKE}\n`,
    insert('after', 0),
    `${AWL}\n  ${RAKE}\n${HOE}\n`,
  ],
  ['takes a number', `1.${AWL.slice(1)}\n`, insert('after', 0), `1.${AWL.slice(1)}\n1.${HOE.slice(1)}\n`],
  [
    'that was a row takes the separator',
    `- [A](${OLD}): Digs.\n`,
    insert('after', 0, `| [B](${NEW}) | Cuts. |`),
    `- [A](${OLD}): Digs.\n- [B](${NEW}): Cuts.\n`,
  ],
])('a new entry %s', (_what, text, edit, expected) => {
  expect(edited(text, edit)).toBe(expected)
})

test.each([
  [
    'a label that spells the address',
    `- [A](${OLD}) - At [old.example.com](${OLD}).`,
    { urls: [NEW, NEW] },
    `- [A](${NEW}) - At [new.example.com](${NEW}).`,
  ],
  [
    'a name behind a badge',
    `- [![x](${NEW})](${NEW}) [**A**](${OLD}) - Digs.`,
    { name: 'B' },
    `- [![x](${NEW})](${NEW}) [**B**](${OLD}) - Digs.`,
  ],
  [
    'a description between extras',
    `- [A](${OLD}) [Docs](${NEW}) – Digs, *well*. [GitHub](${NEW}) \`MIT\``,
    { description: 'Cuts.' },
    `- [A](${OLD}) [Docs](${NEW}) – Cuts. [GitHub](${NEW}) \`MIT\``,
  ],
])('sets %s', (_what, line, fields, expected) => {
  expect(edited(line, set(fields))).toBe(expected)
})

test('the last entries of a spaced list take their blank lines along', () => {
  expect(edited([AWL, HOE, RAKE, `${entryLine('Urn')}\n`].join('\n\n'), remove(2), remove(3))).toBe(
    `${AWL}\n\n${HOE}\n`,
  )
})

test.each([
  ['hands a child to the neighbour', remove(1)],
  ['makes a quotation', rewrite(0, `> ${HOE}`)],
  ['writes prose', rewrite(0, '- Offers')],
  ['writes nothing', rewrite(0, '')],
  ['writes two lines', rewrite(0, `${HOE}\n# Offers`)],
  ['brings a link in a description', set({ description: `See ${NEW}.` })],
  ['brings HTML in a name', set({ name: '<b>Awl</b>' })],
])('an edit that %s is refused', (_what, edit) => {
  expect(edited(`## Tools\n${AWL}\n${RAKE}\n  ${entryLine('Tine')}\n`, edit)).toBeUndefined()
})

test('a description that runs over two lines is not set', () => {
  expect(edited(`${AWL}\n  And more.\n`, set({ description: 'Cuts.' }))).toBeUndefined()
})
