import { expect, test } from 'vitest'
import { LINE, ruleUnderTest, SITE } from '../../support/judge.js'

const { answer, row } = ruleUnderTest('format', {
  layout: 'table',
  punctuation: 'never',
  'name-links': 'any',
  columns: [
    { name: 'Tool', holds: 'name' },
    { name: 'Use', holds: 'description' },
    { name: 'Power', values: ['`mains`', 'No'] },
    { name: 'Notes' },
  ],
})
const list =
  '## Tools\n\n| Tool | Use | Power | Notes |\n|---|---|---|---|\n| [Awl](https://awl.example.com) | Pierces | No | |\n'
const added = (line) => ({ list, anchor: '[Awl]', line })
const NAME = `[Dripline](${SITE})`
const ROW = `| ${NAME} | Waters | \`mains\` | Quiet |`

test.each([
  ROW,
  ` ${ROW} `,
  ROW.slice(2, -2),
  `|${NAME}|Waters \\| drips|No||`,
  ROW.replace(NAME, `${NAME} ([a](${SITE}), [b](${SITE}))`),
  `| ${NAME} | Waters | No | a \\|`,
])('passes %s', async (line) => {
  expect(await answer(added(line))).toEqual(['pass', expect.any(String)])
})

test.each([
  [LINE, 'the line is not a table row'],
  [`${ROW} Offer |`, 'the row has 5 cells, not 4'],
  [`| ${NAME} |`, 'the row has 1 cell, not 4'],
  [ROW.replace('Waters', '`a|b`'), expect.stringContaining('the row has 5 cells, not 4')],
  [ROW.replace('`mains`', 'Solar'), 'Power is “Solar”, not “`mains`” or “No”'],
  [ROW.replace('Waters', 'Waters.'), 'the entry’s description ends in “.”'],
  [ROW.replace('Waters', ''), 'the entry has no description'],
  [ROW.replace(NAME, `${NAME} (new)`), 'text follows the name in its cell'],
  [ROW.replace(NAME, `New ${NAME}`), 'the entry does not start with a link of the form [Name](url)'],
  [ROW.replace(NAME, `${NAME} ![a](${SITE})`), `the line holds the image “${SITE}”`],
  [`| Dripline | Waters | No | ${NAME} |`, 'the first link is not in the name column'],
  [ROW.replace('Quiet', `![a](${SITE})`), `the line holds the image “${SITE}”`],
  [ROW.replace('Quiet', '<br>'), 'the line holds HTML: “<br>”'],
])('fails %s', async (line, saw) => {
  expect(await answer(added(line))).toEqual(['rework', saw])
})

test('fails in a table that would cut the row short', async () => {
  const narrow = `${list}\n## Sponsors\n\n| A | B |\n|---|---|\n| [Hoe](https://hoe.example.com) | Digs |\n`
  expect(await answer({ list: narrow, anchor: '[Hoe]', line: ROW })).toEqual([
    'rework',
    'the table there has 2 columns, not 4',
  ])
})

test.each([`${ROW} |`, ROW.replace('`mains`', 'Mains'), ROW.replace('Waters', 'Waters.')])(
  'corrects %s',
  async (line) => {
    expect(await row(added(line))).toMatchObject({
      suggestion: { line: ROW },
      required: '| [Name](https://…) | Description | Power | Notes |',
    })
  },
)
