import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { loadPolicy } from '../../../src/policy/load.js'
import { PRESET_NAMES } from '../../../src/policy/presets.js'
import { judge, LINE, REPOSITORY, SITE } from '../../support/judge.js'

const load = (text) => loadPolicy({ path: 'policy.yml', bytes: Buffer.from(text) })
const inForce = (policy, headings = []) =>
  Object.fromEntries(policy.rulesUnder(headings).map(({ rule, on, options }) => [rule.id, on && options]))
const resolved = (policy) => ({ list: policy.list, merge: policy.merge, rules: inForce(policy) })

describe('a file as people save it', () => {
  const CLEAN =
    'extends: strict\nrules:\n  links: off\n  order: { by: bottom }\nmerge:\n  hold-labels: [On]\n'
  const utf16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le')

  test.each([
    ['CRLF and a byte order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', utf16],
    ['UTF-16, big end first', Buffer.from(utf16).swap16()],
    [
      'other letter case',
      CLEAN.replace(/extends|strict|rules|links|off|bottom|hold/g, (word) => word.toUpperCase()),
    ],
    ['false for off', CLEAN.replace('off', 'false')],
    ['groups left empty', `---\n${CLEAN}  dispatch:\nsections:\n  # None yet.\n`],
  ])('%s', async (_name, text) => {
    expect(resolved(await load(text))).toEqual(resolved(await load(CLEAN)))
  })
})

test.each(['', '# Nothing yet.\n', 'extends: default', readFileSync('rules/presets/default.yml', 'utf8')])(
  'says the same as no file: %#',
  async (text) => {
    expect(resolved(await load(text))).toEqual(resolved(await loadPolicy(undefined)))
  },
)

test('options turn a rule on, and add to those of the preset', async () => {
  const rules = inForce(
    await load(
      'extends: awesome-go\nrules:\n  standing: { min-stars: 5, files: [a] }\n  links: {}\n  order: on\n  wording: off',
    ),
  )
  expect(rules).toMatchObject({
    standing: { 'min-stars': 5, 'min-age-days': 150, files: ['a'] },
    links: {},
    order: { by: 'alphabetical' },
    wording: false,
  })
})

test('a section overrides the list, and an inner section an outer', async () => {
  const policy = await load(`
rules: { activity: { max-idle-days: 10 } }
sections:
  Inner: { rules: { activity: { max-idle-days: 30 } } }
  Books & Papers: { rules: { activity: { max-idle-days: 20 }, format: off } }
`)
  expect(inForce(policy, ['Other'])).toMatchObject({ activity: { 'max-idle-days': 10 }, format: {} })
  expect(inForce(policy, ['📚 books & papers', 'Other'])).toMatchObject({
    activity: { 'max-idle-days': 20 },
    format: false,
  })
  expect(inForce(policy, ['Books & Papers', 'Inner'])).toMatchObject({
    activity: { 'max-idle-days': 30 },
    format: false,
  })
})

test.each([
  [
    'rules:\n  activity:\n    max-idle-dayz: 3',
    'line 3: `max-idle-dayz` is not a key of `rules.activity`. The nearest valid key is `max-idle-days`.',
  ],
  ['\nrule: {}', 'line 2: `rule` is not a key of the policy. The nearest valid key is `rules`.'],
  [
    'sections:\n  Books:\n    rules:\n      formt: off',
    'line 4: `formt` is not a key of `sections.Books.rules`. The nearest valid key is `format`.',
  ],
  [
    'rules:\n  format:\n    columns:\n      - name: A\n      - name: B\n        value: [x]',
    'line 6: `value` is not a key of `rules.format.columns.1`. The nearest valid key is `values`.',
  ],
  ['rules:\n  files: { a: 1 }', 'line 2: `a` is not a key of `rules.files`. It takes no options.'],
  ['rules: {}\nRules: {}', '`Rules` is not a key of the policy.'],
  ['rules:\n  files: off', 'line 2: `rules.files` cannot be turned off.'],
  [
    'sections:\n  A:\n    rules: { single-entry: false }',
    'line 3: `sections.A.rules.single-entry` cannot be turned off.',
  ],
  ['rules:\n  order:', 'line 2: `rules.order` is empty. Write `on`, `off` or keys with values.'],
  [
    'rules:\n  order: { by: size }',
    'line 2: `rules.order.by` is `"size"`. Write `alphabetical` or `bottom`.',
  ],
  [
    'rules:\n  activity: { max-idle-days: soon }',
    'line 2: `rules.activity.max-idle-days` is `"soon"`. Write a whole number.',
  ],
  [
    'rules:\n  activity: { max-idle-days: 0 }',
    'line 2: `rules.activity.max-idle-days` is not valid (Too small',
  ],
  ['rules:\n  format: { separator: "a - " }', 'expected dashes, a colon or a bar'],
  ['rules:\n  format: { separator: " - a" }', 'expected dashes, a colon or a bar'],
  ['rules:\n  wording: { words: ["!"] }', 'expected a word'],
  [
    'rules:\n  format: { layout: table }',
    'line 2: in `rules.format`, a table needs `columns`, exactly one of them with `holds: name`.',
  ],
  [
    'sections:\n  A:\n    rules:\n      format: { layout: table, columns: [{ name: B }] }',
    'line 4: in `sections.A.rules.format`, a table needs',
  ],
  [
    'merge:\n  title: Add {nme}',
    'line 2: `merge.title` is not valid (expected one line, with no placeholder but',
  ],
  ['merge:\n  dispatch: build.yml', 'line 2: `merge.dispatch` is `"build.yml"`. Write a list.'],
  ['extends: awsome', 'line 1: `extends` is `"awsome"`. Write `default`, `strict`'],
  ['- a', 'line 1: the policy is `["a"]`. Write keys with values.'],
  ['rules:\n\tlinks: on', 'line 2: this is not valid YAML'],
  ['list: a\nlist: b', 'line 2: this is not valid YAML'],
  ['rules:\n  format:\n    bullet: *', 'not valid YAML'],
])('refuses %j', async (text, message) => {
  await expect(load(text)).rejects.toThrow(/^policy\.yml/)
  await expect(load(text)).rejects.toThrow(message)
})

describe('presets', () => {
  const repositories = { 'seedlings/dripline': { tags: ['v1.0.0'], files: ['go.mod'] } }
  const bullets = (bullet) => `## Tools\n\n${bullet} [Awl](https://awl.example.com) - Pierces.\n`
  const TABLE =
    '## Tools\n\nA | B | C | D | E\n-|-|-|-|-\n| [Awl](https://awl.example.com) | Pierces | No | Yes | No |\n'
  const ROW = `| [Dripline](${SITE}) | Waters | \`apiKey\` | Yes | Unknown |`
  const CRATE = `* [seedlings/dripline](${REPOSITORY}) [[drip](https://crates.io/crates/drip)] - Waters`
  const EXAMPLES = {
    default: [bullets('-'), LINE, LINE.slice(0, -1)],
    strict: [bullets('-'), LINE, LINE.replace('Waters', 'Ultimate')],
    awesome: [
      `${bullets('-')}\t- [Adze](https://adze.example.com) - Hews.\n`,
      `\t${LINE}`,
      LINE.replace('Waters', 'waters'),
    ],
    'awesome-quant': [bullets('-'), `${LINE.replace(' - W', ' - `Go` - W')} [PyPI](${SITE})`, LINE],
    'awesome-go': [bullets('-'), LINE.replace('[Dripline]', '[awl]'), LINE.replace('[Dripline]', '[Adze]')],
    'awesome-rust': [bullets('*'), CRATE, CRATE.replace('crates.io', 'example.com')],
    'public-apis': [TABLE, ROW, ROW.replace('Waters', 'Waters.')],
  }

  test.each(PRESET_NAMES)('%s takes its own shape, and holds a slip', async (name) => {
    const [list, good, bad] = EXAMPLES[name]
    const given = {
      list,
      anchor: list.includes('[Adze]') ? '[Adze]' : '[Awl]',
      repositories,
      policy: await load(`extends: ${name}`),
    }
    expect((await judge({ ...given, line: good })).verdict).toBe('merge')
    expect((await judge({ ...given, line: bad })).verdict).toBe('rework')
  })
})
