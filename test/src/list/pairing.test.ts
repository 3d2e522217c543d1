import { expect, test } from 'vitest'
import { summaryOfChange } from '../../../rules/model/change.js'
import { LINE, submissionFor } from '../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const [HOSEPIPE] = /- \[Hosepipe.*/.exec(sampleList)
const WITHOUT = sampleList.replace(`${HOSEPIPE}\n`, '')
const swap = (from, to, text = sampleList) => text.replace(from, to)
const BADGED = `${HOSEPIPE} [![CI](https://ci.example.com/a.svg)](https://ci.example.com/a)`
const TABLE = '## Tools\n\n| Name | What |\n|---|---|\n| [Awl](https://awl.example.com) | Pierces |\n'

function read(versions, others) {
  const { changes, unexplained } = submissionFor(versions, others)
  return [
    ...changes.map(summaryOfChange).map(({ kind, name }) => `${kind} ${name}`),
    ...unexplained.map(({ cause }) => cause),
  ]
}

test.each([
  ['a removal', WITHOUT, ['remove Hosepipe']],
  ['a new URL', swap('fernhollow', 'hollow'), ['relink Hosepipe']],
  ['a new second URL', swap('hedgerow', 'hedge'), ['relink Plotter']],
  ['a new word', swap('valves', 'taps'), ['edit Hosepipe']],
  ['a new name on the same link', swap('[Hosepipe]', '[Pipe]'), ['edit Pipe']],
  [
    'a new name and site on the same repository',
    swap('[Plotter](https://plotter', '[Beds](https://beds'),
    ['edit Beds'],
  ],
  ['a new URL and a new word', swap('valves', 'taps', swap('fernhollow', 'hollow')), ['edit Hosepipe']],
  ['a title on a link', swap('hosepipe)', 'hosepipe "Offers")'), ['edit Hosepipe']],
  ['one more link', swap(HOSEPIPE, BADGED), ['edit Hosepipe']],
  ['another project in its place', swap(HOSEPIPE, LINE), ['add Dripline', 'remove Hosepipe']],
  [
    'another project that links to the old one',
    swap(HOSEPIPE, LINE.replace('Waters', 'Forks [it](https://github.com/fernhollow/hosepipe)')),
    ['edit Dripline'],
  ],
  ['a move', insertAfter(WITHOUT, '[Rotate]', HOSEPIPE), ['move Hosepipe']],
  [
    'a move with a new URL',
    insertAfter(WITHOUT, '[Rotate]', HOSEPIPE.replace('fern', '')),
    ['relink Hosepipe', 'move Hosepipe'],
  ],
  [
    'two link fixes that change places',
    swap(/(.*)mossworks(.*\n)(.*)fernhollow(.*\n)/, '$3fern$4$1moss$2'),
    ['relink Hosepipe', 'relink Dewpoint', 'move Dewpoint'],
  ],
  [
    'a link fix beside an addition',
    swap(HOSEPIPE, `${LINE}\n${HOSEPIPE.replace('fern', '')}`),
    ['add Dripline', 'relink Hosepipe'],
  ],
  ['white space behind an entry', swap(HOSEPIPE, `${HOSEPIPE} `), ['whiteSpace']],
  ['a line of the contents', swap('- [Planning](#planning)\n', ''), ['removedText']],
  ['a heading', swap('## Planning', '## Plans'), ['addedText', 'removedText']],
])('%s', (_what, head, expected) => {
  expect(read({ head })).toEqual(expected)
})

test.each([
  ['the image of a badge', swap(HOSEPIPE, BADGED), 'a.svg', 'b.svg', ['relink Hosepipe']],
  [
    'an address in running text',
    swap('line.', 'line, see http://a.example.com.'),
    'http://a',
    'https://a',
    ['relink Hosepipe'],
  ],
  ['a row', TABLE, 'awl.', 'awls.', ['relink Awl']],
  ['an entry with children', insertAfter(sampleList, HOSEPIPE, `  ${LINE}`), 'fern', '', ['relink Hosepipe']],
  [
    'an entry that runs on',
    insertAfter(sampleList, HOSEPIPE, '  And more.'),
    'fern',
    '',
    ['relink Hosepipe'],
  ],
  [
    'a parent alone',
    insertAfter(sampleList, HOSEPIPE, `  ${LINE}`),
    `${HOSEPIPE}\n`,
    '',
    ['remove Hosepipe', 'disturbs'],
  ],
  [
    'an entry of a loose list',
    sampleList.replaceAll('.\n- [', '.\n\n- ['),
    `${HOSEPIPE}\n\n`,
    '',
    ['remove Hosepipe'],
  ],
  [
    'a definition',
    `${swap(/\(\S+hosepipe\)/, '[h]')}\n[h]: https://a.example.com\n`,
    '//a.',
    '//b.',
    ['addedText', 'removedText'],
  ],
])('a change to %s', (_what, base, from, to, expected) => {
  expect(read({ base, head: base.replace(from, to) })).toEqual(expected)
})

test('an entry that goes to another file is moved', () => {
  const base = `## Books\n\n${entryLine('Herbal')}\n`
  expect(read({ head: WITHOUT }, { 'books.md': { base, head: `${base}${HOSEPIPE}\n` } })).toEqual([
    'move Hosepipe',
  ])
})

test('a thousand changes are each read', () => {
  const base = `## Weeds\n\n${Array.from({ length: 2000 }, (_, at) => entryLine(`Weed ${at}`)).join('\n')}\n`
  const kinds = read({ base, head: base.replace(/seedlings(?=\/weed-\d*[02468]\))/g, 'shoots') })
  expect([kinds.length, kinds.every((kind) => kind.startsWith('relink'))]).toEqual([1000, true])
})
