// What the manual links to exists, and its examples of a policy parse.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { loadPolicy } from '../src/policy/load.js'

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
]

const tokensOf = (path) => new MarkdownIt({ html: true }).parse(readFileSync(path, 'utf8'), {})

/** As GitHub makes them. */
const anchorsOf = (path) =>
  tokensOf(path)
    .filter((_token, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )

function leadsNowhere(page, link) {
  const [file, anchor] = link.split('#')
  const target = file ? join(dirname(page), file) : page
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? [])
  expect(links.filter((link) => !URL.canParse(link) && leadsNowhere(page, link))).toEqual([])
})

const policies = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter(({ type, info, content }) => type === 'fence' && info === 'yaml' && !/^jobs:/m.test(content))
    .map(({ content, map }) => [`${page}:${map[0] + 1}`, content]),
)

test.each(policies)('the policy at %s is valid', async (path, text) => {
  await expect(loadPolicy({ path, bytes: Buffer.from(text) })).resolves.toBeDefined()
})
