import { expect, test } from 'vitest'
import { BUGGY, finishing, MEND } from '../../../../support/maintainer.js'
import { compliant, running, submit } from '../../../../support/triage.js'

test('without --post it shows its plan, and runs, asks and writes nothing', async () => {
  const { github, pull, model, modelEnv, run, note } = await finishing(
    { repair: MEND, smoke: 'touch "$NOTES/ran"' },
    { changes: BUGGY },
  )
  github.push({ 'app.py': 'other\n' })
  const { head } = pull
  const { code, stdout } = await run(['finish'], modelEnv)
  expect(stdout).toMatch(
    new RegExp(`rebase +onto “main”, as it conflicts[^]*lease on ${head}[^]*Give --post`),
  )
  expect([code, pull.head, github.writes, model.calls, note('ran')]).toEqual([0, head, [], [], undefined])
  expect(JSON.parse((await run(['finish', '--json'])).stdout)).toMatchObject({
    dryRun: true,
    plan: { number: 1 },
  })
})

test('each run takes one own pull request that is ready, and then moves on', async () => {
  const { github, submitOwn, finish } = await finishing({}, { checks: running() })
  submit(github, { author: 'maintainer' })
  submitOwn({ author: 'former-member' })
  submitOwn({ labels: ['do-not-merge'] })
  for (const name of ['Rake', 'Spade']) submitOwn({ changes: compliant(name) })
  const judged = () =>
    github.pulls.filter(({ labels }) => labels.includes('recommend-merge')).map(({ number }) => number)

  expect((await finish()).stdout).toContain('Pull request 1 waits for the next run: it awaits CI')
  expect(judged()).toEqual([5])
  await finish()
  expect(judged()).toEqual([5, 6])
  expect((await finish()).stdout).toContain('No own pull request is ready')
})

test('unknown mergeability waits for the next run', async () => {
  const { github, finish } = await finishing({}, { mergeableAfterReads: 9 })
  expect(await finish('1')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('not yet worked out if it merges'),
  })
  expect(github.writes).toEqual([])
})

test('it refuses a fork, a stranger’s branch and the default branch, even by name', async () => {
  const { github, submitOwn, finish } = await finishing({}, { fork: true })
  submitOwn({ author: 'former-member' })
  submitOwn({ headRef: 'main', base: 'release' })
  for (const [index, why] of ['in a fork', 'no write access', 'the default one'].entries())
    expect(await finish(`${index + 1}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(why) })
  expect(github.writes).toEqual([])
})

test('it needs a clean tree, and a remote that leads to the repository', async () => {
  const { clone, finish } = await finishing()
  clone.write({ 'app.py': 'unsaved\n' })
  expect(await finish()).toMatchObject({ code: 2, stderr: expect.stringContaining('Commit or stash') })
  clone.git('remote', 'remove', 'origin')
  expect(await finish()).toMatchObject({ code: 2, stderr: expect.stringContaining('no GitHub remote') })
})
