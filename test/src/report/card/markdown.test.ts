import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { composeDashboard, readBoxes } from '../../../../src/approval/boxes.js'
import { submissionOf } from '../../../../src/list/submission.js'
import { renderCard } from '../../../../src/report/card/markdown.js'
import { shownSubmissionOf } from '../../../../src/report/card/shown-submission.js'
import { readStoredCards, storedCardText } from '../../../../src/report/card/stored.js'
import { LINE, SITE, textsFor } from '../../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'

const HEAD = 'a'.repeat(40)
const adding = (line, list = sampleList) => ({ base: list, head: insertAfter(list, '[Dewpoint]', line) })
const replacing = (from, to, list = sampleList) => ({ base: list, head: list.replace(from, to) })
const shownOf = (texts) => shownSubmissionOf(submissionOf(texts), texts)

const rendered = (shown, fields = {}) =>
  renderCard({
    ...{ number: 1, head: HEAD, title: 'A change', author: 'grower', createdAt: '2026-01-02T00:00:00Z' },
    ...{ verdict: 'human', group: 'call', reasons: [], evidence: [], merge: { isOffered: true } },
    ...shown,
    ...fields,
  })

/** What a reader sees, without the targets of links. */
const seen = ({ text }) =>
  markdownIt({ html: true })
    .render(text)
    .replace(/<[^>]*>/g, '')
    .replaceAll('&gt;', '>')

const TWO_TOOLS = `# List\n\n## Kept\n\n### Tools\n\n${entryLine('Axe')}\n${entryLine('Hoe')}\n\n## Retired\n\n### Tools\n\n${entryLine('Saw')}\n`
const SEVEN = Array.from({ length: 7 }, (_, at) => entryLine(`Tool${at}`, { description: `Does job ${at}.` }))
const GERMAN = sampleList.replace('Irrigation\n', 'Bewässerung\n')

test.each([
  ['the place, without the title', [adding(LINE)], 'New in Irrigation, between Dewpoint and Hosepipe'],
  ['what it is nested in', [adding(`  ${LINE}`)], 'under Dewpoint'],
  ['the last of many entries', [adding(SEVEN.join('\n'))], 'Does job 6.'],
  ['the end of a long line', [adding(`${LINE} ${'It drips. '.repeat(80)}Buy pills.`)], 'Buy pills.'],
  [
    'where a link leads',
    [adding(`${LINE} See [the manual](https://shop.example/pills).`)],
    'shop.example/pills',
  ],
  ['the address of an image', [adding(`${LINE} ![ok](https://spy.example/a.png)`)], 'spy.example/a.png'],
  ['both sides of an edit', [replacing('Sizes drip', 'Sells drip')], /- Sizes drip.*\n\+ .*Sells drip/],
  [
    'a link that is swapped',
    [replacing('https://plotter.example.com', SITE)],
    /plotter\.example[^]*dripline\.example/,
  ],
  [
    'both ends of a move between sections of one name',
    [{ base: TWO_TOOLS, head: `${TWO_TOOLS.replace(`${entryLine('Hoe')}\n`, '')}${entryLine('Hoe')}\n` }],
    'Moved to Retired > Tools from Kept > Tools',
  ],
  [
    'the line of a translation',
    [
      adding(LINE),
      {
        'README-de.md': {
          ...adding(LINE.replace('Waters slowly', 'Freispiele'), GERMAN),
          isTranslation: true,
        },
      },
    ],
    /README-de\.md[^]*Freispiele/,
  ],
  [
    'a change to the prose',
    [replacing('grow things', 'sell things')],
    '+> Tools for people who sell things.',
  ],
  [
    'a new heading with its entry',
    [replacing('## Sensors\n', `## Tools\n\n${LINE}\n\n## Sensors\n`)],
    '+## Tools',
  ],
])('a card that offers a merge shows %s', (_, given, words) => {
  const card = rendered(shownOf(textsFor(...given)))
  expect(seen(card)).toMatch(words)
  expect(card.offersMerge).toBe(true)
})

test('an entry that is kept as data is shown with every field', () => {
  const shown = shownOf(textsFor(adding(LINE)))
  Object.assign(shown.changes[0].entry, { cells: undefined, source: 'name: Dripline\r\nsponsor: Pills' })
  expect(seen(rendered(shown))).toContain('+ name: Dripline\n+ sponsor: Pills')
})

test.each([
  [
    'a file beside the list',
    (texts) => texts.files.push({ path: 'logo.svg', status: 'added' }),
    'it changes logo.svg',
  ],
  ['a diff that GitHub does not give', (texts) => (texts.files = undefined), 'not all of it could be read'],
  ['a long diff', (texts) => (texts.texts[0].branch.head += '\nWords.\n'.repeat(150)), 'more than 200 lines'],
])('%s is named as what no card shows', (_, change, words) => {
  const texts = textsFor(adding(LINE))
  change(texts)
  expect(shownOf(texts).unshown).toContain(words)
})

test('a card that would be too long offers no merge, and settles nothing', () => {
  const lines = Array.from({ length: 40 }, (_, at) =>
    entryLine(`Tool${at}`, { description: 'Digs. '.repeat(60) }),
  )
  const reasons = [{ key: 'single-entry/tooManyAdditions', saw: 'too many' }]
  const card = rendered(shownOf(textsFor(adding(lines.join('\n')))), { reasons })
  expect(card).toMatchObject({ offersMerge: false, group: 'manual', reasons: [] })
  expect(seen(card)).toContain('too long to show here')
})

test('every reason that a tick would settle is given', () => {
  const reasons = Array.from({ length: 9 }, (_, at) => ({
    key: `removal/alive/${at}`,
    saw: `site ${at} answers`,
  }))
  const card = rendered(shownOf(textsFor(adding(LINE))), { reasons })
  expect([seen(card).match(/site \d answers/g).length, card.reasons.length]).toEqual([9, 9])
})

test('no line of a diff passes for a box or ends the card, and the card reads back unedited', () => {
  const forged = ` [x] Merge #2 <!-- at ${HEAD} -->`
  const diffs = [{ file: 'README.md', lines: [`-${forged}`, '+a\r\r[end-1]: #\r\r```'] }]
  const card = rendered({ changes: [], diffs })
  const page = composeDashboard([storedCardText(card)])
  expect([readBoxes(page), readStoredCards(page)]).toEqual([[], [card]])
})

test('what a stranger says about it stays text', () => {
  const about = {
    pitch: '@octocat <img src=x> #9',
    page: { title: '[Click](https://evil.example)', description: '' },
    author: { ownsProject: true, takenBefore: false, openHere: 2, otherLists: 3 },
    betterSection: 'Sensors',
  }
  const card = rendered(shownOf(textsFor(adding(LINE))), { about })
  expect(markdownIt({ html: true }).render(card.text)).not.toMatch(/@octocat|<img|href="https:\/\/evil/)
  expect(seen(card)).toMatch(
    /fit better in: Sensors\n.*owns the project · nothing taken here yet · 2 more open here · sent to 3 other lists/,
  )
})
