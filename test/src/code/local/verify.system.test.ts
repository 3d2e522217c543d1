import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { expectEnded, HANG, machine } from '../../../support/maintainer.js'
import { compliant, documentOf, red, submit } from '../../../support/triage.js'

const VERIFY = ['triage', '--verify', '--post']
const NO_WEEDS = `if grep Weeder README.md; then exit 3; fi`
const weeder = { changes: compliant('Weeder'), fork: false }

test('checks run on the merge with today’s default branch, by that branch’s policy, and the ledger says so', async () => {
  const { github, clone, run, note } = await machine({
    setup: 'touch ready',
    checks: ['cat ready app.py README.md "$LISTKEEPER_PR_FILE" > "$NOTES/seen"'],
  })
  const title = 'Add $(touch "$NOTES/injected")'
  const changes = { ...compliant(), '.github/listkeeper.yml': 'local: { checks: [exit 1] }' }
  const pull = submit(github, { fork: false, title, changes })
  github.push({ 'app.py': 'newer\n' })
  clone.write({ 'app.py': 'work in progress\n' })

  expect((await run(VERIFY)).code).toBe(0)
  expect(note('seen')).toMatch(/^newer\n[^]*Sprinkler[^]*"title":"Add \$\(touch/)
  expect(note('injected')).toBeUndefined()
  expect(documentOf(github, pull).text).toMatch(
    /“touch ready” and “cat ready.*passed on the merge with “main”/,
  )
})

test('a check that passes on the default branch blocks, with the end of its output, once for each commit', async () => {
  const { github, run, note } = await machine({ checks: [`echo ran >> "$NOTES/runs"; seq 100; ${NO_WEEDS}`] })
  const pull = submit(github, weeder)
  await run(VERIFY)
  expect(pull.labels).toEqual(['needs-info'])
  expect(pull.reviews).toMatchObject([
    { state: 'CHANGES_REQUESTED', body: expect.stringMatching(/exited with 3[^]*```text\n77\n[^]*Weeder/) },
  ])

  await run(VERIFY)
  expect([pull.reviews.length, note('runs')]).toEqual([1, 'ran\nran\n'])
  github.pushTo(pull, {})
  await run(VERIFY)
  expect(pull.reviews.map(({ state }) => state)).toEqual(['DISMISSED', 'CHANGES_REQUESTED'])
})

test('a check that fails on the default branch too is the maintainer’s, until a run passes', async () => {
  const { github, run } = await machine({ checks: ['test -e mended'] })
  const pull = submit(github, { fork: false })
  await run(VERIFY)
  await run(['triage', '--post'])
  expect(pull.labels).toEqual(['recommend-triage'])
  expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('fails on “main” too') }])
  github.push({ mended: 'yes\n' })
  await run(VERIFY)
  expect(pull.labels).toEqual(['recommend-merge'])
})

test('a set-up that fails on the default branch too posts nothing, and is tried there once', async () => {
  const { github, run, note } = await machine({ setup: 'echo ran >> "$NOTES/runs"; echo no npm here; false' })
  for (const name of ['Rake', 'Spade']) submit(github, { fork: false, changes: compliant(name) })
  const { stdout, stderr } = await run(VERIFY)
  expect([github.writes, note('runs')]).toEqual([[], 'ran\n'.repeat(3)])
  expect(stdout).toContain('this machine is at fault')
  expect(stderr).toContain('| no npm here')
})

test('a set-up that only the pull request breaks blocks it', async () => {
  const { github, run } = await machine({ setup: NO_WEEDS })
  const pull = submit(github, weeder)
  await run(VERIFY)
  expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED' }])
})

test('three run at a time, and none that the gate stops', async () => {
  const meet = `touch "$NOTES/in-$LISTKEEPER_PR_NUMBER"
    until [ "$(ls "$NOTES" | grep -c ^in-)" -ge 3 ]; do sleep 0.1; done
    git worktree list | wc -l >> "$NOTES/counts"`
  const { github, run, note } = await machine({ checks: [meet] })
  for (const name of ['Rake', 'Spade', 'Shears', 'Trowel'])
    submit(github, { fork: false, changes: compliant(name) })
  submit(github, { fork: false, checks: red() })
  expect((await run(VERIFY)).code).toBe(0)
  const withTheClone = note('counts').trim().split('\n').map(Number)
  expect([withTheClone.length, Math.max(...withTheClone), note('in-5')]).toEqual([4, 4, undefined])
})

test('the time limit ends all that a check started', async () => {
  const { github, run, note } = await machine({
    checks: [`if grep -q Weeder README.md; then ${HANG}; fi`],
    'timeout-seconds': 3,
  })
  const pull = submit(github, weeder)
  await run(VERIFY)
  expect(pull.reviews[0].body).toContain('ran over its 3 s')
  await expectEnded(note('pid'))
})

test('a step gets only the secrets passed to it, and its output is posted without them', async () => {
  const { github, run, note } = await machine({
    setup: 'env > "$NOTES/setup"',
    checks: [`echo "$NPM_TOKEN"; ${NO_WEEDS}`],
    'pass-env': { checks: ['NPM_TOKEN'] },
  })
  const pull = submit(github, weeder)
  await run(VERIFY, { ALIAS: github.token, LISTKEEPER_MODEL_KEY: 'model-secret', NPM_TOKEN: 'npm-secret' })
  expect(note('setup')).toContain('PATH=')
  expect(note('setup')).not.toMatch(new RegExp(`${github.token}|model-secret|npm-secret`))
  expect(pull.reviews[0].body).toContain('```text\n***\n')
})

test('a secret of any name is withheld, which a failure tells the user alone, and is masked if a check finds it', async () => {
  const secrets = {
    PGPASSWORD: 'hunter2',
    DB_PASS: 'opensesame',
    OPENAI_KEY: 'sk-9f8e7d6c5b4a',
    GPG_PASSPHRASE: 'correct horse battery',
    DATABASE_URL: 'postgres://app:s3cr3tpw@db.invalid/app',
    WHATEVER: 'tr0ub4dor-and-3',
  }
  const { github, env, run, note } = await machine({
    checks: [`env > "$NOTES/env"; cat "$NOTES/dotenv"; ${NO_WEEDS}`],
  })
  writeFileSync(join(env.NOTES, 'dotenv'), `${Object.values(secrets).join('\n')}\n1 failed\n`)
  const pull = submit(github, weeder)
  const { stderr } = await run(VERIFY, { ...secrets, DEBUG: '1', LANG: 'C' })
  expect(note('env')).toMatch(/^LANG=C$/m)
  for (const name of Object.keys(secrets)) {
    expect(note('env') + pull.reviews[0].body).not.toContain(name)
    expect(stderr).toMatch(new RegExp(`local.pass-env.checks.* ${name}\\b`))
  }
  expect(pull.reviews[0].body).toContain(`${'***\n'.repeat(6)}1 failed`)
})

test('no hook runs, though the clone takes its hooks from the tree', async () => {
  const { github, clone, remote, run, note } = await machine({ checks: ['test -x hooks/post-merge'] })
  for (const hook of ['post-checkout', 'post-merge', 'pre-merge-commit']) {
    clone.write({ [`hooks/${hook}`]: '#!/bin/sh\ntouch "$NOTES/hooked"\n' })
    chmodSync(join(clone.path, 'hooks', hook), 0o755)
  }
  const head = clone.commit({})
  remote('fetch', clone.path, 'main')
  clone.git('config', 'core.hooksPath', 'hooks')
  const pull = submit(github, { fork: false, head })
  await run(VERIFY)
  expect(documentOf(github, pull).text).toContain('passed on the merge')
  expect(note('hooked')).toBeUndefined()
})

describe('a fork’s code', () => {
  const checks = ['echo $LISTKEEPER_PR_NUMBER >> "$NOTES/ran"']

  test('runs unattended only with --allow-forks', async () => {
    const { github, run, note } = await machine({ checks })
    const pull = submit(github)
    expect((await run(VERIFY)).stdout).toContain('The code of #1 was not run')
    expect([note('ran'), documentOf(github, pull).text]).toEqual([
      undefined,
      expect.stringContaining('was not run'),
    ])
    await run([...VERIFY, '--allow-forks'])
    expect(note('ran')).toBe('1\n')
  })
})

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s ends the check, removes the worktree, and blames nobody',
  async (signal) => {
    const { github, interrupt } = await machine({ checks: [HANG] })
    submit(github, { fork: false })
    expect(await interrupt(VERIFY, signal)).toMatchObject({ signal })
    expect(github.writes).toEqual([])
  },
)

test('it refuses to start with nothing to run', async () => {
  const { run } = await machine({})
  expect(await run(VERIFY)).toMatchObject({ code: 2, stderr: expect.stringContaining('`local.checks`') })
})

test('it refuses to start where hooks cannot be turned off', async () => {
  const { run } = await machine({ checks: ['true'] })
  const ending = await run(VERIFY, { GIT_CONFIG_PARAMETERS: "'core.hooksPath=hooks'" })
  expect(ending).toMatchObject({ code: 2, stderr: expect.stringContaining('hooks could not be turned off') })
})
