import { describe, expect, test } from 'vitest'
import { holds, verdictOf } from '../../../../rules/model/ledger.js'
import { judgeTexts } from '../../../../src/judge/judge-texts.js'
import { formatOf } from '../../../../src/list/formats.js'
import { policyOf } from '../../../../src/policy/policy.js'
import { fakeFacts } from '../../../support/fake-facts.js'
import { HOSTED, LINE, REPOSITORY, textsFor } from '../../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'

const adding = (line, anchor = '[Dewpoint]', list = sampleList) => insertAfter(list, anchor, line)
const worded = (words, line = LINE) => line.replace('Waters slowly.', words)
const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
const [AWL, HOE, FOG] = ['Awl', 'Hoe', 'Fog'].map((name) => entryLine(name))
const twoSections = (beds, pots) =>
  `# List\n\n## Beds\n\n### Tools\n\n${beds.join('\n')}\n\n## Pots\n\n### Tools\n\n${pots.join('\n')}\n`
const TABLE = '## Tools\n\n| Name | What |\n|---|---|\n| [Awl](https://github.com/shed/awl) | Pierces. |\n'
const row = (words) => `| [Dripline](${REPOSITORY}) | ${words} |\n`

async function amended(amendment, { rules, files, head = adding(LINE), ...versions } = {}) {
  const setting = { policy: policyOf([{ rules }]), facts: fakeFacts(), amendment }
  const { repair, rows } = await judgeTexts(textsFor({ head, ...versions }, files), setting)
  return {
    verdict: verdictOf(rows),
    texts: repair?.files.map(({ text }) => text),
    held: rows.filter(holds).map(({ id, saw }) => `${id}: ${saw}`),
  }
}

test.each([
  ['the description', { description: 'Drips.' }, {}, adding(worded('Drips.'))],
  ['a description without its period', { description: 'Drips' }, {}, adding(worded('Drips.'))],
  ['a description with code', { description: 'Wraps `Vec<T>`.' }, {}, adding(worded('Wraps `Vec<T>`.'))],
  [
    'a description before a link',
    { description: 'Drips' },
    { head: adding(HOSTED) },
    adding(worded('Drips.', HOSTED)),
  ],
  [
    'a description where there was none',
    { description: 'Drips.' },
    { head: adding(LINE.replace(/ - .*/, '')) },
    adding(worded('Drips.')),
  ],
  [
    'a description behind a tag',
    { description: 'Drips.' },
    { head: adding(worded('`Go` - Waters.')), rules: { format: { tags: 'optional' } } },
    adding(worded('`Go` - Drips.')),
  ],
  [
    'a description that was too long',
    { description: 'Drips.' },
    { rules: { format: { 'max-description-length': 9 } } },
    adding(worded('Drips.')),
  ],
  ['a name with brackets', { name: 'Drip [2]' }, {}, adding(LINE.replace('Dripline]', 'Drip \\[2\\]]'))],
  [
    'a name, and so its place',
    { name: 'Zest' },
    { rules: { order: 'on' } },
    adding(LINE.replace('Dripline]', 'Zest]'), '[Trickle]'),
  ],
  ['the section', { section: 'planning' }, {}, adding(LINE, '[Rotate]')],
  [
    'the section, in its alphabet',
    { section: 'Planning' },
    { rules: { order: 'on' } },
    adding(LINE, '[Almanac]'),
  ],
  ['the section that it is in already', { section: 'Irrigation' }, {}, adding(LINE)],
  [
    'the section, in place of a new heading',
    { section: 'Irrigation' },
    { head: adding(`\n## Drips\n\n${LINE}`, '[Trickle]') },
    adding(LINE, '[Trickle]'),
  ],
  [
    'one of two sections of one name',
    { section: 'Pots > Tools' },
    { base: twoSections([AWL], [HOE]), head: twoSections([AWL, LINE], [HOE]) },
    twoSections([AWL], [HOE, LINE]),
  ],
  [
    'a section with children, and a part under a label',
    { section: 'Pots > Tools' },
    {
      base: twoSections([AWL], [HOE, `  ${FOG}`, '\n**Old**\n', entryLine('Urn')]),
      head: twoSections([AWL, LINE], [HOE, `  ${FOG}`, '\n**Old**\n', entryLine('Urn')]),
    },
    twoSections([AWL], [HOE, `  ${FOG}`, LINE, '\n**Old**\n', entryLine('Urn')]),
  ],
  [
    'an entry that conflicts',
    { description: 'Drips.' },
    { tip: adding(FOG) },
    adding(`${worded('Drips.')}\n${FOG}`),
  ],
  [
    'a list saved on Windows',
    { description: 'Drips.' },
    { base: windows(sampleList), head: windows(adding(LINE)) },
    windows(adding(worded('Drips.'))),
  ],
  [
    'a cell',
    { description: 'Drips | pours.' },
    { base: TABLE, head: TABLE + row('Waters.'), rules: { format: 'off' } },
    TABLE + row('Drips \\| pours.'),
  ],
  [
    'the file, with its bullet',
    { file: 'more.md' },
    { files: { 'more.md': `## New\n\n*${AWL.slice(1)}\n` }, rules: { format: { bullet: ['-', '*'] } } },
    `## New\n\n*${AWL.slice(1)}\n*${LINE.slice(1)}\n`,
  ],
  [
    'a section in another file, which is a table',
    { section: 'Tools' },
    { files: { 'more.md': TABLE }, rules: { format: 'off' } },
    TABLE + row('Waters slowly.'),
  ],
])('amends %s', async (_what, amendment, given, text) => {
  expect(await amended(amendment, given)).toEqual({ verdict: 'merge', texts: [text], held: [] })
})

test.each([
  ['a second line', { description: `Drips.\n${FOG}` }, {}, /one line/],
  ['HTML', { description: 'Fast <img src=x>.' }, {}, /no HTML/],
  ['a link', { description: 'See [this](https://shop.example.net/).' }, {}, /no link/],
  ['a bare address', { description: 'See www.shop.example.net.' }, {}, /no link/],
  ['HTML without a space', { description: 'Is <em>fast.' }, {}, /no HTML/],
  ['an address with a scheme', { description: 'See https://shop.example.net.' }, {}, /no link/],
  ['one beside its own', { description: `See ${REPOSITORY} or ftp://shop.example.net.` }, {}, /no link/],
  ['a removal', { name: 'Drip' }, { head: sampleList.replace(/- \[Dew.*\n/, '') }, /adds one entry/],
  [
    'a new heading that it does not turn down',
    { name: 'Drip' },
    { head: adding(`\n## Drips\n\n${LINE}`, '[Trickle]') },
    /leave the rest behind/,
  ],
  [
    'a section, where that would drop other prose',
    { section: 'Irrigation' },
    { head: adding(`\n## Drips\n\n${LINE}`, '[Trickle]').replace(/Tools for.*\n/, '') },
    /leave the rest behind/,
  ],
  [
    'a section, where a translation would stay behind',
    { section: 'Planning' },
    { files: { 'de.md': { base: sampleList, head: adding(worded('Gießt.')), isTranslation: true } } },
    /translat/,
  ],
  ['a name that closes its label', { name: 'A](https://shop.example.net/) [B' }, {}, /no link/],
  [
    'a reference',
    { description: 'See [shop].' },
    {
      base: `${sampleList}\n[shop]: https://shop.example.net/\n`,
      head: `${adding(LINE)}\n[shop]: https://shop.example.net/\n`,
    },
    /cannot be written/,
  ],
  ['an unknown section', { section: 'Plans' }, {}, /did you mean “Planning”/],
  ['a heading with no entries', { section: 'Contributing' }, {}, /“Contributing” is no section/],
  [
    'a name that two sections share',
    { section: 'Tools' },
    { base: twoSections([AWL], [HOE]), head: twoSections([AWL, LINE], [HOE]) },
    /“Beds > Tools” or “Pots > Tools”/,
  ],
  ['a file outside the list', { file: 'build.sh' }, {}, /“build.sh” is no file.*“README.md”/],
  ['two entries', { name: 'Drip' }, { head: adding(`${LINE}\n${FOG}`) }, /adds one entry/],
  [
    'prose beside the entry',
    { name: 'Drip' },
    { head: adding(LINE).replace('Tools for', 'Toys for') },
    /leave the rest behind/,
  ],
  [
    'a table with no room for a link',
    { section: 'Tools' },
    { head: adding(HOSTED), files: { 'more.md': TABLE } },
    /keeps its links/,
  ],
])('refuses %s', async (_what, amendment, given, reason) => {
  const { texts, held } = await amended(amendment, given)
  expect([texts, held.at(-1)]).toEqual([undefined, expect.stringMatching(reason)])
})

test('the amended entry is judged by every rule', async () => {
  const { verdict, held } = await amended({ description: 'The ultimate hose.' }, { rules: { wording: 'on' } })
  expect([verdict, held]).toEqual(['rework', [expect.stringMatching(/^wording: .*ultimate/)]])
})

describe('in a list with a file for each entry', () => {
  const tool = (name, more = '') =>
    `name: ${name}\nurl: https://github.com/shed/${name}\nabout: Digs.\n${more}`

  async function amendedFiles(amendment, section, files, added) {
    const mapping = { entries: '.', name: 'name', url: 'url', description: 'about', section }
    const format = await formatOf('a.yml', { mappingOf: () => mapping }, async () => undefined)
    const [[path, head]] = Object.entries(added)
    const texts = [
      ...Object.entries(files).map(([path, tip]) => ({ path, format, tip })),
      { path, format, tip: '', branch: { base: '', head } },
    ]
    const list = {
      listPaths: texts.map((it) => it.path),
      files: [{ path, status: 'added', role: 'part' }],
      texts,
      unread: [],
    }
    const { rows, repair } = await judgeTexts(list, { policy: policyOf([{}]), facts: fakeFacts(), amendment })
    return [rows.filter(holds).map(({ saw }) => saw), repair?.files]
  }

  test('a section that is a field is written there', async () => {
    const files = { 'awl.yml': tool('awl', 'tags: [beds]\n'), 'urn.yml': tool('urn', 'tags: [pots, beds]\n') }
    expect(
      await amendedFiles({ section: 'Pots', description: 'Cuts.' }, 'tags', files, {
        'hoe.yml': tool('hoe', 'tags: [beds]\n'),
      }),
    ).toEqual([[], [{ path: 'hoe.yml', text: tool('hoe', 'tags: [pots]\n').replace('Digs', 'Cuts') }]])
  })

  test('a file that moves replaces none, in any letter case', async () => {
    const files = { 'beds/awl.yml': tool('awl'), 'pots/Hoe.yml': tool('urn') }
    const [held, written] = await amendedFiles({ section: 'pots' }, '$folder', files, {
      'beds/hoe.yml': tool('hoe'),
    })
    expect([held.length, written]).toEqual([1, undefined])
  })

  test('a section that is a folder takes the file', async () => {
    const files = { 'beds/awl.yml': tool('awl'), 'pots/urn.yml': tool('urn'), 'pots/vat.yml': tool('vat') }
    expect(
      await amendedFiles({ section: 'pots' }, '$folder', files, { 'beds/hoe.yml': tool('hoe') }),
    ).toEqual([[], [{ path: 'pots/hoe.yml', text: tool('hoe') }]])
  })
})
