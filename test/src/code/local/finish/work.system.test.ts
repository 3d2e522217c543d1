import { describe, expect, test } from 'vitest'
import { BUGGY, finishing, MEND } from '../../../../support/maintainer.js'

describe('the rebase', () => {
  const LONG = 'a\nb\nc\nd\ne\nf\n'
  const gain = (github, commits) =>
    Array.from({ length: commits }, (_, n) => github.push({ 'other.txt': `${n}` }))

  test('is not made for being 20 commits behind', async () => {
    const { github, pull, finish } = await finishing()
    gain(github, 20)
    const { head } = pull
    await finish()
    expect([pull.head, pull.labels]).toEqual([head, ['recommend-merge']])
  })

  test.each([
    ['21 new commits', (github) => gain(github, 21)],
    ['a file that both changed', (github) => github.push({ 'app.py': `first\n${LONG}` })],
    ['protection', (github) => (github.settings.upToDateRequired = gain(github, 1).length > 0)],
  ])('is made for %s, and moves no branch of the user’s', async (_, arrange) => {
    const { github, clone, pull, remote, finish } = await finishing(
      {},
      { files: { 'app.py': LONG }, changes: { 'app.py': `${LONG}last\n` } },
    )
    clone.git('fetch', 'origin', 'patch-1:patch-1')
    clone.git('config', 'rebase.updateRefs', 'true')
    arrange(github)
    expect((await finish()).code).toBe(0)
    expect(remote('log', '-1', '--format=%P %an', pull.head)).toBe(`${github.tip} maintainer`)
    expect([pull.labels, pull.reviews[0].body]).toEqual([[], expect.stringContaining('rebased onto “main”')])
  })

  test('hands a conflict to `repair`, and keeps the commit’s message', async () => {
    const repair = `echo "$LISTKEEPER_TASK $(cat "$LISTKEEPER_TASK_FILE")" > "$NOTES/task"; printf 'one\\nother\\ntwo\\n' > app.py`
    const { github, pull, finish, note, subjects } = await finishing({ repair }, { message: '#7: add two' })
    github.push({ 'app.py': 'one\nother\n' })
    await finish()
    expect(note('task')).toBe('conflict {"paths":["app.py"]}\n')
    expect([github.read('app.py', pull.head), subjects()]).toEqual(['one\nother\ntwo\n', ['#7: add two']])
  })

  test.each(['', 'exit 1', 'echo more >> app.py', 'git rebase --abort'])(
    'is aborted and reported when `repair` is “%s”',
    async (repair) => {
      const { github, pull, finish } = await finishing({ repair })
      github.push({ 'app.py': 'one\nother\n' })
      const { head } = pull
      expect(await finish()).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('conflict in “app.py”'),
      })
      expect([pull.head, pull.labels]).toEqual([head, ['needs-info']])
    },
  )

  test('gives way to a merge where it would drop what a merge commit changed', async () => {
    const { github, pull, finish } = await finishing()
    const joined = github.push({ 'other.txt': 'one' })
    github.pushTo(pull, { 'other.txt': 'one', 'by-hand.txt': 'kept' }, { parents: [pull.head, joined] })
    gain(github, 21)
    await finish()
    expect(['by-hand.txt', 'other.txt'].map((path) => github.read(path, pull.head))).toEqual(['kept', '20'])
  })
})

describe('the review', () => {
  test('without findings, calls no repair and pushes nothing', async () => {
    const { pull, model, finish, note, keptRefs } = await finishing({ repair: 'touch "$NOTES/ran"' })
    const { head } = pull
    await finish()
    expect([pull.head, note('ran'), model.calls.length, keptRefs('')]).toEqual([head, undefined, 6, []])
  })

  test('hands its findings to `repair`, which is folded into the commit that it mends', async () => {
    const { github, pull, model, remote, finish, note, subjects } = await finishing(
      {
        setup: 'echo litter > litter.txt; echo litter >> README.md',
        repair: `cp "$LISTKEEPER_BRIEF_FILE" "$NOTES/brief"; ${MEND}; echo new > new.py`,
      },
      { changes: BUGGY },
    )
    github.pushTo(pull, { 'docs.md': 'Words.\n' }, { message: 'Add docs' })
    expect((await finish()).code).toBe(0)
    expect(note('brief')).toMatch(/Mend every one[^]*"file": "app.py"[^]*divides by zero/)
    expect(subjects()).toEqual(['Add docs', 'Add two'])
    expect(remote('show', `${pull.head}^:app.py`)).toBe('one\nmended')
    expect(remote('diff', '--name-only', 'main', pull.head)).toBe('app.py\ndocs.md\nnew.py')

    const asked = model.calls.length
    await finish()
    expect([pull.labels, model.calls.length]).toEqual([['recommend-merge'], asked])
  })

  test('with no `repair` command, leaves its findings to the author', async () => {
    const { pull, finish, writesOfTriage } = await finishing({}, { changes: BUGGY })
    await finish()
    expect(pull.reviews).toMatchObject([
      { state: 'CHANGES_REQUESTED', body: expect.stringContaining('divides by zero') },
    ])
    expect(await writesOfTriage()).toEqual([])
  })

  test('with no model, still finds deleted code that came back, and claims no model for it', async () => {
    const legacy =
      'def legacy_total(items):\n    total = sum(item.price for item in items)\n    return round(total, 2)\n'
    const { github, pull, run, writesOfTriage } = await finishing({}, { files: { 'legacy.py': legacy } })
    const joined = github.push({ 'legacy.py': null }, 'Remove the legacy total')
    github.pushTo(pull, {}, { parents: [pull.head, joined] })
    await run(['finish', '--post'])
    expect(pull.reviews).toMatchObject([
      { state: 'CHANGES_REQUESTED', body: expect.stringMatching(/legacy[^]*no model did/) },
    ])
    expect(await writesOfTriage()).toEqual([])
  })

  test('with no model, recommends no merge of code', async () => {
    const { pull, run } = await finishing()
    await run(['finish', '--post'])
    expect(pull.labels).toEqual(['recommend-triage'])
  })
})

describe('reshaping', () => {
  test('is left to `recommit`, if there is one', async () => {
    const recommit = 'git reset -q --soft "$LISTKEEPER_MERGE_BASE"; git commit -qm "All in one"'
    const { github, pull, finish, subjects } = await finishing({ repair: MEND, recommit }, { changes: BUGGY })
    await finish()
    expect([subjects(), github.read('app.py', pull.head)]).toEqual([['All in one'], 'one\nmended\n'])
  })

  test('leaves a repair that undoes a whole commit as a commit of its own', async () => {
    const { github, pull, finish, subjects } = await finishing(
      { repair: 'echo one > app.py' },
      { changes: BUGGY },
    )
    github.pushTo(pull, { 'docs.md': 'Words.\n' }, { message: 'Add docs' })
    await finish()
    expect(subjects()).toEqual(['Mend what the review found', 'Add docs', 'Add two'])
  })
})

describe('the policy’s checks', () => {
  const checks = ['cat app.py >> "$NOTES/seen"']

  test('run on a repair before it is pushed, and the post says so', async () => {
    const { pull, finish, note } = await finishing({ repair: MEND, checks }, { changes: BUGGY })
    expect([(await finish()).code, note('seen')]).toEqual([0, 'one\nmended\n'])
    expect(pull.reviews[0].body).toContain('saw the checks pass')
  })

  test('keep a resolved conflict that fails them from being pushed', async () => {
    const repair = `sed -i.old '/^[<=>]/d' app.py; rm app.py.old`
    const { github, pull, finish } = await finishing({ repair, checks: ['echo broken; false'] })
    github.push({ 'app.py': 'one\nother\n' })
    const { head } = pull
    const { code, stdout } = await finish()
    expect([code, pull.head, stdout]).toEqual([
      1,
      head,
      expect.stringMatching(/not pass the checks[^]*\| broken/),
    ])
  })

  test('are left to CI where nothing was repaired', async () => {
    const { github, finish, note } = await finishing({ repair: MEND, checks })
    github.push({ 'other.txt': 'one' })
    github.settings.upToDateRequired = true
    expect([(await finish()).stdout, note('seen')]).toEqual([expect.stringContaining('Pushed'), undefined])
  })
})

describe('the smoke test', () => {
  test.each([
    ['runs for a runtime file', { 'app.py': 'two\n', 'docs/a.txt': 'a' }, ''],
    [
      'does not run for docs and tests',
      { 'NOTES.md': 'a', 'tests/a.py': 'a', 'src/a.test.ts': 'a' },
      undefined,
    ],
  ])('%s', async (_, changes, ran) => {
    const { pull, finish, note } = await finishing({ smoke: 'touch "$NOTES/ran"' }, { changes })
    await finish()
    expect([note('ran'), pull.labels]).toEqual([ran, ['recommend-merge']])
  })

  test('blocks a branch that breaks it', async () => {
    const { pull, finish, writesOfTriage } = await finishing({ smoke: 'if grep two app.py; then exit 1; fi' })
    await finish()
    expect([pull.labels, await writesOfTriage()]).toEqual([['needs-info'], []])
  })
})

test.each([
  ['a repair that fails', { repair: `${MEND}; exit 1` }, 'incomplete', 1],
  ['a repair that changes nothing', { repair: 'true' }, 'it changed nothing', 0],
  ['a repair that leaves a finding', { repair: 'echo more >> app.py' }, 'second review has 1 finding', 1],
  ['a repair that undoes the branch', { repair: 'echo one > app.py' }, 'nothing would be left', 1],
  [
    'a recommit that changes the tree',
    { repair: MEND, recommit: 'git reset --hard HEAD^' },
    'changed the tree',
    1,
  ],
  ['a repair that fails a check', { repair: MEND, checks: ['true', 'false'] }, '“false” exited with 1', 2],
  ['a smoke test that fails', { repair: MEND, smoke: 'false' }, 'smoke test failed', 2],
])('%s publishes nothing, gives no verdict, and loses no commit', async (_, local, why, kept) => {
  const { github, pull, finish, keptRefs } = await finishing(local, { changes: BUGGY })
  const { head } = pull
  const { code, stdout } = await finish('--json')
  const report = JSON.parse(stdout)
  expect([code, pull.head, github.writes, report.pulls]).toEqual([1, head, [], []])
  expect(report.notes[0]).toContain(why)
  expect([report.keptRefs.toSorted(), report.keptRefs.length]).toEqual([keptRefs('work'), kept])
})
