import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../../support/run-bundle.js'
import { kindsOf, scenario } from '../../support/scenario.js'

test('writes only when told to', async () => {
  const { github } = await scenario()
  expect(await runCli(github, ['check', '1'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Verdict: merge'),
  })
  expect(github.writes).toEqual([])
  expect((await runCli(github, ['check', '#1', '--merge'])).code).toBe(0)
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})

test('exits 1 on a hold, under a policy from the disk, and prints JSON alone', async () => {
  const { github } = await scenario()
  writeFileSync(join(github.directory, 'mine.yml'), 'rules: { order: { by: bottom } }')
  const { code, stdout } = await runCli(github, ['check', '1', '--json', '--config', 'mine.yml'])
  expect([code, JSON.parse(stdout).pulls]).toMatchObject([1, [{ verdict: 'rework', failedRules: ['order'] }]])
})

test('finds the repository in the clone, and the token through gh', async () => {
  const { github } = await scenario()
  const cwd = join(github.directory, 'clone')
  mkdirSync(cwd)
  const git = (...args) => execFileSync('git', args, { cwd })
  git('init', '--quiet')
  git('remote', 'add', 'origin', 'https://github.com/me/fork')
  git('remote', 'add', 'upstream', `git@github.com:${github.name}.git`)
  writeFileSync(join(cwd, 'gh'), `#!/bin/sh\necho ${github.token}\n`, { mode: 0o755 })
  const env = { GITHUB_REPOSITORY: '', GITHUB_TOKEN: '', PATH: `${cwd}:${process.env.PATH}` }
  expect((await runCli(github, ['check', '1'], { cwd, env })).code).toBe(0)
})

test.each([
  [['check'], {}, /Name the pull request/],
  [['check', '9'], {}, /pull request 9/],
  [['check', '1'], { GITHUB_REPOSITORY: '' }, /--repo owner\/name/],
  [['check', '1'], { GITHUB_TOKEN: '', PATH: '' }, /GITHUB_TOKEN or GH_TOKEN/],
  [['check', '1', '--config', 'lost.yml'], {}, /lost\.yml cannot be read/],
  [['check', 'https://example.com/a/b/pull/1'], {}, /on example\.com, not github\.com/],
  [['chek'], {}, /unknown command/],
])('exits 2 on %j with %j', async (args, env, message) => {
  const { github } = await scenario()
  expect(await runCli(github, args, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  })
})
