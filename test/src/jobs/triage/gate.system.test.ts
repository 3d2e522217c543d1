import { expect, test } from 'vitest'
import { composePost } from '../../../../src/report/post.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { compliant, green, red, running, submit, triage, withoutPeriod } from '../../../support/triage.js'

const lint = (conclusion) => ({ name: 'lint', conclusion })
const unapproved = () => [{ awaitingApproval: true }]

test.each([
  ['red CI', { checks: red() }, [], 'blocked'],
  ['a red commit status', { checks: [{ context: 'deploy', state: 'failure' }] }, [], 'blocked'],
  ['CI that is red on the base too', { checks: red() }, red(), 'human'],
  ['one red check of its own beside the base’s', { checks: [...red(), lint('failure')] }, red(), 'blocked'],
  [
    'a namesake that is red in another workflow of the base',
    { checks: red() },
    red({ workflow: 'Nightly' }),
    'blocked',
  ],
  ['a fault of its own while the base is red', { checks: red(), changes: withoutPeriod() }, red(), 'rework'],
  ['red CI that still runs', { checks: [...red(), lint(null)] }, [], 'blocked'],
  [
    'running CI, whatever else is wrong',
    { checks: running(), changes: withoutPeriod(), labels: ['do-not-merge'] },
    [],
    'pending',
  ],
  ['no CI', { checks: [] }, [], 'merge'],
  ['CI that awaits approval', { checks: unapproved() }, [], 'human'],
  ['a fault while CI awaits approval', { checks: unapproved(), changes: withoutPeriod() }, [], 'rework'],
  ['a hold label', { labels: ['do-not-merge'] }, [], 'human'],
  [
    'a maintainer’s request for changes',
    { reviews: [{ author: 'maintainer', state: 'CHANGES_REQUESTED' }] },
    [],
    'human',
  ],
  ['mergeability that is known on the second ask', { mergeableAfterReads: 1 }, [], 'merge'],
  ['mergeability that is not', { mergeableAfterReads: 2 }, [], 'pending'],
])('%s', async (_, fields, baseChecks, verdict) => {
  const github = await githubForTest()
  github.checks = baseChecks
  submit(github, fields)
  expect((await triage(github, { post: false })).verdicts).toEqual([verdict])
})

test.each([
  ['keeps bots out', true, 'human'],
  ['is down for now', false, 'pending'],
])('a site that %s', async (reason, lasting, verdict) => {
  const github = await githubForTest()
  submit(github)
  const visit = async () => ({ outcome: 'unclear', reason, lasting })
  expect((await triage(github, { visit })).verdicts).toEqual([verdict])
})

test('what the first release’s `finish` found of red CI stands while CI is red, however the gate words that', async () => {
  const github = await githubForTest()
  const pull = submit(github, { checks: red() })
  const hold = {
    gate: 'ci',
    replaces: 'an old wording',
    verdict: 'close',
    saw: 'red after its one repair',
    output: '',
  }
  const marker = {
    mode: 'triage',
    verdict: 'close',
    key: 'k',
    head: pull.head,
    data: { kept: { finish: { hold } }, asked: ['ci'] },
  }
  pull.reviews.push({
    author: github.viewer,
    state: 'CHANGES_REQUESTED',
    body: composePost('rules', marker, []),
  })
  expect(await triage(github)).toMatchObject({
    verdicts: ['close'],
    kinds: expect.not.arrayContaining(['review']),
  })
  pull.checks = green()
  expect((await triage(github)).verdicts).toEqual(['merge'])
})

test('an ignored check may be red', async () => {
  const github = await githubForTest()
  submit(github, { checks: [...green(), lint('failure')] })
  expect((await triage(github, { policy: { merge: { 'ignore-checks': ['lint'] } } })).verdicts).toEqual([
    'merge',
  ])
})

test('a blocked author hears of their own check and nothing else, and nothing is spent', async () => {
  const github = await githubForTest()
  github.checks = [lint('failure')]
  const pull = submit(github, { checks: [...red(), lint('failure')], changes: withoutPeriod() })
  const { requests } = await triage(github)
  expect(pull.reviews).toMatchObject([
    { state: 'CHANGES_REQUESTED', body: expect.stringMatching(/unit-tests[^]*push again/) },
  ])
  expect(pull.reviews[0].body).not.toMatch(/“lint”|does not end in/)
  expect(requests.filter(({ path }) => path.includes('/compare/'))).toEqual([])
})

test('a conflict says what to do, and is withdrawn once it is resolved, though CI still runs', async () => {
  const github = await githubForTest()
  const pull = submit(github)
  github.push(compliant('Rake'))
  await triage(github)
  expect(pull.reviews[0].body).toContain('resolve the conflict')

  pull.head = github.commit({ changes: { 'notes.txt': 'Rebased.\n' } })
  pull.checks = running()
  await triage(github)
  expect([pull.labels, pull.reviews.map((review) => review.state)]).toEqual([[], ['DISMISSED']])
})
