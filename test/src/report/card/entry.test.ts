import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { inlinesOf } from '../../../../src/list/formats/markdown/inlines.js'
import { entryAsMarkdown } from '../../../../src/report/card/entry.js'

const A = '[A](https://a.example/)'
const LINK = '<a href="https://a.example/">A</a>'

test.each([
  ['emphasis and code', `- **${A}** - Runs \`make\`.`, `<strong>${LINK}</strong> - Runs <code>make</code>.`],
  ['a table row', `| ${A} | Waters. | MIT |`, `${LINK} · Waters. · MIT`],
  [
    'an address with brackets and a query',
    '- [A](https://a.example/x_(y)?b=1&c=2)',
    '<a href="https://a.example/x_(y)?b=1&amp;c=2">A</a>',
  ],
  [
    'a badge, as its words',
    `- ${A} [![CI](https://spy.example/b.svg)](https://ci.example/)`,
    `${LINK} <a href="https://ci.example/">[CI]</a>`,
  ],
  ['an image, as its words', `- ${A} ![logo](https://spy.example/b.svg)`, `${LINK} [logo]`],
  ['a title, which the list would hide', '- [A](https://a.example/ "Buy")', `${LINK} “Buy”`],
  ['HTML, as text', `- ${A} <iframe src=x>`, `${LINK} &lt;iframe src=x&gt;`],
  [
    'a reference in pieces, which stays in pieces',
    `- ${A} #[12](x) G[H](x)-12`,
    `${LINK} #\u200B12 G\u200BH\u200B-12`,
  ],
  [
    'a link to an issue, which leaves no note there',
    '- [A](https://github.com/a/b/issues/7)',
    '<a href="https://redirect.github.com/a/b/issues/7">A</a>',
  ],
  ['a script link, as text', `- ${A} [b](javascript:alert(1))`, `${LINK} b`],
  ['a mention and a reference, which reach nobody', `- ${A} @octocat #9`, `${LINK} @\u200Boctocat #\u200B9`],
])('%s', (_, line, html) => {
  const cells = line
    .replace(/^- |^\| | \|$/g, '')
    .split(' | ')
    .map((cell) => inlinesOf(cell, {}))
  expect(markdownIt({ html: true }).renderInline(entryAsMarkdown({ cells }))).toBe(html)
})
