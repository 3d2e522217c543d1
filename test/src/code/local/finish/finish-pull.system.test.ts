import { expect, test } from 'vitest'
import { BUGGY, finishing, HANG, MEND } from '../../../../support/maintainer.js'
import { scratchFolder } from '../../../../support/scratch-clone.js'

test('the push keeps a backup, takes any branch name, and does not follow the remote to a fork', async () => {
  const { github, clone, pull, finish, keptRefs } = await finishing(
    { repair: MEND },
    { changes: BUGGY, headRef: '--force' },
  )
  const fork = scratchFolder()
  fork.git('init', '--bare')
  clone.git('config', 'remote.origin.pushurl', fork.path)
  const [{ head }, { tip }] = [pull, github]
  const { stdout } = await finish()
  const [backup] = keptRefs('backup')
  expect([clone.git('rev-parse', backup), stdout]).toEqual([head, expect.stringContaining(backup)])
  expect([github.read('app.py', pull.head), github.tip, fork.git('for-each-ref')]).toEqual([
    'one\nmended\n',
    tip,
    '',
  ])
})

test('a push by someone else in mid-run stays, and so does the repair', async () => {
  const repair = `${MEND}; git --git-dir "$REMOTE" update-ref refs/heads/patch-1 "$THEIRS"`
  const { github, clone, pull, run, modelEnv, keptRefs } = await finishing(
    { repair, 'pass-env': { repair: ['THEIRS'] } },
    { changes: BUGGY },
  )
  const theirs = github.commit({ parents: [pull.head], changes: { 'theirs.py': 'x\n' } })
  const { code, stdout, stderr } = await run(['finish', '--post'], { ...modelEnv, THEIRS: theirs })
  expect([code, pull.head, github.writes]).toEqual([1, theirs, []])
  expect(stdout).toContain('someone else has pushed')
  expect(keptRefs('work')).toHaveLength(2)
  for (const ref of keptRefs('work')) {
    expect([stderr, clone.git('show', `${ref}:app.py`)]).toEqual([
      expect.stringContaining(ref),
      'one\nmended',
    ])
  }
})

test('a push that the remote refuses is reported in git’s words', async () => {
  const { github, remote, finish } = await finishing({ repair: MEND }, { changes: BUGGY })
  remote('config', 'receive.denyNonFastForwards', 'true')
  expect(await finish()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('non-fast-forward'),
    stderr: expect.stringContaining('refs/listkeeper/work/1/'),
  })
  expect(github.writes).toEqual([])
})

test.each([
  ['SIGINT', 'the repair', { repair: `${MEND}; git commit -qam Half; ${HANG}` }],
  ['SIGTERM', 'the smoke test', { repair: MEND, smoke: HANG }],
])('%s during %s leaves the branch as it was, and keeps every commit', async (signal, _, local) => {
  const { github, clone, pull, modelEnv, interrupt, keptRefs } = await finishing(local, { changes: BUGGY })
  const { head } = pull
  const ending = await interrupt(['finish', '--post'], signal, modelEnv)
  const [ref] = keptRefs('work')
  expect(ending).toMatchObject({ signal, stderr: expect.stringContaining(ref) })
  expect([pull.head, github.writes, clone.git('show', `${ref}:app.py`)]).toEqual([head, [], 'one\nmended'])
})
