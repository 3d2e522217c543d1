// What the rules saw of a line that may merge, against what GitHub's renderer makes of it. `npm run fuzz` is the long run.
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { faultsOf } from '../../../../../rules/format/faults.js'
import { shape } from '../../../../../rules/format/shape.js'
import { flatten } from '../../../../../rules/model/inline.js'
import { readFileChange } from '../../../../../src/list/file-change.js'
import { markdown } from '../../../../../src/list/formats/markdown/format.js'
import { MarkdownDocument } from '../../../../../src/list/formats/markdown/document.js'
import { ambiguityIn } from '../../../../../src/list/formats/markdown/one-reading.js'
import { DEFINITIONS, trickyLines } from './tricky-lines.js'

const LINES = Number(process.env.FUZZ_LINES ?? 6000)
const SEED = Number(process.env.FUZZ_SEED ?? 1)
const BATCH = 3000
const EXTENSIONS = ['table', 'autolink', 'strikethrough', 'tasklist', 'footnotes'].flatMap((name) => [
  '-e',
  name,
])
const BETWEEN = 'NEXTCASE'

const COLUMNS = [{ name: 'A', holds: 'name' }, { name: 'B', holds: 'description' }, { name: 'C' }]
const LAYOUTS = {
  bullet: { above: '- First\n', below: '- Last\n', options: {} },
  row: {
    above: '| A | B | C |\n|---|---|---|\n| First | b | c |\n',
    below: '| Last | b | c |\n',
    options: { layout: 'table', columns: COLUMNS },
  },
}
const LOOSEST = {
  'bold-name': 'optional',
  emoji: true,
  'name-links': 'any',
  description: 'optional',
  punctuation: 'optional',
  'trailing-links': 'any',
  'trailing-brackets': true,
  'trailing-tags': true,
  badges: 'any',
  'before-name': ['words', 'tag', 'badge'],
  'dash-after-link': true,
  notes: true,
}

const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#x27;': "'" }
const unescaped = (text) => text.replace(/&(?:amp|lt|gt|quot|#x27);/g, (entity) => ENTITIES[entity])

function cmark(markdown) {
  const options = { input: markdown, maxBuffer: 1 << 28, encoding: 'utf8' }
  return execFileSync('cmark-gfm', [...EXTENSIONS, '--to', 'xml'], options).split(BETWEEN)
}

/** The tree that the HTML is written from. Unlike the HTML, it tells a line's own tags from the renderer's. */
function shownIn(xml) {
  const withoutAltText = xml.replace(/(<image [^>]*[^/]>)[^]*?<\/image>/g, '$1')
  const nodes = withoutAltText.matchAll(
    /<(link|image) destination="([^"]*)"(?: title="([^"]*)")?|<html_(?:inline|block)[^>]*>([^<]*)|<(tasklist|<unknown>|footnote)/g,
  )
  return [...nodes].map(([, kind, url, title, html, other]) =>
    kind ? [kind, unescaped(url), Boolean(title)] : [other ?? 'html', unescaped(html ?? '')],
  )
}

const checkedIn = (entry) =>
  flatten(entry.syntax.parts).flatMap((part) => {
    if (part.html) return [['html', part.html]]
    if ('url' in part) return [[part.kind, part.url, Boolean(part.title)]]
    return part.kind === 'html' ? [['html', part.text]] : []
  })

/** With `format` off, all these lines may merge. Any shape lets through some of them, and no other. */
function mergeable(lines, { above, below }) {
  const tip = `${above}${below}\n${DEFINITIONS}`
  const changeOf = (line) =>
    readFileChange(
      { path: 'README.md', format: markdown },
      { base: tip, tip, head: tip.replace(below, () => `${line}\n${below}`) },
    )
  const { references, readLine } = new MarkdownDocument(tip)
  const placement = { depth: 0, indent: '', columns: COLUMNS.length }
  return lines.flatMap((line) => {
    // To read the whole file takes most of the time, and can only hold more of the lines that open plainly.
    if (/^[-|] \[Name/.test(line)) {
      const placed = { entry: readLine(line), placement }
      return placed.entry && !ambiguityIn(placed, references) ? placed : []
    }
    const { added, unexplained } = changeOf(line)
    return unexplained.length === 0 ? added : []
  })
}

test.each(Object.keys(LAYOUTS))(
  'a %s that may merge shows the links, images and HTML that were checked',
  { timeout: Math.max(120_000, LINES * 10) },
  (form) => {
    const layout = LAYOUTS[form]
    const nextLine = trickyLines(SEED)[form]
    const shapes = {
      strict: shape.parse(layout.options),
      loosest: shape.parse({ ...layout.options, ...LOOSEST }),
    }
    const tally = { lines: 0, formatOff: 0, loosest: 0, strict: 0 }
    const differences = []
    for (; tally.lines < LINES / 2 && differences.length < 10; tally.lines += BATCH) {
      const added = mergeable(Array.from({ length: BATCH }, nextLine), layout)
      const cases = added.map(
        ({ entry }) => `${layout.above}${entry.source}\n${layout.below}\n${BETWEEN}\n\n`,
      )
      const rendered = cmark(cases.join('') + DEFINITIONS)
      for (const [at, { entry, placement }] of added.entries()) {
        const [checked, shown] = [checkedIn(entry), shownIn(rendered[at] ?? '')]
        if (JSON.stringify(checked) !== JSON.stringify(shown))
          differences.push({ line: entry.source, checked, shown })
        for (const [name, each] of Object.entries(shapes))
          if (faultsOf(entry, each, placement).length === 0) tally[name]++
      }
      tally.formatOff += added.length
    }
    if (process.env.FUZZ_LINES)
      console.log(form, tally, ...differences.map((each) => `\n${JSON.stringify(each)}`))
    expect(differences).toEqual([])
    expect(tally.strict).toBeGreaterThan(tally.lines / 20)
  },
)

test('whatever stands above it, a line is an entry only where GitHub shows its link', () => {
  const openings = ['- First', '  - First', 'Words', '> Words', LAYOUTS.row.above.trim(), '']
  const between = [
    '<br>',
    '  <br>',
    '<img src="a" alt="b > c" />',
    '</a>',
    '<br> a',
    '<b>a</b>',
    '<div>',
    'a',
  ]
  const lines = ['- [Name](https://a.example.com) - Does.', '| [Name](https://a.example.com) | Does. | c |']
  const texts = openings.flatMap((opening) =>
    between.flatMap((each) => lines.map((line) => `${opening}\n${each}\n${line}\n`)),
  )
  const rendered = cmark(texts.join(`\n${BETWEEN}\n\n`))
  const isEntry = (text) => new MarkdownDocument(text).entries.length > 0
  expect(texts.filter((text, at) => isEntry(text) && !rendered[at].includes('<link'))).toEqual([])
  expect(texts.filter(isEntry).length).toBeGreaterThan(20)
})
