import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCli } from '../../../support/run-bundle.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { scratchClone } from '../../../support/scratch-clone.js'

const adding = (line, anchor = '[Dewpoint]') => ({ 'README.md': insertAfter(sampleList, anchor, line) })
const GUTTER = entryLine('Gutter')
const NO_TOKEN = { GITHUB_TOKEN: '' }

async function contributor(...cloneOptions) {
  const github = await githubForTest()
  const clone = scratchClone(github.gitDir, ...cloneOptions)
  const run = (args = [], env = {}) => runCli(github, ['check', '--local', ...args], { cwd: clone.path, env })
  const check = async (args = [], env = {}) => {
    const { code, stdout } = await run(['--json', ...args], env)
    return { code, ...JSON.parse(stdout) }
  }
  return { github, clone, run, check }
}

test('with no token, it checks all that needs none and names the rest', async () => {
  const { github, clone, run } = await contributor()
  clone.write(adding(GUTTER))
  const { code, stdout } = await run([], NO_TOKEN)
  expect(code).toBe(0)
  expect(stdout).toMatch(
    /pass +reachability[^]*Verdict: merge.*\nNot checked in full: duplicate and activity\./,
  )
  expect(github.requests).toEqual([])
})

test('a fault comes with its corrected line', async () => {
  const { github, clone, run } = await contributor()
  clone.write(adding(GUTTER.slice(0, -1)))
  expect(await run(['--offline'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`corrected: ${GUTTER}`),
  })
  expect([...github.requests, ...github.visits]).toEqual([])
})

test('with a token, it looks up the project and the other pull requests', async () => {
  const { github, clone, check } = await contributor()
  clone.write(adding(GUTTER))
  expect(await check()).toMatchObject({ code: 0, verdict: 'merge', notes: [] })
  github.projects.set('seedlings/gutter', { archived: true })
  github.openPull({ title: 'Add Gutter', changes: adding(GUTTER) })
  expect(await check()).toMatchObject({ code: 1, failedRules: ['duplicate', 'activity'] })
  expect(await check([], { GITHUB_REPOSITORY: '' })).toMatchObject({
    failedRules: ['activity'],
    notes: [expect.stringContaining('--repo')],
  })
  expect(github.writes).toEqual([])
})

test('a policy that is not pushed yet is named, and counts only with --config', async () => {
  const { clone, check } = await contributor()
  const path = '.github/listkeeper.yml'
  clone.write({ ...adding(GUTTER.slice(0, -1)), [path]: 'rules: { format: { punctuation: optional } }' })
  const hint = expect.stringContaining(`--config ${path}`)
  expect(await check(['--offline'])).toMatchObject({
    verdict: 'rework',
    notes: expect.arrayContaining([hint]),
  })
  const { verdict, notes } = await check(['--offline', '--config', path])
  expect(verdict).toBe('merge')
  expect(notes).not.toContainEqual(hint)
})

test('a branch that is open already is no rival of itself', async () => {
  const { github, clone, check } = await contributor()
  github.openPull({ title: 'Add Gutter', changes: adding(GUTTER) })
  clone.git('pull', 'origin', 'refs/pull/1/head')
  expect((await check()).verdict).toBe('merge')
})

test('commits and edits count together, untracked files do not, and the clone stays as it was', async () => {
  const { clone, check } = await contributor()
  clone.commit(adding(GUTTER.slice(0, -1)))
  clone.write({ ...adding(GUTTER), 'scratch.txt': 'Notes.' })
  const state = () => [clone.git('status', '--porcelain'), clone.git('count-objects')]
  const before = state()
  expect(await check()).toMatchObject({ verdict: 'merge', notes: [expect.stringContaining('1 path')] })
  expect(state()).toEqual(before)
  clone.git('add', 'scratch.txt')
  expect((await check()).failedRules).toEqual(['files'])
})

test.each([
  ['has gained another entry', adding(entryLine('Vane'), '[Sundial]'), 'merge'],
  ['has gained this one elsewhere', adding(GUTTER, '[Sundial]'), 'close'],
  ['has gained one at the same place', adding(entryLine('Funnel')), 'blocked'],
  [
    'has gained a stricter policy',
    { '.github/listkeeper.yml': 'rules: { order: { by: bottom } }' },
    'rework',
  ],
])('the default branch %s', async (_what, changes, verdict) => {
  const { github, clone, check } = await contributor()
  clone.write(adding(GUTTER))
  github.push(changes)
  clone.git('fetch')
  expect((await check(['--offline'])).verdict).toBe(verdict)
})

test('line endings that git converts are no change', async () => {
  const { clone, check } = await contributor('--config', 'core.autocrlf=true')
  clone.write({ 'README.md': adding(GUTTER)['README.md'].replaceAll('\n', '\r\n') })
  expect((await check(['--offline'])).verdict).toBe('merge')
})

test('with nothing changed, it points to --base', async () => {
  const { clone, check } = await contributor()
  clone.git('remote', 'remove', 'origin')
  clone.commit(adding(GUTTER))
  expect(await check(['--offline'])).toMatchObject({ code: 1, notes: [expect.stringContaining('--base')] })
  expect((await check(['--offline', '--base', 'HEAD~'])).verdict).toBe('merge')
})

test.each([
  [[], ['12'], /Leave out the pull request/],
  [[], ['--merge'], /cannot be used with/],
  [['--bare'], [], /working tree/],
])('a clone made with %j refuses %j', async (cloneOptions, args, message) => {
  const { run } = await contributor(...cloneOptions)
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
})
