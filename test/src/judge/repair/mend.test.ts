import fc from 'fast-check'
import { expect, test } from 'vitest'
import { verdictOf } from '../../../../rules/model/ledger.js'
import { judgeTexts } from '../../../../src/judge/judge-texts.js'
import { policyOf } from '../../../../src/policy/policy.js'
import { fakeFacts } from '../../../support/fake-facts.js'
import { HOSTED, LINE, SITE, textsFor } from '../../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'

const FOG = entryLine('Fog')
const adding = (line, anchor = '[Dewpoint]', list = sampleList) => insertAfter(list, anchor, line)
const loose = (text) => text.replaceAll('.\n- [', '.\n\n- [')
const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
const TABLE = '## Tools\n\n| Name | What |\n|---|---|\n| [Awl](https://github.com/shed/awl) | Pierces |\n'
const row = (name) => `| [${name}](https://github.com/shed/${name}) | Digs |\n`
const FAMILY = adding(`  ${FOG}`)
const RUNS = sampleList.replace('- [Trickle]', '\n- [Trickle]')
const NESTED = { format: { nested: true }, order: 'on' }
const twoSections = (beds, pots) =>
  `# List\n\n## Beds\n\n### Tools\n\n${beds.join('\n')}\n\n## Pots\n\n### Tools\n\n${pots.join('\n')}\n`
const [AWL, HOE] = ['Awl', 'Hoe'].map((name) => entryLine(name))

async function mended({ rules, files, sites, repositories, ...versions }) {
  const changes = { additions: 9, 'link-fixes': 1, removals: 1 }
  const policy = policyOf([{ merge: { repair: true }, changes, rules }])
  const { repair, rows } = await judgeTexts(textsFor(versions, files), {
    policy,
    facts: fakeFacts({ sites, repositories }),
  })
  return { verdict: verdictOf(rows), mended: repair?.mended, texts: repair?.files.map(({ text }) => text) }
}

test.each([
  ['a missing period', { head: adding(LINE.slice(0, -1)) }, ['line'], adding(LINE)],
  [
    'a bullet that splits the list',
    { head: adding(LINE.replace('-', '*')) },
    ['line', 'space'],
    adding(LINE),
  ],
  [
    'a bullet that the policy allows, among others',
    { head: adding(LINE.replace('-', '*')), rules: { format: { bullet: ['-', '*'] } } },
    ['space'],
    adding(LINE),
  ],
  ['a stray indent', { head: adding(`  ${LINE}`) }, ['line'], adding(LINE)],
  ['no bullet', { head: adding(LINE.slice(2)) }, ['line'], adding(LINE)],
  ['http', { head: adding(HOSTED.replace('https', 'http')) }, ['line'], adding(HOSTED)],
  [
    'a tracking parameter and a separator',
    { head: adding(LINE.replace(') - ', '?utm_source=me): ')), rules: { links: 'on' } },
    ['line'],
    adding(LINE),
  ],
  ['the place', { head: adding(LINE, '[Trickle]'), rules: { order: 'on' } }, ['place'], adding(LINE)],
  [
    'the places of two',
    { head: adding(`${FOG}\n${LINE}`, '[Trickle]'), rules: { order: 'on' } },
    ['place'],
    adding(`${LINE}\n${FOG}`),
  ],
  [
    'the place at the bottom',
    { head: adding(LINE), rules: { order: { by: 'bottom' } } },
    ['place'],
    adding(LINE, '[Trickle]'),
  ],
  ['an editor’s line endings', { head: windows(adding(LINE)) }, ['space'], adding(LINE)],
  ['a conflict', { head: adding(LINE), tip: adding(FOG) }, ['conflict'], adding(`${LINE}\n${FOG}`)],
  [
    'a conflict with a neighbour that is gone',
    { head: adding(LINE), tip: sampleList.replace(/- \[Dew.*\n/, '') },
    ['conflict'],
    adding(LINE).replace(/- \[Dew.*\n/, ''),
  ],
  [
    'a conflict in a loose list',
    { base: loose(sampleList), head: loose(adding(LINE)), tip: loose(adding(FOG)) },
    ['conflict'],
    loose(adding(`${LINE}\n${FOG}`)),
  ],
  [
    'a conflict in a table',
    { base: TABLE, head: TABLE + row('Hoe'), tip: TABLE + row('Spade'), rules: { format: 'off' } },
    ['conflict'],
    TABLE + row('Hoe') + row('Spade'),
  ],
  [
    'a link fix that conflicts',
    {
      base: adding(HOSTED.replace('https', 'http')),
      head: adding(HOSTED),
      tip: adding(`${HOSTED.replace('https', 'http')}\n${FOG}`),
    },
    ['conflict'],
    adding(`${HOSTED}\n${FOG}`),
  ],
  [
    'a tracking parameter, with `links` off',
    { head: adding(LINE.replace(') - ', '?utm_source=me) - ')) },
    ['address'],
    adding(LINE),
  ],
  [
    'the old name of a repository',
    { head: adding(LINE.slice(0, -1)), repositories: { 'seedlings/dripline': { name: 'saplings/drip' } } },
    ['line', 'address'],
    adding(LINE.replace('seedlings/dripline', 'saplings/drip')),
  ],
  ...[
    ['one blank line elsewhere', sampleList.replace('- [Trickle]', '\n- [Trickle]'), '[Dewpoint]', ''],
    ['a blank line behind its place', sampleList.replace('- [Trickle]', '\n- [Trickle]'), '[Hosepipe]', ''],
    ['a blank line between all entries', loose(sampleList), '[Trickle]', '\n'],
  ].map(([what, base, anchor, gap]) => [
    `a period, in a list with ${what}`,
    { base, head: adding(gap + LINE.slice(0, -1), anchor, base) },
    ['line'],
    adding(gap + LINE, anchor, base),
  ]),
  [
    'a period, at the top of a run of lines',
    { base: RUNS, head: RUNS.replace('- [Trickle]', `${LINE.slice(0, -1)}\n- [Trickle]`) },
    ['line'],
    RUNS.replace('- [Trickle]', `${LINE}\n- [Trickle]`),
  ],
  [
    'the bullet of a nested entry',
    {
      base: FAMILY,
      head: adding(`  *${LINE.slice(1)}`, '[Fog]', FAMILY),
      rules: { format: { nested: true } },
    },
    ['line'],
    adding(`  ${LINE}`, '[Fog]', FAMILY),
  ],
])('mends %s', async (_what, given, faults, text) => {
  expect(await mended(given)).toEqual({ verdict: 'merge', mended: faults, texts: [text] })
})

test('an entry does not follow its neighbour to another section of the same name', async () => {
  const { texts } = await mended({
    base: twoSections([AWL, FOG], [HOE]),
    head: twoSections([AWL, FOG, LINE], [HOE]),
    tip: twoSections([AWL], [FOG, HOE]),
  })
  expect(texts).toEqual([twoSections([AWL, LINE], [FOG, HOE])])
})

test('mends a translation’s line in its own file', async () => {
  const german = LINE.replace('Waters slowly', 'Gießt langsam')
  const files = { 'de.md': { base: sampleList, head: adding(german.slice(0, -1)), isTranslation: true } }
  expect((await mended({ head: adding(LINE), files })).texts).toEqual([adding(LINE), adding(german)])
})

test.each([
  ['nothing at fault', { head: adding(LINE) }],
  ['a word of prose beside it', { head: adding(LINE.slice(0, -1)).replace('Tools for', 'Toys for') }],
  ['no description', { head: adding(LINE.replace(/ - .*/, '')) }],
  [
    'http, where https does not answer',
    { head: adding(HOSTED.replace('https', 'http')), sites: { [SITE]: { outcome: 'dead', redirects: [] } } },
  ],
  [
    'its section gone',
    { head: adding(LINE), tip: sampleList.replace(/## Irrigation[^]*?(?=## Planning)/, '') },
  ],
  [
    'its neighbours in another section now',
    { head: adding(LINE), tip: adding(FOG).replace('## Irrigation', '## Offers') },
  ],
  [
    'a removal of an entry that was edited since',
    { head: sampleList.replace(/- \[Dew.*\n/, ''), tip: sampleList.replace('beds', 'rows') },
  ],
  [
    'a new parent that would leave its new child to a neighbour',
    {
      base: FAMILY,
      head: adding(`${entryLine('Zinnia')}\n  ${entryLine('Mist')}`, '[Fog]', FAMILY),
      rules: NESTED,
    },
  ],
  [
    'its sibling under another parent now',
    {
      base: FAMILY,
      head: adding(`  ${entryLine('Mist')}`, '[Fog]', FAMILY),
      tip: adding(`  ${FOG}`, '[Trickle]'),
      rules: NESTED,
    },
  ],
  [
    'a tracking parameter beside a removal',
    { head: adding(LINE.replace(') - ', '?utm_source=me) - ')).replace(/- \[Alm.*\n/, '') },
  ],
  [
    'a tracking parameter beside prose',
    { head: adding(LINE.replace(') - ', '?utm_source=me) - ')).replace('Tools for', 'Toys for') },
  ],
  [
    'a parameter that the policy allows',
    {
      head: adding(LINE.replace(') - ', '?utm_source=me) - ')),
      rules: { links: { 'allow-parameters': ['utm_source'] } },
    },
  ],
  [
    'a new name that would bring a hold',
    {
      head: adding(LINE),
      repositories: { 'seedlings/dripline': { name: 'weeds/drip' }, 'weeds/drip': { isArchived: true } },
    },
  ],
  ['an entry in a code block', { head: adding(LINE.slice(0, -1), '- [Name]') }],
  ['a parameter that may select content', { head: adding(LINE.replace(') - ', '?ref=stable) - ')) }],
  ['an emoji code behind the name', { head: adding(LINE.replace(') - ', ') :star: - ')) }],
  ['a minus sign behind the name', { head: adding(LINE.replace(' - Waters', ' −40 °C waters')) }],
  ['a name that ends in an exclamation mark', { head: adding(LINE.replace('slowly.', 'for Joomla!')) }],
  [
    'a child that would leave its parent',
    { base: FAMILY, head: adding(`  *${LINE.slice(1)}`, '[Fog]', FAMILY) },
  ],
  [
    'both its neighbours moved to another section',
    {
      head: adding(LINE.slice(0, -1)),
      tip: sampleList.replace(/(- \[Dew.*\n- \[Hose.*\n)([^]*)(?=## Contributing)/, '$2## Abandoned\n\n$1\n'),
    },
  ],
])('mends nothing with %s', async (_what, given) => {
  expect((await mended(given)).mended).toBeUndefined()
})

test('the mended list is judged by every rule', async () => {
  const tip = adding(LINE.replace('Dripline]', 'Drip]'))
  expect(await mended({ head: adding(LINE), tip })).toMatchObject({ verdict: 'close', mended: ['conflict'] })
})

test('whatever the tip has gained, a repair adds the entry alone, in its section', async () => {
  const anchor = fc.constantFrom('[Dewpoint]', '[Hosepipe]', '[Trickle]', '[Almanac]', '[Rotate]')
  const line = fc.constantFrom(
    LINE.slice(0, -1),
    `${LINE} `,
    LINE.replace(' - ', ' — '),
    LINE.replace('-', '+'),
    `\n${LINE}`,
    LINE,
  )
  let repairs = 0
  const property = fc.asyncProperty(
    anchor,
    line,
    fc.array(anchor, { maxLength: 3 }),
    fc.boolean(),
    async (own, text, others, isOrdered) => {
      const tip = others.reduce((list, other, at) => adding(entryLine(`Weed ${at}`), other, list), sampleList)
      const head = adding(text, own)
      const { verdict, texts } = await mended({ head, tip, rules: { order: isOrdered } })
      expect(verdict).toBe('merge')
      if (!texts) return
      repairs++
      const sectionIn = (list) =>
        list
          .slice(0, list.indexOf('[Dripline]'))
          .match(/^## .*/gm)
          .at(-1)
      expect([texts[0].replace(`${LINE}\n`, ''), sectionIn(texts[0])]).toEqual([tip, sectionIn(head)])
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 150 })
  expect(repairs).toBeGreaterThan(100)
})
