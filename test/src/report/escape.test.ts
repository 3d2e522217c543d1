import fc from 'fast-check'
import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { inert } from '../../../src/jobs/merge/commit-message.js'
import { codeBlock, forJson, forLog, forMarkdown } from '../../../src/report/escape.js'

const PIECES = [
  ...[
    '::',
    ':',
    'error',
    '##[',
    '#',
    '#7',
    'GH-7',
    '@',
    'octocat',
    '[',
    ']',
    '(',
    ')',
    '<',
    '>',
    '<!--',
    '&lt;',
    '&',
    '|',
    '\\',
  ],
  ...[
    '`',
    '```',
    '~~~',
    '*',
    '_',
    '-',
    '1.',
    '=',
    '!',
    ' ',
    '    ',
    '\n',
    '\r',
    '\t',
    '\u001b[2K',
    '\u202e',
    '\u2028',
    '\u0085',
  ],
  ...[
    'https://a.example.com',
    'www.example.com',
    'Fixes ',
    'skip ci',
    'ci skip',
    'no ci',
    'skip-checks: true',
    '＃',
    '［',
  ],
]
const hostile = fc
  .array(
    fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 8 },
  )
  .map((pieces) => pieces.join(''))
const forAll = (check) => fc.assert(fc.property(hostile, check), { seed: 5, numRuns: 1000 })
const markdown = markdownIt({ html: true, linkify: true })

test('in the log, text is one line with no command and no terminal control', () => {
  forAll((text) => void expect(forLog(text)).not.toMatch(/^\s*::|##\[|[\p{Cc}\u2028\u202e]/u))
})

test('in Markdown, text renders as one paragraph of text that mentions and refers to nothing', () => {
  forAll((text) => {
    const [, inner = ''] =
      /^(?:<p>([^<]*)<\/p>\n)?$/.exec(markdown.render(forMarkdown(text))) ?? expect.fail(text)
    expect(inner).not.toMatch(/@\w|#\d|\bgh-\d/i)
  })
})

test('in a table, text stays in its cell', () => {
  forAll(
    (text) =>
      void expect(markdown.render(`| a | b |\n|-|-|\n| ${forMarkdown(text)} | end |`)).toContain(
        '<td>end</td>',
      ),
  )
})

test('in a code block, text cannot get out', () => {
  forAll(
    (text) =>
      void expect(markdown.render(`${codeBlock(text)}\n\nend`)).toMatch(
        /^<pre><code>[^<]*<\/code><\/pre>\n<p>end<\/p>\n$/,
      ),
  )
})

test('in JSON, text keeps its value and holds no command', () => {
  forAll((text) => {
    expect(JSON.parse(forJson({ text }))).toEqual({ text })
    expect(forJson({ text })).not.toMatch(/^\s*::|##\[/m)
  })
})

test('in a commit, a name closes nothing, mentions nobody and skips no CI, even between brackets', () => {
  forAll(
    (text) =>
      void expect(`[${inert(text)}]`).not.toMatch(/#\d|\bgh-\d|@|:|[\r\n]|\[(?:skip ci|ci skip|no ci)\]/i),
  )
})

test('ordinary text stays readable', () => {
  expect(['Node.js', 'C++', 'F# Charts', 'owner/repo', 'Données (行情)'].map(inert)).toEqual([
    'Node.js',
    'C++',
    'F# Charts',
    'owner/repo',
    'Données (行情)',
  ])
  expect(markdown.renderInline(forMarkdown('a_b [c](d) 1 < 2'))).toBe('a_b [c](d) 1 &lt; 2')
  expect(forLog('- [A](https://a.example.com) - std::io.')).toBe('- [A](https://a.example.com) - std::io.')
})
