import { expect, test } from 'vitest'
import { BUGGY, finishing, MEND } from '../../../../support/maintainer.js'
import { submit } from '../../../../support/triage.js'

const PASS = ['triage', '--finish', '--post', '--json']

test('one pass finishes every own pull request, triages the rest, and is not repeated', async () => {
  const { github, pull, submitOwn, run, modelEnv } = await finishing({ repair: MEND }, { changes: BUGGY })
  const stranger = submit(github, { changes: BUGGY })
  const second = submitOwn({ changes: BUGGY })
  const { code, stdout } = await run(PASS, modelEnv)
  expect([code, ...[pull, second, stranger].map(({ head }) => github.read('app.py', head))]).toEqual([
    0,
    'one\nmended\n',
    'one\nmended\n',
    BUGGY['app.py'],
  ])
  expect(JSON.parse(stdout).pulls).toMatchObject([
    { number: 1, verdict: 'pending', actions: [`pushed ${pull.head}`, 'commented'] },
    { number: 3, verdict: 'pending' },
    { number: 2, verdict: 'rework' },
  ])

  await run(PASS, modelEnv)
  expect(pull.labels).toEqual(['recommend-merge'])
  const written = github.writes.length
  expect([JSON.parse((await run(PASS, modelEnv)).stdout).plans, github.writes.length]).toEqual([[], written])
})

test('without --post it shows the plans, and runs nothing', async () => {
  const { github, run, modelEnv, note } = await finishing(
    { repair: 'touch "$NOTES/ran"' },
    { changes: BUGGY },
  )
  const { stdout } = await run(['triage', '--finish'], modelEnv)
  expect(stdout).toMatch(/The plan for pull request 1[^]*Triaged 1 pull request/)
  expect([github.writes, note('ran')]).toEqual([[], undefined])
})

test('one whose work stops is triaged as it stands, the next is finished, and the exit code is 1', async () => {
  const repair = `${MEND}; test "$LISTKEEPER_PR_NUMBER" = 2`
  const { github, pull, submitOwn, run, modelEnv, keptRefs } = await finishing({ repair }, { changes: BUGGY })
  const [{ head }, second] = [pull, submitOwn({ changes: BUGGY })]
  const { code, stdout } = await run(PASS, modelEnv)
  expect([code, pull.head, pull.labels]).toEqual([1, head, ['needs-info']])
  expect(github.read('app.py', second.head)).toBe('one\nmended\n')
  expect(JSON.parse(stdout).keptRefs).toEqual(keptRefs('work'))
})

test('no branch is pushed once `max-posts` leaves no post to tell of it', async () => {
  const policy = { triage: { 'max-posts': 1 } }
  const { pull, submitOwn, run, modelEnv } = await finishing({ repair: MEND }, { changes: BUGGY, policy })
  const second = submitOwn({ changes: BUGGY })
  const { head } = second
  await run(PASS, modelEnv)
  expect([pull.reviews.length, second.reviews.length, second.head]).toEqual([1, 0, head])
})

test('with --verify, an own pull request is checked like any other', async () => {
  const { pull, run, modelEnv } = await finishing({ checks: ['if grep two app.py; then exit 3; fi'] })
  await run([...PASS, '--verify'], modelEnv)
  expect(pull.reviews).toMatchObject([{ body: expect.stringContaining('exited with 3') }])
})
