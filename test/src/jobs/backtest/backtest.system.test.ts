import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCli } from '../../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchClone, scratchFolder } from '../../../support/scratch-clone.js'

const adding = (line) => ({ 'README.md': insertAfter(sampleList, '[Dewpoint]', line) })
const NO_PERIOD = 'rules:\n  format: { punctuation: optional }\n'

/** 1 is taken, 2 is compliant and passed over, 3 lacks its period, and 4 brings another file. */
async function pastList() {
  const github = await githubForTest()
  github.openPull({ changes: adding(entryLine('Gutter')) })
  github.openPull({ changes: adding(entryLine('Funnel')) })
  github.openPull({ changes: adding(entryLine('Eaves', { description: 'No period' })) })
  github.openPull({ changes: { ...adding(entryLine('Flume')), 'notes.txt': 'Hello.' } })
  github.push(adding(entryLine('Gutter')), 'Add Gutter (#1)')
  const run = (directory, args = [], options = {}) =>
    runCli(github, ['backtest', directory, ...args], options)
  const json = async (directory, ...args) => JSON.parse((await run(directory, ['--json', ...args])).stdout)
  const verdicts = async (...args) => (await json(...args, '--offline')).pulls.map((pull) => pull.verdict)
  return { github, run, json, verdicts }
}

test('offline, it gives each verdict and outcome, and asks nobody', async () => {
  const { github, json } = await pastList()
  const report = await json(github.gitDir, '--offline')
  expect(report.pulls).toMatchObject([
    { number: 1, verdict: 'merge', failedRules: [], outcome: 'taken-unchanged' },
    { number: 2, verdict: 'merge', failedRules: [], outcome: 'not-taken' },
    { number: 3, verdict: 'rework', failedRules: ['format'], outcome: 'not-taken' },
    { number: 4, verdict: 'human', failedRules: ['files'], outcome: 'not-taken' },
  ])
  expect(report.figures).toMatchObject({ taken: { total: 1, wouldMerge: 1 }, mergedNotTaken: [2] })
  expect(report.uncheckedRules).toEqual(['duplicate', 'activity', 'reachability'])
  expect([...github.requests, ...github.visits]).toEqual([])
})

test('the text leads with the two figures, and says what was skipped', async () => {
  const { github, run } = await pastList()
  const { code, stdout, stderr } = await run(github.gitDir, ['--offline'])
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    'Of the pull requests that were taken, 1 of 1 (100%) keep every rule.',
    '  Taken unchanged: 1 of 1 (100%). Taken with edits: none.',
    'Of those that were not taken, 1 of 3 (33%) keep every rule:',
    '  #2  Funnel  https://github.com/seedlings/funnel',
  ])
  expect(stdout).toMatch(
    /Holds by rule.*\n +files +1 +0\n +format +1 +0\n[^]*Offline: .*activity and reachability/,
  )
})

test('online, it looks up projects and sites, and writes nothing', async () => {
  const { github, json } = await pastList()
  github.projects.set('seedlings/funnel', { archived: true })
  const report = await json(github.gitDir)
  expect(report.pulls.slice(0, 2)).toMatchObject([
    { verdict: 'merge' },
    { verdict: 'close', failedRules: ['activity'] },
  ])
  expect(github.visits.map((visit) => visit.url)).toContain('https://github.com/seedlings/gutter')
  expect([report.uncheckedRules, github.writes]).toEqual([[], []])
})

test('an ordinary clone is told how to fetch the refs, and that works', async () => {
  const { github, run, verdicts } = await pastList()
  const clone = scratchClone(github.gitDir)
  const { code, stderr } = await run(clone.path, ['--offline'])
  expect(code).toBe(2)
  clone.git(...stderr.split(': git ')[1].trim().replaceAll('"', '').split(' '))
  expect(await verdicts(clone.path)).toEqual(['merge', 'merge', 'rework', 'human'])
})

test('the policy is --config, or else the working tree’s, or else the default branch’s', async () => {
  const { github, verdicts } = await pastList()
  github.push({ '.github/listkeeper.yaml': NO_PERIOD })
  const clone = scratchClone(github.gitDir)
  clone.git('fetch', 'origin', 'refs/pull/*:refs/pull/*')
  clone.write({ '.github/listkeeper.yaml': '', 'lax.yml': NO_PERIOD })
  expect((await verdicts(github.gitDir))[2]).toBe('merge')
  expect((await verdicts(clone.path))[2]).toBe('rework')
  expect((await verdicts(clone.path, '--config', join(clone.path, 'lax.yml')))[2]).toBe('merge')
})

test('a mirror whose HEAD points nowhere, and --last', async () => {
  const { github, verdicts } = await pastList()
  const mirror = scratchClone(github.gitDir, '--mirror')
  mirror.git('symbolic-ref', 'HEAD', 'refs/heads/gone')
  expect(await verdicts(mirror.path, '--last', '2')).toEqual(['rework', 'human'])
})

test('--html writes a page on which a contributor’s text stays text', async () => {
  const { github, run } = await pastList()
  const markup = '"><img src=x onerror=alert(1)></script>'
  github.openPull({
    from: github.pulls[0].baseSha,
    changes: adding(entryLine('Trap', { description: markup })),
  })
  github.openPull({ changes: { [`${markup.slice(0, -9)}.txt`]: 'x' }, message: markup })
  const path = join(scratchFolder().path, 'report.html')
  await run(github.gitDir, ['--offline', '--html', path])
  const page = readFileSync(path, 'utf8')
  expect(page.match(/data-verdict=/g)).toHaveLength(6)
  expect(page).toContain('&#34;&#62;&#60;img src=x')
  expect(page.match(/<(?:img|link|script|\/script)\b/g)).toEqual(['<script', '</script'])
})

test.each([
  ['a missing folder', () => ['nowhere', '--offline'], /nowhere is not a folder/],
  ['a plain folder', () => [scratchFolder().path, '--offline'], /not in a git clone/],
  ['a shallow clone', (source) => [scratchClone(source, '--depth=1').path, '--offline'], /--unshallow/],
  ['a wrong branch', (source) => [source, '--offline', '--base', 'trunk'], /no branch “trunk”/],
  ['a wrong count', (source) => [source, '--offline', '--last', '0'], /whole number/],
  ['no token', (source) => [source], /no token.*--offline/],
])('refuses %s, and names the remedy', async (_what, argsFor, message) => {
  const { github, run } = await pastList()
  const [directory, ...args] = argsFor(github.gitDir)
  const result = await run(directory, args, { env: { GITHUB_TOKEN: '' } })
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})
