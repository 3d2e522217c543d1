// Whose approval counts, for which commit, and for how long.
import { describe, expect, test } from 'vitest'
import { SOURCES } from '../../../src/approval/decision-reader.js'
import { keptPost } from '../../../src/approval/kept-post.js'
import { composePost } from '../../../src/report/post.js'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { kindsOf, scenario } from '../../support/scenario.js'
import {
  approve,
  awaiting,
  comment,
  edited,
  label,
  openDashboard,
  policyWith,
  toggle,
} from '../../support/approvals.js'

const post = (pull, author, body) => (pull.comments.push({ author, body }), {})
const kept = (pull, author, by = author) =>
  post(pull, author, keptPost({ by, source: 'command-line', head: pull.head }))
const answer = (pull, author, ruling) =>
  post(
    pull,
    author,
    composePost(
      'answer',
      { mode: 'triage', verdict: 'merge', key: 'k', head: pull.head, data: { kept: { ruling } } },
      [],
    ),
  )

/** For each source: how a commit message names it, and how `by` approves with it, which gives the event that follows. */
const WAYS = {
  commandLine: ['on the command line', (_github, pull, by) => kept(pull, by)],
  pullComment: ['in a comment', (_github, pull, by) => (comment(pull, '/merge', by), {})],
  label: ['with a label', (_github, pull, by) => label(pull, by)],
  review: ['in a review', (_github, pull, by) => approve(pull, by)],
  triageAnswer: ['in triage', (github, pull, by) => answer(pull, github.viewer, { verdict: 'merge', by })],
  dashboardComment: ['in a comment', (github, _pull, by) => comment(openDashboard(github), '/merge #1', by)],
  tick: ['on the dashboard', (github, _pull, by) => toggle(openDashboard(github), 'Merge #1', by)],
}

describe.each(Object.keys(SOURCES))('an approval from %s', (source) => {
  const [how, give] = WAYS[source]

  async function run({ by = 'maintainer', then, ...fields } = {}) {
    const { github, pull } = await awaiting(fields)
    const occasion = give(github, pull, by)
    then?.(github, pull)
    const { error } = await mergeInProcess(github, occasion.labelling ? 1 : 'all', { occasion })
    expect(error).toBeUndefined()
    return github.writes.find(({ kind }) => kind === 'merge')
  }

  test('lands its commit, however old, and the commit names who gave it', async () => {
    expect((await run({ createdAt: daysAgo(400) })).message).toContain(`Accepted by maintainer, ${how}.`)
  })

  test.each([
    ['from someone without write access', { by: 'triager' }],
    ['from an app', { by: 'helper[bot]' }],
    ['after a push', { then: (github, pull) => github.pushTo(pull, edited('Sundial')) }],
    ['where `approval` is off', { policy: policyWith('off') }],
  ])('is none %s', async (_name, fields) => expect(await run(fields)).toBeUndefined())
})

test.each([
  [
    'an approval before a force-push',
    (pull) => (
      approve(pull, 'maintainer', daysAgo(1)),
      (pull.events = [{ type: 'HeadRefForcePushed', createdAt: daysAgo(0.5) }])
    ),
  ],
  [
    'an approval against another base',
    (pull) => (
      approve(pull, 'maintainer', daysAgo(1)),
      (pull.events = [{ type: 'BaseRefChanged', createdAt: daysAgo(0.5) }])
    ),
  ],
  ['a dismissed approval', (pull) => (approve(pull), (pull.reviews[0].state = 'DISMISSED'))],
  ['a label that is merely there', (pull) => label(pull)],
  ["a stranger's copy of a kept approval", (pull) => kept(pull, 'stranger', 'maintainer')],
  [
    'an answer that was promised to merge nothing',
    (pull) => answer(pull, 'maintainer', { verdict: 'merge' }),
  ],
  [
    'an answer that a later one replaced',
    (pull) => ['merge', 'close'].map((verdict) => answer(pull, 'maintainer', { verdict, by: 'maintainer' })),
  ],
])('%s is no word', async (_name, prepare) => {
  const { github, pull } = await awaiting()
  prepare(pull)
  expect(await mergeInProcess(github, 1)).toMatchObject({ error: undefined, verdict: 'human' })
  expect(github.writes).toEqual([])
})

test('an approval after a force-push is an approval', async () => {
  const { github, pull } = await awaiting({ events: [{ type: 'HeadRefForcePushed', createdAt: daysAgo(1) }] })
  approve(pull)
  expect((await mergeInProcess(github, 1)).result.mergeSha).toBe(github.tip)
})

test('with `required`, what keeps every rule awaits an approval', async () => {
  const { github, pull } = await scenario({ policy: policyWith('required') })
  expect(await mergeInProcess(github, 1)).toMatchObject({
    verdict: 'human',
    held: ['approval: no maintainer has accepted this commit'],
  })
  approve(pull)
  await mergeInProcess(github, 1)
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})

test('with `optional`, it needs none, and a faked sign of one does not bring an old one into a sweep', async () => {
  const { github, pull } = await scenario({ policy: policyWith(), createdAt: daysAgo(400) })
  approve(pull, 'stranger')
  await mergeInProcess(github, 'all')
  expect(github.writes).toEqual([])
  expect((await mergeInProcess(github, 1)).result.mergeSha).toBe(github.tip)
})

test('a sweep finds an approval behind many later comments, and reads no posts where there is no sign of one', async () => {
  const { github, pull } = await awaiting({ createdAt: daysAgo(400) })
  github.openPull({ changes: edited('Sundial') })
  kept(pull, 'maintainer')
  for (let bumps = 0; bumps < 25; bumps++) post(pull, 'contributor', 'Any news?')
  await mergeInProcess(github, 'all')
  const read = github.requests
    .filter(({ operation }) => operation === 'Posts')
    .map(({ body }) => body.variables.number)
  expect([pull.merged, read.includes(2)]).toEqual([true, false])
})
