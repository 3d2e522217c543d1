import { expect, test } from 'vitest'
import { ownUrls } from '../../../../../rules/model/entry.js'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'

const [SITE, REPOSITORY] = ['https://dripline.example.com/', 'https://github.com/seedlings/dripline']
const OLDER = `| [Awl](${SITE}) | Pierces leather | Closed |\n`

test.each([
  ['its title', 'Description', '', `Find the source at [GitHub.com](${REPOSITORY})`],
  ['the other rows', 'Use', OLDER.repeat(2), `Find the source at [GitHub.com](${REPOSITORY})`],
  ['the words outside links', 'Use', '', `[seedlings/dripline](${REPOSITORY})`],
])('the column of descriptions is known by %s', (_how, title, rows, source) => {
  const table = `| Tool | ${title} | Source |\n|-|-|-|\n${rows}| [Dripline](${SITE}) | Drips | ${source} |\n`
  const entry = new MarkdownDocument(table).entries.at(-1).read()
  expect([entry.description, ownUrls(entry)]).toEqual(['Drips', [SITE, REPOSITORY]])
})
