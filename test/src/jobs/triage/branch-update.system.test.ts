import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { compliant, submit, triage } from '../../../support/triage.js'

const OWN = { author: 'maintainer', fork: false }
const policy = { triage: { 'update-branches': true } }

const sameFile = (github) => github.push(compliant('Rake', '[Sundial]'))
const otherFiles = (commits) => (github) => {
  for (let at = 0; at < commits; at++) github.push({ 'notes.txt': `${at}\n` })
}
function protection(github) {
  github.settings.upToDateRequired = true
  otherFiles(1)(github)
}
function classicProtection(github) {
  protection(github)
  github.intercept = ({ path }) => (path.includes('/rules/') ? { body: [] } : undefined)
}

test.each([
  ['the base changed the same file', OWN, sameFile, true],
  ['the base gained 21 commits', OWN, otherFiles(21), true],
  ['a ruleset demands it', OWN, protection, true],
  ['classic protection demands it', OWN, classicProtection, true],
  ['the base gained 20 commits', OWN, otherFiles(20), false],
  ['it is up to date', OWN, (github) => (github.settings.upToDateRequired = true), false],
  ['it is a maintainer’s fork', { ...OWN, fork: true }, sameFile, false],
  ['its author has lost write access', { ...OWN, author: 'former' }, sameFile, false],
  ['it is on hold', { ...OWN, labels: ['do-not-merge'] }, sameFile, false],
])('when %s', async (_, fields, moveBase, isUpdated) => {
  const github = await githubForTest()
  submit(github, fields)
  moveBase(github)
  expect((await triage(github, { policy })).kinds.includes('update-branch')).toBe(isUpdated)
})

test('only on request, one a pass, and it then awaits CI', async () => {
  const github = await githubForTest()
  const first = submit(github, OWN)
  submit(github, { ...OWN, changes: compliant('Hoe', '[Almanac]') })
  sameFile(github)
  expect((await triage(github)).verdicts).toEqual(['merge', 'merge'])
  expect((await triage(github, { policy, post: false })).writes).toEqual([])

  const { verdicts, kinds, summary } = await triage(github, { policy })
  expect([verdicts, kinds, first.labels]).toEqual([['pending', 'merge'], ['update-branch', 'labels'], []])
  expect(summary).toMatch(/### Awaiting CI\n\n- \[#1\]/)
})

test('without the permission the pull request is still judged, and the pass names the remedy', async () => {
  const github = await githubForTest()
  github.settings.withheld = ['contents:write']
  const pull = submit(github, OWN)
  sameFile(github)
  await expect(triage(github, { policy })).rejects.toThrow('Give it `contents: write`')
  expect(pull.labels).toEqual(['recommend-merge'])
})

test('a 403 about one branch alone is named, and the next branch is updated', async () => {
  const github = await githubForTest()
  submit(github, OWN)
  submit(github, { ...OWN, changes: compliant('Hoe', '[Almanac]') })
  sameFile(github)
  github.intercept = ({ path }) =>
    path.endsWith('/1/update-branch')
      ? { status: 403, body: { message: 'refusing to update a workflow' } }
      : undefined
  expect(await triage(github, { policy })).toMatchObject({
    verdicts: ['merge', 'pending'],
    printed: expect.stringContaining('refusing to update a workflow'),
  })
})
