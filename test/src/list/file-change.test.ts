import { expect, test } from 'vitest'
import { answerForUnexplained } from '../../../rules/single-entry/unexplained.js'
import { readFileChange } from '../../../src/list/file-change.js'
import { markdown } from '../../../src/list/formats/markdown/format.js'
import { LIMITS } from '../../../src/list/limits.js'
import { LINE } from '../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'

const adding = (line, tip = sampleList) =>
  readFileChange(
    { path: 'README.md', format: markdown },
    { base: sampleList, head: insertAfter(sampleList, '[Dewpoint]', line), tip },
  )
const lineCount = sampleList.split('\n').length - 1

test('two insertions at one spot conflict, and the branch is still judged', () => {
  expect(adding(LINE, insertAfter(sampleList, '[Dewpoint]', entryLine('Hoe')))).toMatchObject({
    conflict: true,
    unexplained: [],
    added: [{ entry: { name: 'Dripline' } }],
  })
})

test('a conflict counts though other changes merge cleanly', () => {
  const tip = insertAfter(sampleList.replace('Dedicated', 'Given'), '[Dewpoint]', entryLine('Hoe'))
  expect(adding(LINE, tip).conflict).toBe(true)
})

test('the placement is the one after the merge', () => {
  const tip = insertAfter(
    sampleList.replace('## Irrigation', '## Outdoors\n\n### Water'),
    '[Trickle]',
    entryLine('Well'),
  )
  const { added, conflict } = adding(LINE, tip)
  expect(conflict).toBe(false)
  expect(added[0].placement).toMatchObject({
    line: 16,
    form: 'item',
    headings: ['Awesome Gardening Software', 'Outdoors', 'Water'],
    headingIsNew: false,
    underTitle: false,
    entriesInSection: 4,
    depth: 0,
    indent: '',
    standsApart: false,
    columns: undefined,
    above: [{ name: 'Dewpoint', line: 15 }],
    below: ['Hosepipe', 'Trickle', 'Well'].map((name) => ({ name })),
  })
})

test('a byte order mark does not hide the first heading', () => {
  const base = `\ufeff## Tools\n${entryLine('Awl')}\n`
  expect(
    readFileChange({ path: 'README.md', format: markdown }, { base, head: `${base}${LINE}\n`, tip: base })
      .added[0].placement.headings,
  ).toEqual(['Tools'])
})

test.each([
  [
    'bytes',
    (over) => adding(LINE, sampleList + 'x'.repeat(LIMITS.listBytes - sampleList.length + over)),
    'the list is over the limit of 4,000,000 bytes',
  ],
  [
    'lines',
    (over) => adding('', sampleList + '\n'.repeat(LIMITS.listLines - lineCount + over)),
    'the list is over the limit of 40,000 lines',
  ],
  [
    'changed lines',
    (over) => adding('\n'.repeat(LIMITS.changedLines - 1 + over)),
    'the change is over the limit of 4,000 lines',
  ],
  [
    'added characters',
    (over) => adding(`${'x'.repeat(999)}\n`.repeat(399) + 'x'.repeat(999 + over)),
    'the change is over the limit of 400,000 characters',
  ],
  [
    'line length',
    (over) => adding('x'.repeat(LIMITS.lineLength - 1 + over)),
    'line 14 is over the limit of 10,000 characters',
  ],
  [
    'nesting',
    (over) => adding(`${'> '.repeat(LIMITS.nesting + over)}x`),
    'the nesting is over the limit of 20 levels',
  ],
])('the limit on %s', (_name, change, reason) => {
  expect(change(0).unexplained.map(({ cause }) => cause)).not.toContain('overLimit')
  expect(change(1).unexplained.map((each) => answerForUnexplained(each, false).saw)).toEqual([reason])
})
