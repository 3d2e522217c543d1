import { expect, test, vi } from 'vitest'
import { declinePost } from '../../../../src/approval/decline-post.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'
import { documentOf, red, submit, triage, withoutRepository } from '../../../support/triage.js'

const answering = (verdict, note = '') => vi.fn(async () => ({ verdict, note }))

test.each([
  ['merge', 'recommend-merge', 'action-required'],
  ['close', 'recommend-close', 'action-required'],
  ['rework', 'needs-info', 'no-action'],
])('the answer %s stands until the head changes', async (verdict, label, folder) => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository() })
  const ask = answering(verdict, 'Link the source.')
  await triage(github, { ask })
  expect([pull.labels, documentOf(github, pull).folder]).toEqual([[label], folder])
  expect(pull.reviews).toMatchObject([{ body: expect.stringMatching(/> \*.*a maintainer’s answer.*$/) }])
  expect(await triage(github, { ask })).toMatchObject({ verdicts: [verdict], writes: [] })
  expect(ask).toHaveBeenCalledTimes(1)
  github.pushTo(pull, {})
  expect((await triage(github)).verdicts).toEqual(['human'])
})

test('the author’s items go out before the question, and consent does not excuse them', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository(), body: '' })
  expect((await triage(github, { post: false })).printed).toMatch(/question #1 .*no GitHub repository/)
  let postsWhenAsked
  const ask = async () => ((postsWhenAsked = pull.reviews.length), { verdict: 'merge', note: '' })
  const { verdicts } = await triage(github, { ask })
  expect([postsWhenAsked, pull.reviews.length, verdicts]).toEqual([1, 1, ['rework']])
  pull.body = 'I use it daily.'
  expect((await triage(github)).verdicts).toEqual(['merge'])
})

test('consent does not cover an open question that comes later', async () => {
  const github = await githubForTest()
  submit(github, { changes: withoutRepository() })
  await triage(github, { ask: answering('merge') })
  submit(github, { changes: withoutRepository() })
  expect((await triage(github)).verdicts).toEqual(['human', 'human'])
})

test('consent ends with a decline, and new consent gets a post of its own', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository() })
  const ask = answering('merge')
  await triage(github, { ask })
  pull.reviews[0].submittedAt = daysAgo(2)
  const body = declinePost({ 'decline-comment': 'No.' }, { head: pull.head }, false)
  pull.comments.push({ author: github.viewer, body, createdAt: daysAgo(1) })
  await triage(github, { ask })
  expect([ask.mock.calls.length, pull.reviews.length]).toEqual([2, 2])
})

test('a refusal is not reopened by red CI', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutRepository() })
  await triage(github, { ask: answering('close') })
  pull.checks = red()
  expect(await triage(github)).toMatchObject({ verdicts: ['close'], writes: [] })
})

test('a hold label is no question', async () => {
  const github = await githubForTest()
  submit(github, {
    labels: ['do-not-merge'],
    author: 'dependabot[bot]',
    title: 'Bump ws from 1.0.0 to 1.0.1',
    changes: { lock: '1\n' },
  })
  const { pulls } = await triage(github, { post: false })
  expect(pulls).toMatchObject([{ verdict: 'human', question: null }])
})
