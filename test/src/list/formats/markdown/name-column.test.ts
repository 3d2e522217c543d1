import { expect, test } from 'vitest'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'

const NAMES = ['Awl', 'Barrow', 'Cloche']

function tableOf(head, rowOf, names = NAMES) {
  const rows = names.map((name) => rowOf(name, `https://example.com/${name}`))
  return new MarkdownDocument(['## Tools', '', head, head.replace(/[^|]/g, '-'), ...rows].join('\n'))
}

test.each([
  ['| Name | Use | Site |', (name, url) => `| **${name}** | Helps the ${name} | [Link](${url}) |`],
  ['| Year | Title | Paper |', (name, url) => `| 2020 | ${name} | [[pdf]](${url}) |`],
  ['| Site | Name | Use |', (name, url) => `| [Zur Seite](${url}) | ${name} | Helps |`],
  ['| What | Where |', (name, url) => `| ${name} | ${url} |`],
  ['| Kind | Name |', (name, url) => `| For ${name} | [${name}](${url}) |`],
])('knows the names under %s', (head, rowOf) => {
  expect(tableOf(head, rowOf).entries.map(({ name }) => name)).toEqual(NAMES)
})

test('a project may be called Go', () => {
  const { entries } = tableOf('| Tool | Use |', (name, url) => `| [${name}](${url}) | Compiles |`, ['Go'])
  expect(entries[0].name).toBe('Go')
})
