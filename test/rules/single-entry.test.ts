import { describe, expect, test } from 'vitest'
import { policyOf } from '../../src/policy/policy.js'
import { judge, LINE, ruleUnderTest } from '../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../support/sample-list.js'

const { answer } = ruleUnderTest('single-entry')
const withEntry = insertAfter(sampleList, '[Dewpoint]', LINE)
const TWO = insertAfter(withEntry, '[Dripline]', entryLine('Hoe'))
const crlf = (text) => text.replaceAll('\n', '\r\n')
const added = (line) => ['pass', `“Dripline” is added on line ${line}`]
const disturbs = (line, hint = '') => [
  'rework',
  `the entry on line ${line} changes how the lines around it render${hint}`,
]
const ROW = '| [Dripline](https://dripline.example.com) | Drips |'
const TABLE = '## Tools\n\n| Name | What |\n|---|---|\n| [Awl](https://awl.example.com) | Pierces |\n'
const SHORT = `## Tools\n\n${entryLine('Awl')}`

describe('passes', () => {
  test.each([
    ['between two entries', {}, 14],
    ['last, with a spare blank line', { line: `${LINE}\n`, anchor: '[Trickle]' }, 16],
    ['with ten blank lines of spaces and tabs', { line: LINE + '\n \t'.repeat(10), anchor: '[Trickle]' }, 16],
    [
      'in a list saved on Windows',
      { list: `\ufeff${crlf(sampleList)}`, head: `\ufeff${crlf(withEntry)}` },
      14,
    ],
    ['at the end of a file without a final newline', { list: SHORT, head: `${SHORT}\n${LINE}` }, 4],
    ['at the end of such a file from Windows', { list: crlf(SHORT), head: crlf(`${SHORT}\n${LINE}\n`) }, 4],
    [
      'in a table with aligned columns',
      { list: TABLE.replace('|---|', '|:--|'), anchor: '[Awl]', line: ROW },
      6,
    ],
    ['as a table row', { list: TABLE, head: `${TABLE}${ROW}\n` }, 6],
    [
      'as the first row of a table',
      { list: '| A | B |\n|---|---|\n', head: `| A | B |\n|---|---|\n${ROW}\n` },
      3,
    ],
    ['as the first child of an item', { line: `  ${LINE}` }, 14],
    [
      'in a numbered list',
      {
        list: '1. [A](https://a.example.com)\n',
        head: `1. [A](https://a.example.com)\n2.${LINE.slice(1)}\n`,
      },
      2,
    ],
    ['on a branch that is behind', { tip: sampleList.replace('> Tools', 'New.\n\n> Tools') }, 16],
    ['where the base removed another entry', { tip: sampleList.replace(/- \[Sundial.*\n/, '') }, 14],
  ])('%s', async (_name, given, line) => {
    expect(await answer(given)).toEqual(added(line))
  })
})

describe('holds', () => {
  const spaced = (line) => ['human', `white space or line endings change, first on line ${line}`]
  const moved = sampleList.replace(/(- \[Hosepipe.*\n)(- \[Trickle.*\n)/, '$2$1')
  const nested = insertAfter(sampleList, '[Dewpoint]', `  ${entryLine('Dew Plugin')}`)

  test.each([
    ['no change', { head: sampleList }, ['human', 'the text of the list is not changed']],
    ['blank lines alone', { line: '' }, spaced(14)],
    [
      'two entries',
      { line: `${LINE}\n${entryLine('Hoe')}` },
      ['rework', '2 entries are added: “Dripline” and “Hoe”'],
    ],
    ['a move', { head: moved }, ['human', '“Hosepipe” is moved within “Irrigation”']],
    ['an edit', { head: sampleList.replace('valves', 'taps') }, ['human', '“Hosepipe” is edited on line 14']],
    ['new line endings', { head: crlf(withEntry) }, spaced(1)],
    ['a removed blank line', { head: withEntry.replace('## Planning\n\n', '## Planning\n') }, spaced(18)],
    [
      'a list whose lines end in carriage returns',
      { list: sampleList.replaceAll('\n', '\r'), head: withEntry.replaceAll('\n', '\r') },
      ['human', expect.stringContaining('bare carriage return')],
    ],
    [
      'an entry among lines that the tip has copied',
      { tip: `${sampleList}${sampleList}`.replace('> Tools', '> Toys').replace(/CC0.\n$/, '') },
      ['human', expect.stringContaining('not certain where git would put it')],
    ],
    [
      'a paragraph beside it',
      { head: `${withEntry}\nSee [us](https://shop.example.com).\n` },
      ['human', 'line 42 is no entry: “See [us](https://shop.example.com).”'],
    ],
    [
      'a paragraph alone',
      { head: `${sampleList}\nBuy now.\n` },
      ['human', 'line 41 is no entry: “Buy now.”'],
    ],
    [
      'an item without a link beside it',
      { line: `${LINE}\n- Offers` },
      ['human', 'line 15 is no entry: “- Offers”'],
    ],
    [
      'a new category',
      { line: `\n## Offers\n\n${LINE}`, anchor: '[Trickle]' },
      ['human', 'line 17 is no entry: “## Offers”'],
    ],
    ['a comment left open', { line: `${LINE}\n<!--` }, ['human', 'line 15 is no entry: “<!--”']],
    ['a line of no-break spaces', { line: `${LINE}\n\u00a0` }, ['human', 'line 15 is no entry: “\u00a0”']],
    [
      'a heading behind a lone carriage return',
      { line: `${LINE}\r# Offers` },
      ['human', expect.stringContaining('line 14 is no entry')],
    ],
    [
      'an entry glued on by a lone carriage return',
      { head: sampleList.replace('- [Hosepipe', `${LINE}\r- [Hosepipe`) },
      ['human', expect.stringContaining('line 14 is no entry')],
    ],
    ['an entry without a bullet', { line: LINE.slice(2) }, ['rework', 'line 14 does not render as an entry']],
    ['an entry in a code block', { anchor: '- [Name]' }, ['rework', 'line 35 does not render as an entry']],
    [
      'an entry in a quotation',
      { line: `> ${LINE}`, anchor: '> Tools' },
      ['rework', 'line 4 does not render as an entry'],
    ],
    [
      'a heading inside the item',
      { line: `- # ${LINE.slice(2)}` },
      ['rework', 'line 14 does not render as an entry'],
    ],
    [
      'a blank line that spreads the list out',
      { line: `${LINE}\n` },
      disturbs(14, '; remove the added blank lines'),
    ],
    [
      'a blank line inside a code block',
      { head: withEntry.replace('```markdown\n', '```markdown\n\n') },
      disturbs(14, '; remove the added blank lines'),
    ],
    ['another bullet, which splits the list', { line: LINE.replace('-', '*') }, disturbs(14)],
    ["an entry that adopts its neighbour's child", { list: nested }, disturbs(14)],
    [
      'an entry that swallows a paragraph',
      { head: sampleList.replace('Dedicated', `${LINE}\nDedicated`) },
      disturbs(39),
    ],
    [
      'an entry that swallows a definition which nothing uses',
      { list: `[a]: https://a.example.com\n\n## Tools\n[a]: https://b.example.com\n`, anchor: '## Tools' },
      disturbs(4),
    ],
    [
      'an entry that gives a list another first number',
      {
        list: '5. [A](https://a.example.com)\n',
        head: `7.${LINE.slice(1)}\n5. [A](https://a.example.com)\n`,
      },
      disturbs(1),
    ],
    [
      "a second paragraph of a neighbour's",
      { line: `\n  ${LINE.slice(2)}` },
      ['rework', 'line 15 does not render as an entry'],
    ],
    [
      'a new head for a table',
      { list: '\n|-|-|\n', head: `\n${ROW}\n|-|-|\n` },
      ['rework', 'line 2 does not render as an entry'],
    ],
    ['a bullet inside a bullet', { line: `- ${LINE}` }, disturbs(14)],
    ['an item that cuts a table short', { list: TABLE, anchor: '|---' }, disturbs(5)],
    [
      'an entry that renumbers a list',
      {
        list: '1. [A](https://a.example.com)\n',
        head: `7.${LINE.slice(1)}\n1. [A](https://a.example.com)\n`,
      },
      disturbs(1),
    ],
    [
      'an entry that swallows a link definition',
      {
        list: `${SHORT}\n\n[a]: https://a.example.com\n`,
        head: `${SHORT}\n\n${LINE}\n[a]: https://a.example.com\n`,
      },
      disturbs(5),
    ],
    [
      'a blank line that splits a link definition',
      {
        list: `${SHORT}\n\n[a]: https://a.example.com\n"A"\n`,
        head: `${SHORT}\n${LINE}\n\n[a]: https://a.example.com\n\n"A"\n`,
      },
      disturbs(4, '; remove the added blank lines'),
    ],
    [
      'eleven blank lines',
      { line: LINE + '\n'.repeat(11), anchor: '[Trickle]' },
      ['rework', '11 blank lines are added'],
    ],
    [
      'a change that has landed already',
      { tip: withEntry },
      ['close', 'the default branch holds this change already'],
    ],
    ['a list that is no text', { head: '\0' }, ['human', 'the list is not UTF-8 text']],
  ])('%s', async (_name, given, expected) => {
    expect(await answer(given)).toEqual(expected)
  })
})

test('leaves a change to other files to the files rule', async () => {
  const files = [{ path: 'build.sh', status: 'modified' }]
  expect(await answer({ head: sampleList, submission: { files } })).toEqual([
    'skipped',
    'the list is not changed',
  ])
})

test('holds a change whose files are not known', async () => {
  expect((await answer({ head: sampleList, submission: { files: undefined } }))[0]).toBe('human')
})

test.each([
  [
    {},
    withEntry.replace(/- \[Sundial.*\n/, ''),
    'human',
    '1 entry is removed, where `changes.removals` allows none: “Sundial”',
  ],
  [
    {},
    sampleList.replace('fern', ''),
    'human',
    '1 entry is relinked, where `changes.link-fixes` allows none: “Hosepipe”',
  ],
  [{ merge: { approval: 'optional' } }, TWO, 'human', '2 entries are added: “Dripline” and “Hoe”'],
  [
    { changes: { additions: 0 } },
    withEntry,
    'human',
    '1 entry is added, where `changes.additions` allows none: “Dripline”',
  ],
  [{ changes: { additions: 2 } }, TWO, 'merge', '“Dripline” is added on line 14; “Hoe” is added on line 15'],
])('under %j, change %# gives its verdict', async (layer, head, verdict, saw) => {
  const judged = await judge({ head, policy: policyOf([layer]) })
  expect([judged.verdict, judged.ledger.find((row) => row.id === 'single-entry').saw]).toEqual([verdict, saw])
})
