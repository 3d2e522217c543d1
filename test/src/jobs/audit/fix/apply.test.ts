// Which findings change which lines, and that every other byte stays.
import { expect, test } from 'vitest'
import { applyMends } from '../../../../../src/jobs/audit/fix/apply.js'
import { mendOf } from '../../../../../src/jobs/audit/fix/plan.js'
import { subjectsOf } from '../../../../../src/jobs/audit/subjects.js'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'
import { policyOf } from '../../../../../src/policy/policy.js'
import { fakeFacts } from '../../../../support/fake-facts.js'

const [SITE, REPOSITORY, NEW] = [
  'https://hoe.example.com/',
  'https://github.com/seedlings/hoe',
  'https://new.example.com/',
]
const [RAKE, HOE] = ['- [Rake](https://rake.example.com/) - Rakes.', `- [Hoe](${SITE}) - Digs.`]
const PAGES = 'https://seedlings.github.io/hoe/'
const BOTH = `${HOE} [GitHub](${REPOSITORY})`
const SEEN = {
  dead: { kind: 'dead', code: 'gone' },
  deleted: { kind: 'dead', code: 'deleted' },
  moved: { kind: 'moved', to: NEW },
  unproven: { kind: 'moved' },
}

/** Gives the new text of each file that changes. Any file but the first is a translation. */
async function mended(
  texts,
  seen,
  { remove = ['dead'], hasTwin = false, graceDays = 0, rules, isUtf8 = true } = {},
) {
  const files = [texts].flat().map((text, at) => {
    const path = `${at}.md`
    return { path, isUtf8, isTranslation: at > 0, document: new MarkdownDocument(text, path) }
  })
  const mends = subjectsOf(files.slice(0, 1), policyOf([{ rules }])).map((subject) => {
    const findings = subject.links.flatMap(({ url }) =>
      seen[url] ? { url, ...(SEEN[seen[url]] ?? { kind: seen[url] }) } : [],
    )
    return mendOf(subject, findings, { remove, hasTwin, graceDays }, fakeFacts())
  })
  return applyMends(files, (await Promise.all(mends)).filter(Boolean)).files.map(({ text }) => text)
}

test.each([
  ['a dead site', HOE, { [SITE]: 'dead' }, ['dead'], true],
  ['a site that is only failing', HOE, { [SITE]: 'failing' }, ['dead'], false],
  ['an unclear site', HOE, { [SITE]: 'unclear' }, ['dead', 'parked', 'idle', 'archived'], false],
  ['a parked site, by default', HOE, { [SITE]: 'parked' }, ['dead'], false],
  ['a parked site, on request', HOE, { [SITE]: 'parked' }, ['parked'], true],
  ['a dead site whose repository lives', BOTH, { [SITE]: 'dead' }, ['dead'], false],
  ['a dead site whose repository is idle', BOTH, { [SITE]: 'dead', [REPOSITORY]: 'idle' }, ['dead'], false],
  [
    'a dead site whose repository is archived',
    BOTH,
    { [SITE]: 'dead', [REPOSITORY]: 'archived' },
    ['dead'],
    true,
  ],
  ['a deleted repository whose site lives', BOTH, { [REPOSITORY]: 'deleted' }, ['dead'], false],
  [
    'a dead site whose description has the source',
    `- [Hoe](${SITE}) - See [the code](${REPOSITORY}) too.`,
    { [SITE]: 'dead' },
    ['dead'],
    false,
  ],
  [
    'a dead link in the description',
    `- [Hoe](${REPOSITORY}) - Like [this](${SITE}) one.`,
    { [SITE]: 'dead' },
    ['dead'],
    false,
  ],
  [
    'a deleted repository that mentions a living site',
    `- [Hoe](${REPOSITORY}) - Like [this](${NEW}) one.`,
    { [REPOSITORY]: 'deleted' },
    ['dead'],
    true,
  ],
  ...[`A tool ([Website](${NEW})).`, `Now at [this place](${SITE}) for good.`].map((text) => [
    `a deleted repository that says: ${text}`,
    `- [Hoe](${REPOSITORY}) - ${text}`,
    { [REPOSITORY]: 'deleted' },
    ['dead'],
    false,
  ]),
  ...[`/ [Mattock](${NEW}) - Two tools.`, `- Digs. <a href="${REPOSITORY}">Source</a>`].map((text) => [
    `a dead site, and then ${text}`,
    `- [Hoe](${SITE}) ${text}`,
    { [SITE]: 'dead' },
    ['dead'],
    false,
  ]),
  [
    'a dead site that a living repository publishes',
    `- [Hoe](${PAGES}) - Digs.`,
    { [PAGES]: 'dead' },
    ['dead'],
    false,
  ],
  [
    'a lost folder of a living repository',
    `- [Hoe](${REPOSITORY}/tree/main/a) - Digs.`,
    { [`${REPOSITORY}/tree/main/a`]: 'dead' },
    ['dead'],
    false,
  ],
  [
    'a dead site with an entry nested under it',
    `${HOE}\n  - [Blade](https://blade.example.com/)`,
    { [SITE]: 'dead' },
    ['dead'],
    false,
  ],
])('removal: %s', async (_name, line, seen, remove, isRemoved) => {
  expect(await mended(`${line}\n${RAKE}\n`, seen, { remove })).toEqual(isRemoved ? [`${RAKE}\n`] : [])
})

test.each([
  ['a successor', {}, 'moved', [`${HOE.replace(SITE, NEW)}\n`]],
  ['a move with no proof', {}, 'unproven', []],
  ['an entry that is listed twice', { hasTwin: true }, 'moved', []],
  ['a successor on a refused host', { rules: { links: { deny: ['new.example.com'] } } }, 'moved', []],
  ['a file that is not UTF-8', { isUtf8: false }, 'moved', []],
])('relinking: %s', async (_name, options, seen, expected) => {
  expect(await mended(`${HOE}\n`, { [SITE]: seen }, options)).toEqual(expected)
})

const TABLE = '| Name | Use |\n|---|---|\n| [Rake](https://rake.example.com/) | Rakes |\n'

test.each([
  ['CRLF and a byte order mark', `\uFEFF# T\r\n\r\n${HOE}\r\n${RAKE}`, 'dead', [`\uFEFF# T\r\n\r\n${RAKE}`]],
  ['a loose list', `# T\n\n${HOE}\n\n${RAKE}\n\n${RAKE}\n`, 'dead', [`# T\n\n${RAKE}\n\n${RAKE}\n`]],
  ['a row that goes', `${TABLE}| [Hoe](${SITE}) | Digs |\n`, 'dead', [TABLE]],
  [
    'a row that moves',
    `${TABLE}| [Hoe](${SITE}) | Digs |\n`,
    'moved',
    [`${TABLE}| [Hoe](${NEW}) | Digs |\n`],
  ],
  ['two lines that are alike', `${HOE}\n${RAKE}\n${HOE}\n`, 'dead', [`${RAKE}\n`]],
  ['a link behind a reference', `- [Hoe][hoe] - Digs.\n\n[hoe]: ${SITE}\n`, 'moved', []],
  ['a generated file', `<!-- This file is generated. Do not edit it. -->\n\n${HOE}\n${RAKE}\n`, 'dead', []],
])('the text: %s', async (_name, text, seen, expected) => {
  expect(await mended(text, { [SITE]: seen })).toEqual(expected)
})

test('a mend that would disturb other lines is left out, and the others are made', async () => {
  const numbered = `1. [Hoe](${SITE})\n2. [Saw](https://saw.example.com/)\n`
  const seen = { [SITE]: 'dead', 'https://rake.example.com/': 'moved' }
  expect(await mended(`${numbered}\n## More\n\n${RAKE}\n`, seen)).toEqual([
    `${numbered}\n## More\n\n- [Rake](${NEW}) - Rakes.\n`,
  ])
})

test.each([
  ['goes too', `${RAKE}\n- [Houe](${SITE}) - Creuse.\n`, 'dead', [`${RAKE}\n`, `${RAKE}\n`]],
  [
    'moves too',
    `- [Houe](${SITE}) - Creuse.\n`,
    'moved',
    [`${HOE.replace(SITE, NEW)}\n${RAKE}\n`, `- [Houe](${NEW}) - Creuse.\n`],
  ],
  ['is missing', `${RAKE}\n`, 'dead', [`${RAKE}\n`]],
  ['cannot go, so neither does', `- [Houe](${SITE})\n  ${RAKE}\n`, 'dead', []],
])('a translation’s line %s', async (_name, translation, seen, expected) => {
  expect(await mended([`${HOE}\n${RAKE}\n`, translation], { [SITE]: seen })).toEqual(expected)
})

test('a parked site has its days of grace', async () => {
  expect(
    await mended(`${HOE}\n${RAKE}\n`, { [SITE]: 'parked' }, { remove: ['parked'], graceDays: 7 }),
  ).toEqual([])
})
