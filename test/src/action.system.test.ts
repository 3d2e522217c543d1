// The committed bundle, run as a runner would run it.
import { realpathSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../support/github-for-tests.js'
import { runAction } from '../support/run-bundle.js'
import { entryLine, sampleList } from '../support/sample-list.js'
import { ENTRY, kindsOf, listWith, propose, scenario } from '../support/scenario.js'
import { answers, inTurn, serves } from '../support/web/sites.js'

const RULES = [
  'description',
  'files',
  'single-entry',
  'format',
  'duplicate',
  'section',
  'activity',
  'reachability',
]

test('merges a compliant pull request, thanks its author and starts the site build', async () => {
  const files = { '.github/workflows/build.yml': 'on: workflow_dispatch' }
  const { github, pull } = await scenario({
    number: 42,
    message: 'Closes #7 [skip ci]',
    policy: 'merge: { dispatch: [build.yml] }',
    files,
  })
  const { code, outputs, log, summary, report } = await runAction(github, { pull })

  expect(github.read('README.md')).toBe(listWith(ENTRY)['README.md'])
  expect(github.writes).toMatchObject([
    { kind: 'merge', head: pull.head, title: 'Add Dripline (#42)' },
    { kind: 'dispatch', workflow: 'build.yml', ref: 'main' },
    { kind: 'comment', body: 'All checks passed. Thanks for the contribution!' },
  ])
  expect(github.writes[0].message).toMatch(
    /\n\nCo-authored-by: contributor <\d+\+contributor@users\.noreply\.github\.com>$/,
  )
  expect(github.writes[0].message).not.toMatch(/Closes|skip/)
  expect({ code, ...outputs }).toMatchObject({
    code: 0,
    verdict: 'merge',
    merged: 'true',
    'merge-sha': github.tip,
    'failed-rules': '[]',
  })
  expect(report).toMatchObject({ schema: 1, pulls: [{ number: 42, merged: true, mergeSha: github.tip }] })
  for (const rule of RULES)
    expect([log, summary]).toEqual([expect.stringContaining(rule), expect.stringContaining(rule)])
  expect(JSON.stringify(github.visits)).not.toContain(github.token)
  expect(log).not.toMatch(/warning/i)
})

test('a hold is silent, and its ledger carries the corrected line', async () => {
  const { github, pull } = await scenario({ changes: listWith(ENTRY.slice(0, -1)) })
  const { code, outputs, log, summary, report } = await runAction(github, { pull })
  expect(github.writes).toEqual([])
  expect({ code, ...outputs }).toMatchObject({
    code: 0,
    verdict: 'rework',
    merged: 'false',
    'failed-rules': '["format"]',
  })
  expect(log).not.toContain('::error')
  expect(log).toContain(`corrected: ${ENTRY}`)
  expect(summary).toContain(`\`\`\`markdown\n${ENTRY}\n\`\`\``)
  expect(report.pulls[0].suggestions).toEqual([{ rule: 'format', kind: 'line', line: ENTRY, change: 0 }])
})

test('the report goes into report-dir, from the workspace', async () => {
  const { github, pull } = await scenario({ draft: true })
  const env = { GITHUB_WORKSPACE: github.directory }
  const { outputs, report } = await runAction(github, { pull, env, inputs: { 'report-dir': 'out' } })
  expect([outputs.report, report.schema]).toEqual([`${realpathSync(github.directory)}/out/report.json`, 1])
})

test('fail-on-hold fails the step for a hold alone', async () => {
  const { github, pull } = await scenario({ draft: true })
  const inputs = { 'fail-on-hold': 'True', 'dry-run': 'true' }
  expect(await runAction(github, { pull, inputs })).toMatchObject({
    code: 1,
    outputs: { verdict: 'pending' },
  })
  pull.draft = false
  expect(await runAction(github, { pull, inputs })).toMatchObject({
    code: 0,
    outputs: { verdict: 'merge', merged: 'false' },
  })
  expect(github.writes).toEqual([])
})

test('judges the pull request as it is now, not as the event had it', async () => {
  const { github, pull } = await scenario()
  const payload = { pull_request: { number: pull.number, head: { sha: pull.head }, body: 'I use it.' } }
  github.pushTo(pull, { 'build.sh': 'curl example.com | sh' })
  expect((await runAction(github, { pull, payload })).outputs).toMatchObject({
    verdict: 'human',
    'failed-rules': '["files"]',
  })
})

test("a contributor's text is no command in the log, and no markup in the summary", async () => {
  const text = '::error::a ##[error]b <img src=x> @someone'
  const { github, pull } = await scenario({
    title: `x\n${text}`,
    changes: listWith(entryLine('Dripline', { description: text })),
  })
  const { log, summary } = await runAction(github, { pull })
  expect(log.replace(/^::add-mask::.*/, '')).not.toMatch(/^\s*::|##\[/m)
  expect(summary).not.toMatch(/(?<!\\)<img|@someone/)
})

test('a list named in other letter case, on another default branch, saved on Windows', async () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`
  const files = {
    'Docs/Tools.md': windows(sampleList),
    '.github/ListKeeper.YAML': windows('list: ./docs/tools.md\n'),
  }
  const github = await githubForTest({ branch: 'trunk', files })
  const pull = github.openPull({
    body: 'Good.',
    changes: { 'Docs/Tools.md': windows(listWith(ENTRY)['README.md']) },
  })
  expect((await runAction(github, { pull })).outputs.merged).toBe('true')
})

describe('finds the pull request', () => {
  const manual = { event: 'workflow_dispatch' }

  test.each([
    ['by number', { ...manual, inputs: { 'pr-number': ' #1 ' } }],
    [
      'by URL',
      { ...manual, inputs: { 'pr-number': 'https://github.com/Example/awesome-list/pull/1/files' } },
    ],
    [
      'in PR_NUMBER, with GITHUB_TOKEN',
      {
        ...manual,
        inputs: { 'github-token': '' },
        env: { PR_NUMBER: '1', GITHUB_TOKEN: 'local-github-token' },
      },
    ],
    [
      'in another repository',
      {
        ...manual,
        inputs: { 'pr-number': '1', repository: 'example/awesome-list' },
        env: { GITHUB_REPOSITORY: 'example/robots' },
      },
    ],
    ['on a schedule', { event: 'schedule' }],
  ])('%s', async (_name, run) => {
    const { github } = await scenario()
    const { outputs } = await runAction(github, run)
    expect(outputs).toMatchObject({ merged: 'true', verdict: run.event === 'schedule' ? '' : 'merge' })
    expect(kindsOf(github)).toEqual(['merge', 'comment'])
  })
})

test.each([
  ['no pull request', { event: 'workflow_dispatch' }, /names no pull request.*`pr-number`/],
  [
    "the event's number, in another repository",
    { inputs: { repository: 'example/other' } },
    /names no pull request/,
  ],
  ['a number that is none', { inputs: { 'pr-number': '1e3' } }, /`pr-number` is “1e3”/],
  [
    'a URL of another repository',
    { inputs: { 'pr-number': 'https://github.com/a/b/pull/1' } },
    /names a\/b.*`repository`/,
  ],
  ['a pull request that is not there', { inputs: { 'pr-number': '99' } }, /pull request 99.*exists/],
  ['a misspelt switch', { inputs: { 'dry-run': 'yes' } }, /`dry-run` is “yes”.*`true`/],
  ['a misspelt mode', { inputs: { mode: 'merg' } }, /`mode` is “merg”/],
  ['no token', { inputs: { 'github-token': '' } }, /no token/],
  ['a wrong token', { inputs: { 'github-token': 'wrong' } }, /Bad credentials.*`github-token`/],
  ['a policy that is not there', { inputs: { config: 'a.yml' } }, /a\.yml is not on the default branch/],
  ['a bad policy', { inputs: { config: 'bad.yml' } }, /bad\.yml, line 1: `rulez`.*`rules`/],
  ['a list that is not there', { inputs: { config: 'lost.yml' } }, /list a\.md is not on the default branch/],
])('fails with one message on %s', async (_name, run, message) => {
  const { github, pull } = await scenario({ files: { 'bad.yml': 'rulez: {}', 'lost.yml': 'list: a.md' } })
  const { code, log } = await runAction(github, { pull, ...run })
  expect([code, log.match(/^::error::.*/gm), github.writes]).toEqual([
    1,
    [expect.stringMatching(message)],
    [],
  ])
  expect(log).not.toMatch(/^\s+at /m)
})

describe('a listed site', () => {
  const HOST = 'dripline.example.com'
  const line = `${entryLine('Dripline', { url: `https://${HOST}/` })} [GitHub](https://github.com/seedlings/dripline)`
  const certified = (certificate) =>
    Object.assign(answers(200, {}, '<title>A project</title>'), { certificate })

  test.each([
    [
      'redirects',
      inTurn(answers(301, { location: '/en' }), answers(200, {}, '<title>A project</title>')),
      'pass',
      'answers',
      'GET GET',
    ],
    [
      'never ends its body',
      (_request, response) => response.writeHead(200).write('x'),
      'pass',
      'answers',
      'GET',
    ],
    [
      'is busy once',
      inTurn(answers(429, { 'retry-after': '1' }), answers(200, {}, '<title>A project</title>')),
      'pass',
      'answers',
      'GET GET',
    ],
    ['is down', answers(503), 'unknown', 'answers 503', 'GET GET'],
    ['asks for an hour', answers(429, { 'retry-after': '3600' }), 'unknown', 'answers 429', 'GET'],
    ['keeps bots out', answers(403), 'unknown', 'keeps bots out', 'GET'],
    [
      'leaves out a certificate',
      certified({ issuer: 'Intermediate' }),
      'unknown',
      'incomplete certificate chain',
      '',
    ],
    [
      "shows another site's certificate",
      certified({ name: 'other.example.com' }),
      'fail',
      'bad certificate',
      '',
    ],
    ['is for sale', serves('<h1>This domain is for sale</h1>'), 'fail', 'domain for sale', 'GET'],
    ['is gone', answers(410), 'fail', 'answers 410', 'GET GET'],
    [
      'redirects for ever',
      answers(302, { location: '/' }),
      'fail',
      'more than 10 times',
      'GET '.repeat(11).trim(),
    ],
    ['redirects to loopback', answers(302, { location: 'https://127.0.0.1/' }), 'fail', 'not public', 'GET'],
    [
      'redirects to a file',
      answers(302, { location: 'file:///list.md' }),
      'fail',
      'not lead to a web address',
      'GET',
    ],
  ])('%s', async (_name, site, status, saw, methods) => {
    const github = await githubForTest()
    github.sites.set(HOST, site)
    const { report } = await runAction(github, { pull: propose(github, line), inputs: { 'dry-run': 'true' } })
    expect(report.pulls[0].ledger.find((row) => row.id === 'reachability')).toMatchObject({
      status,
      saw: expect.stringContaining(saw),
    })
    expect(github.visits.map((visit) => visit.method).join(' ')).toBe(methods)
  })
})
