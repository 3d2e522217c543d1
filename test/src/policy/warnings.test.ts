import { expect, test } from 'vitest'
import { MarkdownDocument } from '../../../src/list/formats/markdown/document.js'
import { loadPolicy } from '../../../src/policy/load.js'
import { asNote, warningsOf } from '../../../src/policy/warnings.js'
import { judge } from '../../support/judge.js'

const load = (text) => loadPolicy({ path: 'policy.yml', bytes: Buffer.from(text) })
const FILES = { 'README.md': '# List\n## :moneybag: Paid tools\n', 'more/books.md': '## Novels\n' }
const AROUND = {
  listPaths: [...Object.keys(FILES), 'README.de.md'],
  list: {
    headings: Object.entries(FILES).flatMap(([path, text]) => new MarkdownDocument(text, path).headings),
  },
  templates: ['- [ ] I read the **guide**\n'],
}

test.each([
  ['sections: { paid tools: { needs-person: true }, Novels: {} }', []],
  ['extends: awesome-quant', []],
  ['sections: { Paid: { rules: { order: off } } }', [['noSuchHeading', false]]],
  ['sections: { Paid: { needs-person: false } }', [['noSuchHeading', false]]],
  ['sections: { Paid: { needs-person: true } }', [['noSuchHeading', true]]],
  ['sections: { Paid: { rules: { section: { needs-person: true } } } }', [['noSuchHeading', true]]],
  ['files: { "more/*": { sections: { Novels: {} } }, README.de.md: { sections: { Novels: {} } } }', []],
  ['files: { README.md: { sections: { Novels: { needs-person: true } } } }', [['noSuchHeading', true]]],
  ['files: { "less/*": { rules: { order: on } } }', [['noSuchFile', false]]],
  ['files: { paid.md: { needs-person: true } }', [['noSuchFile', true]]],
  ['rules: { format: { badges: [img.example.com, "https://example.com"] } }', [['noHost', false]]],
  ['sections: { Novels: { rules: { links: { shorteners: [www.example.com] } } } }', [['noHost', false]]],
  ['rules: { format: { trailing-links: [Docs, " "], name-links: any } }', [['blankLabel', false]]],
  ['rules: { description: { must-tick: [the guide], must-not-tick: [a bot] } }', [['noSuchBox', false]]],
])('%s', async (text, expected) => {
  expect(warningsOf(await load(text), AROUND).map(({ code, holds }) => [code, holds])).toEqual(expected)
})

test('a note names the nearest heading', async () => {
  expect(warningsOf(await load('sections: { Novls: {} }'), AROUND).map(asNote)).toEqual([
    'Warning: the policy’s section “Novls” fits no heading of the list. Spell it as the heading reads, or take it out. The nearest is “Novels”.',
  ])
})

test.each(['on', 'off'])(
  'a lost section that needs a person holds every entry, with `section` %s',
  async (state) => {
    const policy = await load(`rules: { section: ${state} }\nsections: { Watering: { needs-person: true } }`)
    const { verdict, ledger } = await judge({ policy })
    expect([verdict, ledger.find(({ id }) => id === 'section').saw]).toEqual([
      'human',
      'the policy’s section “Watering”, which it keeps for a person, fits no heading of the list',
    ])
  },
)

test.each([
  'sections: { Watering: { rules: { order: on } } }',
  'sections: { Sensors: { needs-person: true } }',
])('this holds nothing elsewhere: %s', async (text) => {
  expect((await judge({ policy: await load(text) })).verdict).toBe('merge')
})
