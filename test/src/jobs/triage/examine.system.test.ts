import { expect, test } from 'vitest'
import { tick } from '../../../support/dashboard.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { compliant, red, submit, triage, withoutPeriod } from '../../../support/triage.js'

const policy = { merge: { repair: true } }

/** Its line lacks a period, and a neighbour has gone in first. */
async function conflicting(fields) {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutPeriod(), ...fields })
  github.push(compliant('Rake'))
  return { github, pull }
}

test('nothing is asked that a repair will do, and an earlier request is withdrawn', async () => {
  const { github, pull } = await conflicting()
  expect((await triage(github)).verdicts).toEqual(['blocked'])
  const { printed } = await triage(github, { policy })
  expect([pull.labels, pull.reviews.map(({ state }) => state)]).toEqual([['recommend-merge'], ['DISMISSED']])
  expect(printed).toMatch(/merge +#1 .*mended a conflict/)
})

test.each([
  ['an empty description', { body: '' }, 'description'],
  ['red CI', { checks: red() }, 'ci'],
])('%s is still asked for, and nothing else', async (_, fields, id) => {
  const { github, pull } = await conflicting(fields)
  await triage(github, { policy })
  expect([pull.reviews[0].body.match(/^- \*\*.*?\*\*/gm), pull.reviewComments]).toEqual([[`- **${id}**`], []])
})

test('a conflict in code is still the author’s', async () => {
  const github = await githubForTest()
  submit(github, { changes: { 'build.sh': 'make\n' } })
  github.push({ 'build.sh': 'ninja\n' })
  expect((await triage(github, { policy })).verdicts).toEqual(['blocked'])
})

test('the dashboard offers the mended entry, and its tick settles it', async () => {
  const { github, pull } = await conflicting()
  const withWord = { merge: { repair: true, approval: 'required' }, triage: { dashboard: true } }
  await triage(github, { policy: withWord })
  const [{ body }] = github.issues
  expect(body).toMatch(/## Ready[^]*Helps a garden grow\.[^]*mended/)
  tick(github, 'Merge #1')
  expect((await triage(github, { policy: withWord })).verdicts).toEqual(['merge'])
  expect(pull.labels).toEqual(['recommend-merge'])
})
