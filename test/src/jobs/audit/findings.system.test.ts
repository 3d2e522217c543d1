// What the audit makes of each kind of link. One run of the bundle serves a whole table.
import { expect, test } from 'vitest'
import { AT_ONCE, BRANCH, FIXING, found, listOf, listToAudit } from '../../../support/audit.js'
import { daysAgo } from '../../../support/model/time.js'
import { runAction } from '../../../support/run-bundle.js'
import { entryLine } from '../../../support/sample-list.js'
import { answers, byPath, healthy, inTurn, serves } from '../../../support/web/sites.js'

const audit = (github) => runAction(github, { inputs: { mode: 'audit', 'dry-run': 'true' } })
const sendsTo = (location, status = 301) => byPath({ '/docs/v1': answers(status, { location }) })
const pageOf = (name) => `https://${name.toLowerCase()}.example.com/docs/v1`
const siteLine = (name) => entryLine(name, { url: pageOf(name) })
const repository = (name) => `https://github.com/seedlings/${name}`

test('sites: each is told from its answer, and only a failure is asked twice', async () => {
  const cases = {
    Healthy: [healthy, undefined, 1],
    Missing: [answers(404), 'dead Missing', 4],
    Withdrawn: [answers(410), 'dead Withdrawn', 4],
    Blip: [inTurn(answers(404), healthy), undefined, 2],
    Shaky: [inTurn(answers(503), answers(404)), 'unclear Shaky', 3],
    Throttled: [answers(429), 'unclear Throttled', 2],
    Walled: [answers(403, { 'cf-mitigated': 'challenge' }), 'unclear Walled', 1],
    Picky: [answers(400), 'unclear Picky', 2],
    Parked: [serves('<h1>This domain is for sale</h1>'), 'parked Parked', 2],
    Moved: [sendsTo('/manual'), 'moved Moved https://moved.example.com/manual', 3],
    Lost: [sendsTo('/', 302), 'moved Lost', 2],
    Japanese: [sendsTo('/ja/docs/v1'), undefined, 2],
    Sold: [sendsTo('https://casino.example.net/play?visit=1'), 'moved Sold', 1],
    Dropped: [sendsTo('/'), 'moved Dropped', 2],
    Temporary: [sendsTo('/docs/v1/en', 302), undefined, 2],
    Session: [sendsTo('/docs/v1?sid=8f3a'), undefined, 2],
    Slash: [sendsTo('/docs/v1/'), undefined, 2],
  }
  const names = Object.keys(cases)
  const sites = Object.fromEntries(names.map((name) => [new URL(pageOf(name)).host, cases[name][0]]))
  const github = await listToAudit({ list: listOf(...names.map(siteLine)), policy: AT_ONCE, sites })
  const { code, report, outputs } = await audit(github)

  expect(found(report)).toEqual(names.flatMap((name) => cases[name][1] ?? []))
  const asked = (name) => github.visits.filter(({ host }) => host === new URL(pageOf(name)).host).length
  expect(names.map((name) => [name, asked(name)])).toEqual(names.map((name) => [name, cases[name][2]]))
  expect(report.findings[0]).toMatchObject({
    file: 'README.md',
    line: 6,
    section: 'All',
    url: pageOf('Missing'),
  })
  expect([code, outputs.findings, outputs.merged, github.writes]).toEqual([0, '7', 'false', []])
  expect(report.findings.find(({ name }) => name === 'Sold').saw).toContain('casino.example.net/play, which')
  expect(JSON.stringify(github.visits)).not.toContain(github.token)
})

test('a link that only a translation has is checked, and a badge follows a rename', async () => {
  const hoe = (name) =>
    `- [Hoe](${repository(name)}) ![](https://img.shields.io/github/stars/seedlings/${name}) - Digs.`
  const github = await listToAudit({
    list: listOf(hoe('hoe'), siteLine('Rake')),
    policy: `${FIXING}\ntranslations: [README-de.md]`,
    files: { 'README-de.md': listOf(hoe('hoe'), siteLine('Harke')) },
    projects: { hoe: { renamedTo: 'seedlings/mattock' } },
    sites: { 'harke.example.com': answers(404) },
  })
  const { report } = await runAction(github, { inputs: { mode: 'audit' } })
  expect(report.findings.map(({ file, kind }) => `${file} ${kind}`)).toEqual([
    'README.md moved',
    'README-de.md dead',
  ])
  expect(github.read('README-de.md', BRANCH)).toBe(listOf(hoe('mattock'), siteLine('Harke')))
})

test('repositories: the API answers for them, and a page is fetched only for a path that it lacks', async () => {
  const files = { 'README.md': 'Text', 'tools/saw/README.md': 'Text' }
  const list = listOf(
    ...['Deleted', 'Archived', 'Idle', 'Renamed', 'Recased', 'Former', 'Current'].map((name) =>
      entryLine(name),
    ),
    entryLine('Saw', { url: repository('shed/tree/main/tools/saw') }),
    entryLine('Axe', { url: repository('shed/tree/main/tools/axe') }),
    entryLine('Fan', {
      description: `Like [the old one](${repository('archived')}), and [this](${repository('lost')}).`,
    }),
    entryLine('Cart', { url: `${repository('shed')}#cart` }),
    entryLine('Barrow', { url: `${repository('shed')}#barrow` }),
    entryLine('Sieve', { description: `Sifts ([source](${repository('relic')})).` }),
    '- [Notes](docs/notes.md) - Not on the web.',
    '- [All](https://github.com/example/awesome-list#all)',
  )
  const github = await listToAudit({
    list,
    policy: AT_ONCE,
    projects: {
      deleted: null,
      lost: null,
      relic: { archived: true },
      archived: { archived: true },
      idle: { pushedAt: daysAgo(400) },
      renamed: { renamedTo: 'growers/renamed' },
      ReCased: {},
      former: { renamedTo: 'seedlings/current' },
      shed: { files },
    },
    sites: { 'github.com': answers(404) },
  })
  const { report } = await audit(github)
  expect(found(report)).toEqual([
    'dead Deleted',
    'archived Archived',
    'idle Idle',
    'moved Renamed https://github.com/growers/renamed',
    `moved Former ${repository('current')}`,
    'duplicate Current',
    'dead Axe',
    'dead Fan',
    'archived Sieve',
  ])
  expect(new Set(github.visits.map(({ url }) => url))).toEqual(
    new Set([repository('shed/tree/main/tools/axe')]),
  )
  expect(report.entries).toBe(13)
})

test('each section and file keeps its own options, and what is ignored is never asked', async () => {
  const policy = `
list: [README.md, more.md]
audit: { grace-days: 0, ignore: [quiet.example.com, "http://www.one.example.com/docs/v1/"] }
sections:
  Classics: { rules: { activity: { max-idle-days: 1000 } } }
  Museum: { rules: { activity: off, reachability: off, duplicate: off } }
files:
  more.md: { rules: { activity: { max-idle-days: 10 } } }`
  const list = [
    listOf(
      entryLine('Idle'),
      siteLine('Docs.Quiet'),
      siteLine('One'),
      entryLine('Two', { url: 'https://one.example.com/docs/v2' }),
    ),
    `## Classics\n\n${entryLine('Classic')}\n`,
    `## Museum\n\n${entryLine('Relic')}\n${siteLine('Ruin')}\n${entryLine('Classic')}\n`,
  ].join('\n')
  const old = { pushedAt: daysAgo(400) }
  const github = await listToAudit({
    list,
    policy,
    files: { 'more.md': listOf(entryLine('Fresh')) },
    projects: { idle: old, classic: old, relic: { archived: true }, fresh: { pushedAt: daysAgo(30) } },
    sites: { 'one.example.com': answers(404) },
  })
  const { report } = await audit(github)
  expect(found(report)).toEqual(['idle Idle', 'dead Two', 'idle Fresh'])
  expect(report.findings[2]).toMatchObject({ file: 'more.md', section: 'more.md › All' })
  expect(new Set(github.visits.map(({ url }) => url))).toEqual(new Set(['https://one.example.com/docs/v2']))
  expect(report.notes).toContain('Skipped the sites of 3 entries, where `reachability` is off.')
})

test.each([
  ['ten sites of nineteen', 10, 9, 'unclear'],
  ['ten sites of twenty', 10, 10, 'dead'],
  ['nine sites of nine', 9, 0, 'dead'],
])('%s fail together', async (_name, failing, sound, kind) => {
  const names = Array.from({ length: failing + sound }, (_, n) => `Site${n}`)
  const sites = Object.fromEntries(
    names.slice(0, failing).map((name) => [new URL(pageOf(name)).host, answers(404)]),
  )
  const github = await listToAudit({ list: listOf(...names.map(siteLine)), policy: AT_ONCE, sites })
  const { report } = await audit(github)
  expect(report.findings.map((it) => [it.kind, !!it.since])).toEqual(
    Array(failing).fill([kind, kind === 'dead']),
  )
  expect(/failed together/.test(report.notes.join())).toBe(kind === 'unclear')
})

test('many lost pages of one site are no outage', async () => {
  const lines = Array.from({ length: 12 }, (_, n) =>
    entryLine(`Page${n}`, { url: `https://old.example.com/${n}` }),
  )
  const github = await listToAudit({ list: listOf(...lines), sites: { 'old.example.com': answers(404) } })
  expect((await audit(github)).report.findings.map(({ kind }) => kind)).toEqual(Array(12).fill('failing'))
})

test('a link to this machine is not asked, and is never dead', async () => {
  const github = await listToAudit({ policy: AT_ONCE })
  github.push({ 'README.md': listOf(entryLine('Inside', { url: `${github.apiUrl}/listed` })) })
  const { report } = await audit(github)
  expect(report.findings).toMatchObject([{ kind: 'unclear', saw: expect.stringContaining('not public') }])
  expect(github.requests.map(({ path }) => path)).not.toContain('/listed')
})

test.each([
  ['a list with no entry', { list: '# Tools\n\nNone yet.\n' }, /No entry with a web link is in README\.md/],
  ['a list that is no text', { list: Buffer.from(listOf(entryLine('Hoe')), 'utf16le') }, /Save it as UTF-8/],
  [
    'a wildcard to ignore',
    { policy: 'audit: { ignore: ["*.example.com"] }' },
    /a bare host such as example\.com/,
  ],
])('%s fails the step, with the remedy', async (_name, world, message) => {
  const { code, log } = await audit(await listToAudit(world))
  expect([code, log]).toEqual([1, expect.stringMatching(message)])
})
