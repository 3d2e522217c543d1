// Each format reads what another parser reads, and knows where each value stands.
import fc from 'fast-check'
import Papa from 'papaparse'
import { stringify as writeToml } from 'smol-toml'
import { getStaticTOMLValue, parseTOML } from 'toml-eslint-parser'
import { expect, test } from 'vitest'
import { parse as parseYaml, stringify as writeYaml } from 'yaml'
import { readTree } from '../../../../src/list/data/read-tree.js'
import { plainOf } from '../../../../src/list/data/tree.js'
import { scalarsIn } from '../../../../src/list/data/values.js'
import { dataSyntaxOf } from '../../../../src/list/formats.js'

const RUNS = { seed: 24, numRuns: 300 }
const PIECES = [
  ...'ab ,:#-"\'\\[]{}&*!|>%@`=?é😀\n',
  ': ',
  ' #',
  'no',
  'null',
  '1.5',
  '2026-01-01',
  '"""',
  '---',
]
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''))
const key = fc.oneof(
  fc.constantFrom('name', 'url', 'a.b', 'x y'),
  text.filter((each) => each.trim() !== ''),
)
const mapOf = (value) => fc.dictionary(key, value, { maxKeys: 4, noNullPrototype: true })
const { tree: values } = fc.letrec((tie) => ({
  tree: mapOf(tie('value')),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.integer(), fc.boolean()),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(tie('tree'), { maxLength: 3 }),
    tie('tree'),
  ),
}))
const yamlStyle = fc.record({
  collectionStyle: fc.constantFrom('any', 'flow'),
  defaultStringType: fc.constantFrom(
    'PLAIN',
    'QUOTE_SINGLE',
    'QUOTE_DOUBLE',
    'BLOCK_FOLDED',
    'BLOCK_LITERAL',
  ),
  defaultKeyType: fc.constant('PLAIN'),
  indent: fc.constantFrom(2, 4),
  indentSeq: fc.boolean(),
  directives: fc.boolean(),
})
const readToml = (written) => getStaticTOMLValue(parseTOML(written))
const readCsv = (written) => Papa.parse(written, { header: true, delimiter: ',', skipEmptyLines: true }).data

const FORMATS = [
  [
    'yml',
    fc.tuple(values, yamlStyle).map(([value, style]) => writeYaml(value, style)),
    parseYaml,
    (source) => `k: ${source}\n`,
  ],
  [
    'json',
    fc.tuple(values, fc.nat(3)).map(([value, indent]) => JSON.stringify(value, null, indent)),
    JSON.parse,
    (source) => `{"k":${source}}`,
  ],
  ['toml', values.map((value) => `${writeToml(value)}\n`), readToml, (source) => `k = ${source}\n`],
  [
    'csv',
    fc
      .tuple(fc.array(fc.record({ a: text, b: text }), { minLength: 1 }), fc.boolean())
      .map(([rows, quotes]) => Papa.unparse(rows, { quotes, newline: '\n' })),
    readCsv,
    (source) => `j,k\nx,${source}\n`,
  ],
]

test.each(FORMATS)('%s: the values and their ranges', async (ending, written, read, alone) => {
  const syntax = await dataSyntaxOf(`list.${ending}`)
  const check = (text) => {
    const { root } = readTree(text, syntax)
    expect(plainOf(root)).toEqual(read(text))
    for (const { start, end, value } of scalarsIn(root)) {
      const source = text.slice(start, end)
      // The header of a block says how many line breaks behind it count.
      if (ending === 'yml' && /^[|>]/.test(source))
        expect(source.split(/\s+/).slice(1).join('')).toBe(String(value).replace(/\s/g, ''))
      else expect([read(alone(source))].flat()[0].k).toEqual(value)
    }
  }
  fc.assert(fc.property(written, check), RUNS)
})

test.each(FORMATS)(
  '%s: a text is spelt so that others read it back',
  async (ending, _written, read, alone) => {
    const syntax = await dataSyntaxOf(`list.${ending}`)
    const check = (value, source) => {
      const spelt = syntax.spell(value, { source, node: { kind: 'scalar', value: 'x', start: 0, end: 0 } })
      expect([read(alone(spelt))].flat()[0].k).toBe(value)
      if (ending === 'yml') expect(parseYaml(alone(spelt), { version: '1.1' }).k).toBe(value)
    }
    fc.assert(fc.property(text, fc.constantFrom('x', '"x"', "'x'", '>-\n  x'), check), RUNS)
  },
)

test.each([
  [
    'yml',
    'base: &b {x: 1, y: [a, k: v, ], z: }\nmore:\n  <<: *b\n  x: 2\n? long\n: - - u\n  -\n',
    (text) => parseYaml(text, { merge: true }),
  ],
  ['yml', '%YAML 1.2\n--- # head\n- !!str 12\n- &a\n  k: "x" # y\n- *a\n...\n', parseYaml],
  [
    'toml',
    'a.b = 1\n"q.r" = [ {x.y = """t\n""u"""" }, \'\'\'v\'\'\', ] # c\n[[t]]\n[t.u]\nv = 0x10\n[w]\n[[t]]\n[[t.s]]\nn = -inf\n',
    readToml,
  ],
])('%s: what no writer makes, %j', async (ending, text, read) => {
  const { root } = readTree(text, await dataSyntaxOf(`list.${ending}`))
  expect(plainOf(root)).toEqual(read(text))
})
