// The files that are made from the definitions. `npm run generate` writes them, and a test fails on drift.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import * as z from 'zod'
import { RULES } from '../rules/index.js'
import { policyFileSchema, settings } from '../src/policy/schema.js'

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8')
const code = (text) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``)
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
const table = (head, rows) => [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n')
const show = (value) =>
  Array.isArray(value)
    ? `[${value.map(show).join(', ')}]`
    : /^[\w.-]*\w$/.test(value)
      ? `${value}`
      : JSON.stringify(value)

function keyRows(jsonSchema, prefix = '') {
  return Object.entries(jsonSchema.properties ?? {}).flatMap(([key, property]) => {
    if (property.properties) return keyRows(property, `${prefix}${key}.`)
    const words = property.enum ? ` One of ${property.enum.map(code).join(', ')}.` : ''
    return [
      [
        code(prefix + key),
        'default' in property ? code(show(property.default)) : 'none',
        `${property.description}${words}`,
      ],
    ]
  })
}

function keyTable(schema) {
  const rows = keyRows(z.toJSONSchema(schema, { io: 'input' }))
  return rows.length > 0 ? table(['Key', 'Default', 'Meaning'], rows) : ''
}

function ruleBlock(rule) {
  const state = { always: 'Always on', 'by default': 'On by default', 'on request': 'Off by default' }[
    rule.enabled
  ]
  const requires = rule.requires(rule.options.parse({}))
  return [`${state}. Requires: ${rule.id === 'format' ? code(requires) : requires}.`, keyTable(rule.options)]
    .join('\n\n')
    .trim()
}

function blocks() {
  const { inputs, outputs } = parse(read('action.yml'))
  const inputRow = ([name, input]) => [
    code(name),
    input.default ? code(input.default) : '',
    input.description,
  ]
  const { list, translations, generated, data, ...groups } = settings.shape
  return {
    inputs: table(['Input', 'Default', 'Meaning'], Object.entries(inputs).map(inputRow)),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
    ),
    'review workflow': `\`\`\`yaml\n${read('examples/review.yml')}\`\`\``,
    'policy list': keyTable(z.object({ list, translations, generated })),
    'policy data': keyTable(data.unwrap()),
    ...Object.fromEntries(Object.entries(groups).map(([name, group]) => [`policy ${name}`, keyTable(group)])),
    ...Object.fromEntries(RULES.map((rule) => [`rule ${rule.id}`, ruleBlock(rule)])),
  }
}

const PAGES = [
  'README.md',
  'docs/action.md',
  'docs/policy.md',
  'docs/data.md',
  'docs/rules.md',
  'docs/review.md',
  'docs/local.md',
]
const BLOCK = /(<!-- generated: ([\w -]+) -->\n)[^]*?(<!-- end -->)/g

/** Each file's path, and the text that it should have. */
export function generatedFiles() {
  const unused = blocks()
  const fill = (_block, opening, name, closing) => {
    const text = unused[name]
    if (text === undefined) throw new Error(`Nothing generates the block "${name}", or it appears twice.`)
    unused[name] = undefined
    return `${opening}${text}\n${closing}`
  }
  const pages = PAGES.map((path) => [path, read(path).replace(BLOCK, fill)])
  const missing = Object.keys(unused).filter((name) => unused[name] !== undefined)
  if (missing.length > 0) throw new Error(`No page has a block "<!-- generated: ${missing[0]} -->". Add one.`)
  const schema = {
    title: 'Listkeeper policy',
    ...z.toJSONSchema(policyFileSchema(), { io: 'input', target: 'draft-7' }),
  }
  return Object.fromEntries([...pages, ['listkeeper.schema.json', `${JSON.stringify(schema, null, 2)}\n`]])
}
