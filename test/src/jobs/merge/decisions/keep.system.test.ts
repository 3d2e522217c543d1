// An approval that cannot land yet is kept in one comment.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../../support/in-process.js'
import { daysAgo } from '../../../../support/model/time.js'
import { kindsOf } from '../../../../support/scenario.js'
import { awaiting, edited, label, RUNNING } from '../../../../support/approvals.js'

async function keptWhileCiRuns() {
  const { github, pull } = await awaiting({ checks: RUNNING })
  const occasion = label(pull)
  await mergeInProcess(github, 1, { occasion })
  expect(kindsOf(github)).toEqual(['comment'])
  return { github, pull, occasion }
}

async function isLandedBySweep(github, pull) {
  pull.checks = []
  expect((await mergeInProcess(github, 'all')).error).toBeUndefined()
  return pull.merged
}

test('a second run writes nothing, and a sweep lands it', async () => {
  const { github, pull, occasion } = await keptWhileCiRuns()
  await mergeInProcess(github, 1, { occasion })
  expect(kindsOf(github)).toEqual(['comment'])
  expect(await isLandedBySweep(github, pull)).toBe(true)
})

test('the approval for a later commit goes into the same comment', async () => {
  const { github, pull } = await keptWhileCiRuns()
  github.pushTo(pull, edited('Sundial'))
  pull.events.push({ type: 'HeadRefForcePushed', createdAt: daysAgo(0.1) })
  await mergeInProcess(github, 1, { occasion: label(pull) })
  expect(kindsOf(github)).toEqual(['comment', 'edit-comment'])
  expect(await isLandedBySweep(github, pull)).toBe(true)
})

test.each([
  ['a push', (github, pull) => github.pushTo(pull, edited('Sundial'))],
  ['the label taken off', (_github, pull) => (pull.labels = [])],
  ['the label put on anew by a triager', (_github, pull) => label(pull, 'triager')],
  ['the loss of write access', (github) => (github.writers = [])],
  ['the comment deleted', (_github, pull) => (pull.comments = [])],
])('%s voids it', async (_name, change) => {
  const { github, pull } = await keptWhileCiRuns()
  change(github, pull)
  expect(await isLandedBySweep(github, pull)).toBe(false)
})

test('the run for a label that is taken off says so in the comment, and the label alone does not bring it back', async () => {
  const { github, pull, occasion } = await keptWhileCiRuns()
  await mergeInProcess(github, 1, { occasion: { labelling: { ...occasion.labelling, isPutOn: false } } })
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining('no longer approved') }])
  expect(await isLandedBySweep(github, pull)).toBe(false)
})

test.each([
  ['in a dry run', { checks: RUNNING }, { merge: false }, 'maintainer'],
  ['for a commit that no approval can land', { changes: { 'build.sh': 'changed' } }, {}, 'maintainer'],
  ['for a triager', { checks: RUNNING }, {}, 'triager'],
])('nothing is kept %s', async (_name, fields, options, sender) => {
  const { github, pull } = await awaiting(fields)
  expect(
    (await mergeInProcess(github, 1, { ...options, occasion: label(pull, sender) })).error,
  ).toBeUndefined()
  expect(github.writes).toEqual([])
})

test('opens version 1', async () => {
  const { github, pull } = await awaiting({ labels: ['accepted'] })
  const body = readFileSync('test/fixtures/word-v1/kept.txt', 'utf8').replace('a'.repeat(40), pull.head)
  pull.comments.push({ author: github.viewer, body })
  expect(await isLandedBySweep(github, pull)).toBe(true)
})
