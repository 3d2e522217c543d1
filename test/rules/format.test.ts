// The default shape, and what no entry may hold under any.
import { describe, expect, test } from 'vitest'
import { HOSTED, LINE, REPOSITORY, ruleUnderTest, SITE } from '../support/judge.js'

const { answer, row } = ruleUnderTest('format')
const says = (text) => `- [Dripline](${REPOSITORY}) - ${text}`
const at = (url) => `- [Dripline](${url}) - Waters.`
const notHttps = (url) => `“${url}” is not an https:// address`
const invisible = (name) => `the line holds the invisible or direction-changing character U+${name}`
const NO_PERIOD = 'the entry’s description does not end in “.”'
const NO_BULLET = 'the line does not start with “- ”'
const NO_START = 'the entry does not start with a link of the form [Name](url)'

test.each([
  LINE,
  HOSTED,
  `${LINE} `,
  at(`${SITE}wiki/Hose_(garden)`),
  `- [\`drip\` *line* 2](${REPOSITORY}) - Waters.`,
  says('`Go` `C` - Waters.'),
  says('`drip` waters.'),
  says('Données (行情) for x < y & more, 3 > 2, a|b.'),
  says('From $5 to $9, or \\$12.'),
  says('*Waters slowly.*'),
  says(`Waters. [Pump](${SITE})-based, like [Hoe](${SITE}): small. [Awl](${SITE}) is built-in.`),
  says('Shows &lt;b&gt; and `<b>` as text.'),
  says('کتابخانه\u200cای برای داده\u200cها.'),
  says('क्\u200dष और അവന്\u200d.'),
  says(`See [${SITE}](${SITE}docs?a) and [www.Dripline.example.com](${SITE}) on [Node.js](${SITE}).`),
  says('Loved by 👩‍🌾 everywhere ❤️ 1️⃣.'),
  says(`Built on [Pump](${SITE}).`),
  says(`\`Go\` - [Pump](${SITE}) client - small and [well](${SITE})-made.`),
  says(`Mirrors ${SITE} - and <${SITE}a>.`),
  says('Speaks ws://, serves `http://` and `https://a.example.com`, and is drip@2.1 on awww.yes.'),
  says(`${'x'.repeat(1000 - says('.').length)}.`),
])('passes %s', async (line) => {
  expect((await answer({ line }))[0]).toBe('pass')
})

test('an entry may be indented as its whole list is', async () => {
  const list = `## Tools\n\n  - [Awl](${SITE}) - Pierces.\n`
  expect((await answer({ list, anchor: '[Awl]', line: `  ${LINE}` }))[0]).toBe('pass')
  expect(await answer({ list, anchor: '[Awl]', line: ` ${LINE}` })).toEqual([
    'rework',
    'the line is indented',
  ])
})

test('shows the line that passed, and the shape', async () => {
  expect(await row({})).toMatchObject({
    saw: `“${LINE}”`,
    required: '- [Name](https://…) - Description. (then [GitHub](https://…), if wanted)',
  })
})

describe('fails', () => {
  test.each([
    [says('Waters'), NO_PERIOD],
    [says('Waters!'), NO_PERIOD],
    [says('Runs `a.`'), NO_PERIOD],
    [
      says(`Waters [GitHub](${REPOSITORY}).`),
      'the GitHub link belongs after the end of the entry’s description',
    ],
    [says('.'), 'the entry has no description'],
    [says('`Go` - .'), 'the entry has no description'],
    [`- [Dripline](${REPOSITORY})`, 'the entry has no description'],
    [`- [...](${REPOSITORY}) - Waters.`, 'the entry has no name'],
    [`- [](${REPOSITORY}) - Waters.`, `the entry has no name; the link to “${REPOSITORY}” has no text`],
    [`- **[Dripline](${REPOSITORY})** - Waters.`, 'the name is bold'],
    [`- *[Dripline](${REPOSITORY})* - Waters.`, expect.stringContaining(NO_START)],
    [`- ~~[Dripline](${REPOSITORY})~~ - Waters.`, expect.stringContaining(NO_START)],
    [`- New [Dripline](${REPOSITORY}) - Waters.`, NO_START],
    [`- ${REPOSITORY} - Waters.`, NO_START],
    [`- <${REPOSITORY}> - Waters.`, NO_START],
    [LINE.replace(' - W', ' — W'), 'the separator is “ — ”, not “ - ”'],
    [LINE.replace(' - W', '  - W'), 'the separator is “  - ”, not “ - ”'],
    [LINE.replace(' - W', ' W'), 'the separator is “ ”, not “ - ”'],
    [LINE.replace(' - W', ` [Docs](${SITE}) - W`), 'the link “Docs” follows the name'],
    [LINE.replace('-', '*'), NO_BULLET],
    [LINE.replace('- ', '-  '), NO_BULLET],
    [LINE.slice(2), NO_BULLET],
    [` ${LINE}`, 'the line is indented'],
    [`  ${LINE}`, 'the line is indented'],
    [`| [Dripline](${REPOSITORY}) | Waters. |`, 'the line is a table row, not a list item'],

    [HOSTED.replace('GitHub', 'Github'), 'the link “Github” may not follow the entry’s description'],
    [HOSTED.replace('GitHub', '**GitHub**'), 'the link “GitHub” may not follow the entry’s description'],
    [`${LINE} [Docs](${SITE})`, 'the link “Docs” may not follow the entry’s description'],
    [`${HOSTED} [GitHub](${REPOSITORY})`, 'the link “GitHub” appears twice'],
    [HOSTED.replace('. [', '.['), 'no space follows the entry’s description'],
    [`${LINE} ([GitHub](${REPOSITORY}))`, 'the links behind the entry’s description stand in brackets'],
    [`${LINE} \`MIT\``, 'a tag follows the entry’s description'],
    ...[
      `${REPOSITORY}/issues`,
      `${REPOSITORY}.git`,
      `${REPOSITORY}/`,
      'https://github.com/seedlings',
      'https://github.com.example.com/a/b',
    ].map((url) => [
      `${LINE} [GitHub](${url})`,
      `the GitHub link is “${url}”, not https://github.com/owner/repo`,
    ]),
    [`${LINE} - [Hoe](${SITE}) for digging.`, 'a second entry, “Hoe”, follows on the line'],
    [says(`Waters [Hoe](${SITE})  - Digs.`), 'a second entry, “Hoe”, follows on the line'],
    [`${LINE}  *  [Hoe](${SITE}): digs.`, 'a second entry, “Hoe”, follows on the line'],
    [`${LINE} **[Hoe](${SITE})**  – Digs.`, 'a second entry, “Hoe”, follows on the line'],

    ...[
      'http://a.example.com',
      'javascript:alert(1)',
      '#top',
      '//a.example.com',
      'https:a.example.com',
      'https:///a.example.com',
      'https://',
      'x:https://a',
    ].map((url) => [at(url), notHttps(url)]),
    [says('See http://a.example.com/x, please.'), notHttps('http://a.example.com/x')],
    [says('See_http://a.example.com now.'), notHttps('http://a.example.com')],
    ...[': Digs.', ' -Digs.', '—digs.', '-Digs.'].map((rest) => [
      `${LINE}  [Hoe](${SITE})${rest}`,
      'a second entry, “Hoe”, follows on the line',
    ]),
    [says('See FTP://a.example.com.'), notHttps('FTP://a.example.com')],
    [says('See (WWW.example.com).'), notHttps('http://WWW.example.com')],
    [says('Write to sales.team@mail.example.com.'), notHttps('mailto:sales.team@mail.example.com')],
    [says('Get `http://a.example.com` now.'), notHttps('http://a.example.com')],
    [
      at('https://github.com@a.example.com'),
      '“https://github.com@a.example.com” hides its host behind a user name',
    ],
    [at('https://:x@a.example.com'), '“https://:x@a.example.com” hides its host behind a user name'],
    [
      at('https://github.com\\a.example.com/b'),
      '“https://github.com\\a.example.com/b” holds a space or a backslash',
    ],
    [at(`<${SITE}a b>`), `“${SITE}a b” holds a space or a backslash`],
    [at(`${SITE} "Buy now"`), 'the line holds the hover text “Buy now”'],
    [says(`Waters[ ](${SITE}) slowly.`), `the link to “${SITE}” has no text`],

    [says('Waters <b>slowly.'), 'the line holds HTML: “<b>”'],
    [says('Waters <!-- offer --> slowly.'), 'the line holds HTML: “<!-- offer -->”'],
    [`- [Drip<br>line](${REPOSITORY}) - Waters.`, 'the line holds HTML: “<br>”'],
    [says(`Waters ![a](${SITE}a.png) slowly.`), 'the entry’s description holds an image'],
    [`${LINE} ![a](${SITE}a.png)`, `the line holds the image “${SITE}a.png”`],
    [`- [Dripline ![a](${SITE}a.png)](${REPOSITORY}) - Waters.`, 'a link holds an image'],
    [says('Waters $a \\Huge{NOW}$.'), 'the line holds a formula or a footnote'],
    [says('Waters $&#92;Huge{NOW}$.'), 'the line holds a formula or a footnote'],
    [
      says(`Wa${'\u0301'.repeat(6)}ters.`),
      'a letter stands under so many accents that they spill over other lines',
    ],
    ...['https://docs.example.com', 'www.example.com', 'https://dripline.example.co', `${SITE}docs`].map(
      (label) => [
        says(`See [${label}](${SITE}) first.`),
        `the link that shows “${label}” leads to “${SITE}”`,
      ],
    ),
    [says('Waters[^note].'), 'the line holds a formula or a footnote'],
    [says('Wa\u200bters.'), invisible('200B')],
    [says('Wa&#8203;ters.'), invisible('200B')],
    [says('Wa&zwj;ters 👩‍🌾.'), invisible('200D')],
    [says('Wa\u200cters برای.'), invisible('200C')],
    [says('داده\u200cters.'), invisible('200C')],
    [says('داده\u200c\u200cها.'), invisible('200C')],
    [says('داده\u202eها.'), invisible('202E')],
    [says('Wa\u202eters.'), invisible('202E')],
    [says('Wa\u{e0041}ters.'), invisible('E0041')],
    [says('Wa\ufe0fters.'), invisible('FE0F')],
    [says('Wa\u3164ters.'), invisible('3164')],
    [says('Wa\u2800ters.'), invisible('2800')],
    [says('Wa\tters.'), invisible('0009')],
    [says('Wa&NewLine;ters.'), invisible('000A')],
    [says('Waters. \ue003'), expect.stringContaining(`${NO_PERIOD}; ${invisible('E003')}`)],
    [at(`${SITE}&shy;`), invisible('00AD')],
    [says(`${'x'.repeat(1001 - says('.').length)}.`), 'the line has 1001 characters, over the limit of 1000'],
  ])('%s', async (line, saw) => {
    expect(await answer({ line })).toEqual(['rework', saw])
  })
})

describe('corrects', () => {
  const TAGGED = says('`Go` `C` - Waters.')
  const LINKED = says(`Waters like [Pump](${SITE}) (a hose).`)

  test.each([
    [LINE.slice(0, -1), LINE],
    [LINE.replace(/\.$/, '!  '), LINE],
    [LINE.replace(/\.$/, '。'), LINE],
    [LINKED.slice(0, -1), LINKED],
    [HOSTED.replace('. [', ' ['), HOSTED],
    [`${HOSTED.replace('. [', ', [')}.`, HOSTED],
    [HOSTED.replace('GitHub', ' github '), HOSTED],
    [HOSTED.replace(/\)$/, '.git/)'), HOSTED],
    ...[' — ', ': ', ' ', '-', ' -- ', '  -  '].map((separator) => [
      LINE.replace(' - W', `${separator}W`),
      LINE,
    ]),
    [at(`${SITE}a_(b)`).replace(' - W', ': W'), at(`${SITE}a_(b)`)],
    [TAGGED.replaceAll(' - ', ' — '), TAGGED],
    ...['* ', '+ ', '12. ', '• ', '-', '', '- - ', ' - ', '  - '].map((bullet) => [
      bullet + LINE.slice(2),
      LINE,
    ]),
    [`*${LINE.slice(1, -1).replace(' - ', ' – ')}`, LINE],
  ])('%s', async (line, corrected) => {
    expect((await row({ line })).suggestion).toEqual({ kind: 'line', line: corrected })
    expect((await answer({ line: corrected }))[0]).toBe('pass')
  })

  test.each([
    at('ftp://a.example.com').slice(0, -1),
    says('Waters <b>slowly'),
    says(''),
    says('Waters…'),
    says('Waters?'),
    says('Waters!!'),
    says('x'.repeat(3000)),
  ])('nothing, where the line would still fail: %#', async (line) => {
    const { verdict, suggestion } = await row({ line })
    expect([verdict, suggestion]).toEqual(['rework', undefined])
  })
})
