import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCli } from '../../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchFolder } from '../../../support/scratch-clone.js'

const withLines = (...lines) => insertAfter(sampleList, '[Dewpoint]', lines.join('\n'))
const adding = (...lines) => ({ 'README.md': withLines(...lines) })
const entries = (...names) => adding(...names.map((name) => entryLine(name)))
const noPeriod = (name) => entryLine(name, { description: 'No period' })

/** Pull requests are numbered from 1, the taken ones first. */
async function history({ taken, notTaken = [], policy = '', files = {} }) {
  const github = await githubForTest({ files: { 'README.md': sampleList, ...files } })
  for (const changes of [...taken, ...notTaken]) github.openPull({ changes })
  for (const [at, changes] of taken.entries()) github.push(changes, `Take it (#${at + 1})`)
  const folder = scratchFolder()
  const run = async (args, text = policy) => {
    folder.write({ 'policy.yml': text })
    const config = ['--config', join(folder.path, 'policy.yml')]
    return (await runCli(github, ['backtest', github.gitDir, ...config, ...args])).stdout
  }
  const json = async (args = ['--offline'], text = policy) => JSON.parse(await run(['--json', ...args], text))
  const page = async () => {
    await run(['--offline', '--html', join(folder.path, 'page.html')])
    return readFileSync(join(folder.path, 'page.html'), 'utf8')
  }
  return { github, run, json, page }
}

const linesOf = ({ advice }) => advice.flatMap(({ line }) => line ?? [])

test('a line counts those that it alone lets in, and pasting it lets in just those', async () => {
  const { json } = await history({
    taken: [entries('Eaves', 'Flume'), adding(entryLine('Funnel'), noPeriod('Gutter'))],
    notTaken: [entries('Ewer', 'Gully'), entries('Ford', 'Gill', 'Grate')],
  })
  const { advice } = await json()
  expect(advice[0]).toMatchObject({
    cause: 'changes.additions',
    held: [1, 2],
    line: 'changes: { additions: 2 }',
    letsIn: { taken: [1], notTaken: [3], open: [] },
  })
  expect(advice.slice(1)).toMatchObject([
    { cause: 'merge.repair', remedy: 'several', held: [2] },
    { cause: 'format.punctuation', remedy: 'several', held: [2] },
  ])
  const { pulls } = await json(['--offline'], advice[0].line)
  expect(pulls.map(({ verdict }) => verdict === 'merge')).toEqual([true, false, true, false])
})

const GERMAN = { 'README-de.md': sampleList }
const BADGE = ' ![CI](https://img.shields.io/badge/ci-green)'
const REPAIR = 'merge: { repair: true }'

test.each([
  ['no period', adding(noPeriod('Eaves')), {}, [REPAIR, 'rules: { format: { punctuation: optional } }']],
  ['a badge', adding(entryLine('Eaves') + BADGE), {}, ['rules: { format: { badges: [ img.shields.io ] } }']],
  ['a wrong place', entries('Weir'), { policy: 'rules: { order: on }' }, [REPAIR, 'rules: { order: off }']],
  [
    'another forge',
    adding(entryLine('Eaves', { url: 'https://gitlab.com/roof/eaves' })),
    {},
    ['rules: { activity: { repository: optional } }', 'rules: { activity: { forges: [ github, gitlab ] } }'],
  ],
  ['a shared name', entries('Rotate'), {}, ['rules: { duplicate: { names: false } }']],
  [
    'a translation',
    { ...entries('Eaves'), 'README-de.md': withLines(entryLine('Eaves')) },
    { files: GERMAN },
    ['translations: [ README-de.md ]'],
  ],
  [
    'another file of the list',
    { 'tools.md': '# Tools\n\n## Hand\n\n' + [entryLine('Hoe'), entryLine('Rake'), ''].join('\n') },
    { files: { 'tools.md': `# Tools\n\n## Hand\n\n${entryLine('Hoe')}\n` } },
    ['list: [ README.md, tools.md ]'],
  ],
  [
    'an option that its section sets',
    adding(entryLine('Eaves')),
    { policy: 'sections: { Irrigation: { rules: { format: { tags: required } } } }' },
    ['sections: { Irrigation: { rules: { format: { tags: optional } } } }'],
  ],
  ['a listed project', adding(entryLine('Drip', { url: 'https://github.com/loamlabs/trickle' })), {}, []],
  ['HTML that no policy can allow', adding(entryLine('Eaves', { description: 'Has <u>tags</u>.' })), {}, []],
  [
    'HTML',
    adding(entryLine('Eaves', { description: 'Has <b>tags</b>.' })),
    {},
    ['rules: { format: { html: [ <b> ] } }'],
  ],
  ['a file that is gone today', { ...entries('Eaves'), 'README-de.md': null }, { files: GERMAN }, []],
])('the lines for %s', async (_what, changes, setting, lines) => {
  const { json } = await history({ taken: [changes], ...setting })
  const report = await json()
  expect(report.advice).not.toEqual([])
  expect(linesOf(report)).toEqual(lines)
})

test('a threshold is lowered no further than it must be', async () => {
  const { github, json } = await history({
    taken: [entries('Eaves'), entries('Flume')],
    notTaken: [entries('Gutter'), entries('Funnel')],
    policy: 'rules: { standing: { min-stars: 100 } }',
  })
  for (const [name, stars] of Object.entries({ eaves: 60, flume: 40, gutter: 45, funnel: 39 }))
    github.projects.set(`seedlings/${name}`, { stars })
  expect((await json([])).advice).toMatchObject([
    { line: 'rules: { standing: { min-stars: 40 } }', letsIn: { taken: [1, 2], notTaken: [3] } },
  ])
})

test('a contributor’s text stays one value in the line, and text on the page', async () => {
  const label = `x" }, order: on } # 'y'`
  const { json, page } = await history({
    taken: [adding(`${entryLine('Eaves')} [${label}](https://eaves.example.com)`)],
  })
  expect(linesOf(await json()).map((line) => parse(line))).toEqual([
    { rules: { format: { 'trailing-links': ['GitHub', label] } } },
  ])
  expect(await page()).toMatch(/<code class="line">rules: [^<"']+<\/code>/)
})

test('a cause that no line lifts gives both sides too', async () => {
  const logo = (name) => ({ ...entries(name), 'logo.svg': '<svg/>' })
  const { json } = await history({ taken: [logo('Eaves')], notTaken: [logo('Flume'), logo('Gutter')] })
  expect((await json()).advice).toMatchObject([{ remedy: 'none', held: [1], heldNotTaken: [2, 3] }])
})

test('the text ends with the advice, and says where no policy would help', async () => {
  const { run } = await history({
    taken: [entries('Eaves', 'Flume'), { ...entries('Gutter'), 'logo.svg': '<svg/>' }],
  })
  expect((await run(['--offline'])).trimEnd().split('\n').slice(-6)).toEqual([
    '  More new entries than the policy allows: 1 held (#1)',
    '    changes: { additions: 2 }',
    '    would let in 1 taken and 0 not taken',
    '',
    'No policy would merge these unattended:',
    '  Files that are no part of the list: holds 1 taken and 0 not taken (#2)',
  ])
})

test('what would land mended is counted, several changes are named, and approval is left aside', async () => {
  const { run, json, page } = await history({
    taken: [adding(noPeriod('Eaves')), entries('Flume')],
    notTaken: [entries('Funnel', 'Gutter')],
    policy: 'merge: { repair: true, approval: required }\nchanges: { additions: 2 }',
  })
  expect(await json()).toMatchObject({
    figures: { taken: { total: 2, wouldMerge: 2, mended: 1 } },
    pulls: [{ mended: ['line'] }, { mended: [] }, { mended: [] }],
    advice: [],
  })
  expect(await run(['--offline'])).toMatch(
    /2 of 2 \(100%\) keep every rule, 1 of them once mended[^]*#3 {2}Add Funnel and Gutter[^]*`merge.approval` is left aside/,
  )
  expect(await page()).toMatch(
    /1 would land mended[^]*@@ add Gutter, README.md[^]*mended the form of the line/,
  )
})
