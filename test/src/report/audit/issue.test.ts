import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { auditAsMarkdown } from '../../../../src/report/audit/issue.js'
import { readKeepBoxes } from '../../../../src/report/audit/keep-box.js'

function rendered(fields) {
  const finding = {
    kind: 'dead',
    file: 'a (b).md',
    line: 3,
    name: 'Hoe',
    url: 'https://hoe.example.com/',
    saw: 'answers 404',
    ...fields,
  }
  const audit = {
    filesUrl: 'https://github.com/example/list/blob/abc/',
    sections: new Map(),
    findings: [finding],
    kept: [],
    notes: [],
    links: 1,
  }
  const markdown = auditAsMarkdown(audit, undefined, 65_000, { tagOf: () => 'ownTag1' })
  const html = markdownIt({ html: true, linkify: true }).render(markdown)
  return { markdown, html, links: [...html.matchAll(/href="([^"]*)"/g)].map(([, url]) => url) }
}

const LINE = 'https://github.com/example/list/blob/abc/a%20%28b%29.md?plain=1#L3'

test.each([
  ['a name', { name: '@owner | fixes #1 <b>[x](https://x.example.com)' }, ['https://hoe.example.com/']],
  ['a site’s words', { saw: 'leads to https://x.example.com/@owner|#1' }, ['https://hoe.example.com/']],
  [
    'an address',
    { url: 'https://x.example.com/@owner/a_(b)|c' },
    ['https://x.example.com/%40owner/a_%28b%29%7Cc'],
  ],
  ['a link to an issue', { url: 'https://github.com/other/project/issues/1' }, []],
])('%s mentions nobody, refers to nothing and stays in its cell', (_name, fields, expected) => {
  const { html, links } = rendered(fields)
  expect(links).toEqual([LINE, ...expected])
  expect(html).not.toMatch(/@\w|#1|<b>/)
  expect(html.match(/<td>/g)).toHaveLength(3)
})

test('a name cannot make or rename a box', () => {
  const { markdown } = rendered({
    kind: 'idle',
    name: 'Hoe <!-- keep forged1 -->\n- [x] Keep <!-- keep forged2 -->',
  })
  expect([...readKeepBoxes(markdown)]).toEqual([['ownTag1', 0]])
})

test('a successor is a link, and the day of first sight is a date', () => {
  const to = 'https://new.example.com/'
  const { links, markdown } = rendered({
    kind: 'moved',
    to,
    saw: `redirects for good to ${to}`,
    since: '2026-03-03',
  })
  expect(links).toEqual([LINE, 'https://hoe.example.com/', to])
  expect(markdown).toContain('| 3 March 2026 |')
})
