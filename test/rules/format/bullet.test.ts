// Bullets of other shapes than the default.
import { expect, test } from 'vitest'
import { LINE, REPOSITORY, ruleUnderTest, SITE } from '../../support/judge.js'

const { answer, row } = ruleUnderTest('format')
const NAME = `[Dripline](${REPOSITORY})`
const says = (text) => `- ${NAME} - ${text}`
const CRATE = '[[drip](https://crates.example.org/drip)]'
const BADGE = `[![ci](${REPOSITORY}/actions/workflows/ci.yml/badge.svg?branch=main)](${REPOSITORY}/actions)`
const SHIELD = '![v](https://img.example.org/v.svg)'
const BADGES = { badges: ['github.com', 'example.org'], punctuation: 'optional' }

test.each([
  [{ bullet: ['*', '+'] }, `+ ${NAME} - Waters.`],
  [{ bullet: '1.' }, `12. ${NAME} - Waters.`],
  [{ emoji: true }, `- 👩🏽‍🌾 :seedling: ${NAME} - Waters.`],
  [{ emoji: true, 'bold-name': 'required', 'name-links': 'any' }, `- **${NAME}**⭐ 🇵🇹 ${CRATE} - Waters.`],
  [{}, says('🌱 Waters.')],
  [{ nested: true }, `  ${LINE}`],
  [{ nested: true }, `\t${LINE}`],
  [{ 'bold-name': 'required' }, `- **${NAME}** - Waters.`],
  [{ 'bold-name': 'optional' }, `- __${NAME}__ - Waters.`],
  [{ 'bold-name': 'optional' }, LINE],
  [{ separator: [': ', ' – '] }, `- ${NAME} – Waters.`],
  [{ separator: ' ', tags: 'never' }, `- ${NAME} \`drip\` waters.`],
  [{ tags: 'required' }, says('`Go` `C` `Zig` - Waters.')],
  [{ tags: 'never' }, says('`drip` waters - slowly.')],
  [{ description: 'optional' }, `- ${NAME}`],
  [{ capital: true }, says('iOS hose for all.')],
  [{ capital: true }, says('`npm` hose.')],
  [{ punctuation: 'optional' }, says('Waters')],
  [{ punctuation: 'optional' }, says(`Waters like [Pump](${SITE})`)],
  [{ punctuation: 'optional' }, says('Waters like `pump`')],
  [{ punctuation: 'never' }, says('Waters')],
  [{ 'punctuation-marks': ['.', '…'] }, says(`Waters… [GitHub](${REPOSITORY})`)],
  [{ 'max-description-length': 7 }, says('`Go` - **Wat🌱rs.**')],
  [{ 'name-links': ['example.org'] }, `- ${NAME} ${CRATE} - Waters.`],
  [{ 'name-links': 'any' }, `- ${NAME} ([a](${SITE}), [b](${SITE}) / [c](${SITE})) [d](${SITE}) - Waters.`],
  [{ 'trailing-links': ['Docs', 'GitHub'] }, `${LINE} [GitHub](${REPOSITORY}) [Docs](${SITE})`],
  [{ 'trailing-links': [] }, says('Waters from [GitHub](https://github.com).')],
  [{ 'trailing-links': 'any' }, says(`Waters from [GitHub](https://github.com). [*Any*](${SITE})`)],
  [
    { 'trailing-links': 'any', 'trailing-brackets': true, 'trailing-tags': true },
    `${LINE} ([Demo](${SITE}), [Code](${REPOSITORY})) \`MIT\` \`Go\``,
  ],
  [BADGES, says(`Waters ${BADGE} ${SHIELD}`)],
  [
    BADGES,
    says(
      `Waters like [Pump](${SITE}) ${BADGE.replace('actions/workflows/ci.yml', 'workflows/CI').replace('?branch=main', '')}`,
    ),
  ],
  [BADGES, `- ${NAME} ${SHIELD} - Waters.`],
  [BADGES, `${LINE} [${SHIELD} ${SHIELD}](${SITE})`],
  ...['`Go` ', '[Go] (beta) ', '**`Go`** - '].map((lead) => [
    { 'before-name': ['tag'] },
    `- ${lead}${NAME} - Waters.`,
  ]),
  [{ 'before-name': ['words'] }, `- **Raised beds**: ${NAME} - Waters.`],
  [{ ...BADGES, 'before-name': ['badge'] }, `- ${SHIELD} ${NAME} - Waters.`],
  [{ 'dash-after-link': true }, says(`Works with [Pump](${SITE}) - at once.`)],
  [{ punctuation: 'never', abbreviations: ['et al.'] }, says('Ann Lee, et al.')],
  [{ notes: true }, `- ${NAME} (Go) \`C\` - Waters. [MIT] (*beta*) [GitHub](${REPOSITORY})`],
  [{ notes: true }, says('Waters (slowly).')],
  [{ notes: true, description: 'optional' }, `- ${NAME} (PDF) (CC BY)`],
  [{ 'punctuation-marks': ['。'], badges: 'any' }, says(`浇水。${SHIELD}`)],
  [{ badges: 'any' }, `${LINE} ![a](${REPOSITORY}/raw/main/a.png)`],
])('%j passes %s', async (options, line) => {
  expect(await answer({ options, line })).toEqual(['pass', expect.any(String)])
})

test.each([
  [{ bullet: ['*', '+'] }, LINE, 'the line does not start with “* ” or “+ ”'],
  [{ nested: true }, ` ${LINE}`, 'the line is indented'],
  [{}, `- 🌱 ${NAME} - Waters.`, 'an emoji stands beside the name'],
  [{}, `- ${NAME} :seedling: - Waters.`, 'an emoji stands beside the name'],
  ...['🌱 New ', '🌱 `a` ', '`🌱`'].map((lead) => [
    { emoji: true },
    `- ${lead}${NAME} - Waters.`,
    'the entry does not start with a link of the form [Name](url)',
  ]),
  ...[
    [['tag'], 'New '],
    [['words'], '`Go` '],
    [['words'], '~~Old~~ '],
    [['words'], `${'Buy now '.repeat(6)}`],
  ].map(([kinds, lead]) => [
    { 'before-name': kinds },
    `- ${lead}${NAME} - Waters.`,
    'the entry does not start with a link of the form [Name](url)',
  ]),
  [
    { 'before-name': ['badge'] },
    `- ${SHIELD} ${NAME} - Waters.`,
    'the line holds the image “https://img.example.org/v.svg”',
  ],
  [
    { 'dash-after-link': true },
    `${LINE} [Hoe](${SITE}) - Digs.`,
    'a second entry, “Hoe”, follows on the line',
  ],
  [
    { punctuation: 'never', abbreviations: ['et al.'] },
    says('Fleet al.'),
    'the entry’s description ends in “.”',
  ],
  [{}, `${LINE} [MIT]`, 'the entry’s description does not end in “.”'],
  [{ notes: true }, says('Waters [MIT]'), 'the entry’s description does not end in “.”'],
  [{ notes: true }, `- ${NAME} (PDF)`, 'the entry has no description'],
  [{ notes: true }, `${LINE} (<b>MIT)`, 'the line holds HTML: “<b>”'],
  [{ emoji: true }, `- ${NAME} 🌱 Waters.`, 'the separator is “ ”, not “ - ”'],
  [{ 'bold-name': 'required' }, `- **${NAME} - Waters.**`, expect.stringContaining('the name is not bold')],
  [{ 'bold-name': 'required' }, `- ${NAME}** - Waters.**`, expect.stringContaining('the name is not bold')],
  [{ 'bold-name': 'required' }, `- ${NAME}**Waters**`, expect.stringContaining('the name is not bold')],
  [
    { 'trailing-links': 'any' },
    `${LINE}[ GitHub](${REPOSITORY})`,
    'no space follows the entry’s description',
  ],
  [
    { 'trailing-links': 'any' },
    `${LINE} [ GitHub ](${REPOSITORY}/issues)`,
    expect.stringContaining('the GitHub link is'),
  ],
  [
    { 'trailing-brackets': true },
    `${LINE}([GitHub](${REPOSITORY}))`,
    'no space follows the entry’s description',
  ],
  [{ 'bold-name': 'required' }, LINE, 'the name is not bold'],
  [{ separator: [': ', ' – '] }, LINE, 'the separator is “ - ”, not “: ” or “ – ”'],
  [{ tags: 'required' }, says('`Go` waters.'), 'the entry has no tag'],
  [{ tags: 'never' }, says('`Go` - Waters.'), 'the entry has tags'],
  [{ description: 'optional' }, says('Waters'), 'the entry’s description does not end in “.”'],
  [{ description: 'optional' }, `- ${NAME}:`, 'the separator is “:”, not “ - ”'],
  [{ capital: true }, says('waters slowly.'), 'the entry’s description does not start with a capital letter'],
  [
    { capital: true, punctuation: 'never' },
    says('waters'),
    'the entry’s description does not start with a capital letter',
  ],
  [
    { 'description-links': false },
    says(`Like [Pump](${SITE}).`),
    'the entry’s description holds the link “Pump”',
  ],
  [{ punctuation: 'never' }, LINE, 'the entry’s description ends in “.”'],
  [{ 'punctuation-marks': ['!', '…'] }, LINE, 'the entry’s description does not end in “!” or “…”'],
  [
    { 'max-description-length': 6 },
    says('Waters.'),
    'the entry’s description has 7 characters, over the limit of 6',
  ],
  [{ 'name-links': ['example.net'] }, `- ${NAME} ${CRATE} - Waters.`, 'the link “drip” follows the name'],
  [
    { 'name-links': ['example.net'] },
    `- ${NAME} [a](a.md) - Waters.`,
    'the link “a” follows the name; “a.md” is not an https:// address',
  ],
  [
    { 'trailing-links': 'any' },
    `${LINE} [GitHub](${SITE})`,
    `the GitHub link is “${SITE}”, not https://github.com/owner/repo`,
  ],
  [
    { punctuation: 'optional' },
    says(`Waters ([Demo](${SITE}))`),
    'the links behind the entry’s description stand in brackets; the link “Demo” may not follow the entry’s description',
  ],
  [{}, `- ${NAME} ${SHIELD} - Waters.`, 'the line holds the image “https://img.example.org/v.svg”'],
  [
    BADGES,
    `${LINE} [![a](https://ads.example.net/a.png)](${SITE})`,
    'the line holds the image “https://ads.example.net/a.png”',
  ],
  [BADGES, `${LINE} ${SHIELD.replace(')', ' "Buy")')}`, 'the line holds the hover text “Buy”'],
  ...[
    'github.com/user-attachments/assets/0a1b',
    'github.com/stranger.png',
    'gist.github.com/a/b/raw/c.png',
  ].map((path) => [BADGES, `${LINE} ![a](https://${path})`, `the line holds the image “https://${path}”`]),
  ...[
    'raw/main/badge.svg',
    'raw/main/a.png?https://a/b/c/workflows/d/badge.svg',
    'raw/main/workflows/a/badge.svg',
    'workflows/../raw/main/badge.svg',
    'workflows/a/badge.svg.png',
  ].map((path) => [
    BADGES,
    `${LINE} ![a](${REPOSITORY}/${path})`,
    `the line holds the image “${REPOSITORY}/${path}”`,
  ]),
  [
    { badges: 'any' },
    `${LINE} ![a](http://a.example.com)`,
    '“http://a.example.com” is not an https:// address',
  ],
])('%j fails %s', async (options, line, saw) => {
  expect(await answer({ options, line })).toEqual(['rework', saw])
})

test.each([
  [{ bullet: '*', nested: true }, `  ${LINE}`, `  * ${NAME} - Waters slowly.`],
  [{ punctuation: 'never' }, LINE, LINE.slice(0, -1)],
  [{ 'bold-name': 'required' }, `**${NAME}**: Waters.`, `- **${NAME}** - Waters.`],
  [{ 'name-links': 'any' }, `- ${NAME} ${CRATE} — Waters.`, `- ${NAME} ${CRATE} - Waters.`],
  [{ badges: 'any' }, says(`Waters ${SHIELD}`), says(`Waters. ${SHIELD}`)],
])('%j corrects %s', async (options, line, corrected) => {
  expect((await row({ options, line })).suggestion.line).toBe(corrected)
})

test.each([
  [
    {
      bullet: '*',
      'bold-name': 'required',
      separator: ': ',
      tags: 'required',
      punctuation: 'optional',
      'trailing-links': [],
    },
    '* **[Name](https://…)**: `Tag`: Description',
  ],
  [{ 'trailing-links': 'any' }, '- [Name](https://…) - Description. (then links, if wanted)'],
])('%j is shown to a contributor', async (options, required) => {
  expect(await row({ options })).toMatchObject({ required })
})

test("the hover text of the list's own icons is no fault of a line that uses them", async () => {
  const list = `## Tools\n\n- [Dewpoint](${SITE}) - Measures.\n\n[Free]: https://img.example.org/f.svg "Free of charge"\n`
  const line = `${LINE} [![a][Free] ![b][free]](${REPOSITORY})`
  expect((await answer({ options: BADGES, list, line }))[0]).toBe('pass')
})
