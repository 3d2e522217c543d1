import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'
import { red, submit, triage, withoutPeriod } from '../../../support/triage.js'

const policy = { triage: { 'abandoned-days': 60 } }

async function askedAgo(days, fields = { changes: withoutPeriod() }) {
  const github = await githubForTest()
  const pull = submit(github, { createdAt: daysAgo(200), ...fields })
  // However old it is, its author has yet to be asked.
  await triage(github, { policy })
  expect(pull.labels).toEqual(['needs-info'])
  pull.reviews[0].submittedAt = daysAgo(days)
  return { github, pull }
}

test.each([
  ['a fault', { changes: withoutPeriod() }],
  ['red CI', { checks: red() }],
])('%s that is left for too long is closed, and that is said once', async (_, fields) => {
  const { github, pull } = await askedAgo(61, fields)
  await triage(github, { policy })
  expect(pull.labels).toEqual(['recommend-close'])
  expect(pull.reviews[1].body).toContain('it has waited 61 days for its author')
  pull.reviews[0].submittedAt = daysAgo(62)
  expect(await triage(github, { policy })).toMatchObject({ verdicts: ['close'], writes: [] })
})

test('it is off by default, and waits out its days', async () => {
  const { github } = await askedAgo(59)
  expect([(await triage(github)).verdicts, (await triage(github, { policy })).verdicts]).toEqual([
    ['rework'],
    ['rework'],
  ])
})

const comment = (author) => (_, pull) =>
  pull.comments.push({ author, body: 'Still on it.', createdAt: daysAgo(1) })

test.each([
  ['a push that mends nothing', (github, pull) => github.pushTo(pull, {}), 'needs-info'],
  ['a reply by the author', comment('contributor'), 'needs-info'],
  ['a bystander’s comment', comment('bystander'), 'recommend-close'],
])('after %s', async (_, happen, label) => {
  const { github, pull } = await askedAgo(90)
  await triage(github, { policy })
  happen(github, pull)
  await triage(github, { policy })
  expect(pull.labels).toEqual([label])
})
