import { expect, test } from 'vitest'
import { pairsOfOneProject } from '../../../rules/duplicate/pairs.js'
import { MarkdownDocument } from '../../../src/list/formats/markdown/document.js'

const [REPOSITORY, SITE] = ['https://github.com/a/hoe', 'https://hoe.example.com']
const HOE = `[Hoe](${REPOSITORY})`
const todayOf = (id) => (id.path === 'old/hoe' ? { ...id, path: 'A/Hoe' } : undefined)

test.each([
  ['two spellings', [HOE, '[B](http://github.com/A/hoe.git)'], ['Hoe B']],
  ['an old name', ['[B](https://github.com/old/hoe)', HOE], ['B Hoe']],
  ['three of one', [HOE, `[B](${REPOSITORY})`, `[C](${REPOSITORY})`], ['Hoe B', 'Hoe C']],
  [
    'a site and a repository, both twice',
    Array(2).fill(`[B](${SITE}) - Digs. [GitHub](${REPOSITORY})`),
    ['B B'],
  ],
  ['one entry that links twice', [`${HOE} - Digs. [GitHub](${REPOSITORY})`], []],
  ['a mention', [HOE, `[B](${SITE}) - Like [it](${REPOSITORY}), but wider.`], []],
  ['two folders', [`[B](${REPOSITORY}/tree/main/b)`, `[C](${REPOSITORY}/tree/main/c)`], []],
  ['a namesake', [HOE, `[Hoe](${SITE})`], []],
  ['one author', ['a', 'b'].map((name) => `[${name}](${SITE}/${name}) [Sam](${SITE}/sam) - Digs.`), []],
])('%s', (_name, lines, expected) => {
  const { entries } = new MarkdownDocument(lines.map((line) => `- ${line}\n`).join(''))
  const pairs = pairsOfOneProject(entries, todayOf)
  expect(pairs.map(({ first, second }) => `${first.name} ${second.name}`)).toEqual(expected)
})
