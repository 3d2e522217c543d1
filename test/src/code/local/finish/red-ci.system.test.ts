import { expect, test } from 'vitest'
import { finishing, MEND } from '../../../../support/maintainer.js'
import { documentOf, green, red } from '../../../../support/triage.js'

const failing = () => red({ log: 'FAILED test_sum.py: 3 is not 4' })
const QUOTED = /```text\nFAILED test_sum.py: 3 is not 4\n```/
const repair = `cat "$LISTKEEPER_TASK_FILE" >> "$NOTES/tasks"; echo >> "$NOTES/tasks"; echo again >> app.py`
const WITH_TEST = { 'app.py': 'one\ntwo\n', 'test_sum.py': 'assert sum() == 4\n' }

test('green is `merge`, which a plain pass leaves standing', async () => {
  const { github, pull, finish, writesOfTriage } = await finishing()
  await finish()
  expect([pull.labels, documentOf(github, pull).folder]).toEqual([['recommend-merge'], 'action-required'])
  expect(await writesOfTriage()).toEqual([])
})

test('red gets one repair and awaits CI, and red after that is `close`', async () => {
  const { github, pull, finish, note, subjects, writesOfTriage } = await finishing(
    { repair },
    { checks: failing() },
  )
  await finish()
  expect(JSON.parse(note('tasks'))).toEqual({
    failures: [{ check: 'unit-tests', output: 'FAILED test_sum.py: 3 is not 4' }],
  })
  expect([github.read('app.py', pull.head), subjects(), pull.labels]).toEqual([
    'one\ntwo\nagain\n',
    ['Add two'],
    [],
  ])

  pull.checks = []
  expect((await finish()).stdout).toContain('CI has yet to run')
  expect(await writesOfTriage()).toEqual([])

  pull.checks = failing()
  const { head } = pull
  await finish()
  expect([pull.head, pull.labels, pull.state]).toEqual([head, ['recommend-close'], 'open'])
  expect(pull.reviews.at(-1).body).toMatch(QUOTED)
  expect(await writesOfTriage()).toEqual([])

  pull.checks = green()
  await finish()
  expect(pull.labels).toEqual(['recommend-merge'])
})

test('the posts on a repaired commit say that a model had a part', async () => {
  const { pull, finish, run } = await finishing({ repair }, { checks: failing() })
  await finish()
  pull.checks = failing()
  await run(['triage', '--post'])
  const byModel = { body: expect.stringMatching(/> \*Listkeeper wrote this with a language model/) }
  expect(pull.reviews).toMatchObject([byModel, byModel])
})

test('with no model set, they do not vouch for what `repair` used', async () => {
  const { pull, run } = await finishing({ repair }, { checks: failing() })
  await run(['finish', '--post'])
  expect(pull.reviews[0].body).toMatch(/\n> .*A repair command changed the branch, and may have used a model/)
})

test.each([
  ['the post is lost', ({ pull }) => pull.reviews.splice(0)],
  [
    'the commits are rewritten',
    ({ github, pull }) => github.pushTo(pull, { 'app.py': 'anew\n' }, { parents: [github.tip] }),
  ],
])('there is no second repair when %s', async (_, forget) => {
  const own = await finishing({ repair }, { checks: failing() })
  await own.finish()
  forget(own)
  await own.finish()
  expect([own.pull.labels, own.note('tasks').trim().split('\n').length]).toEqual([['recommend-close'], 1])
})

test.each([
  [
    '`repair` says so',
    { repair: 'echo "sum() drops the last item" > "$LISTKEEPER_OLD_FAULT_FILE"' },
    WITH_TEST,
    'sum() drops the last item',
  ],
  [
    'only its tests change',
    {},
    { 'test_sum.py': 'assert sum() == 4\n' },
    '“test_sum.py” fails on the code of main',
  ],
])(
  'new coverage on an old fault is `human`, with a follow-up issue, where %s',
  async (_, local, changes, title) => {
    const { github, pull, finish, writesOfTriage } = await finishing(local, { changes, checks: failing() })
    const { head } = pull
    await finish()
    expect([pull.head, pull.labels]).toEqual([head, ['recommend-triage']])
    expect(github.issues).toMatchObject([{ title, body: expect.stringMatching(QUOTED) }])
    expect(pull.reviews[0].body).toMatch(new RegExp(`${QUOTED.source}[^]*#2`))
    expect(await writesOfTriage()).toEqual([])
  },
)

test('a branch that adds no coverage cannot blame an old fault', async () => {
  const { github, finish } = await finishing(
    { repair: 'echo old > "$LISTKEEPER_OLD_FAULT_FILE"' },
    { checks: failing() },
  )
  expect([(await finish()).code, github.writes]).toEqual([1, []])
})

test('a check that is red on the base too gets no repair', async () => {
  const { github, pull, finish } = await finishing({ repair: MEND }, { checks: failing() })
  github.checks = red()
  const { head } = pull
  await finish()
  expect([pull.head, pull.labels]).toEqual([head, ['recommend-triage']])
  expect(github.issues).toMatchObject([{ title: '“unit-tests” fails on main' }])
})

test('with no `repair` command, red is the author’s', async () => {
  const { pull, finish } = await finishing({}, { checks: failing() })
  await finish()
  expect(pull.labels).toEqual(['needs-info'])
})
