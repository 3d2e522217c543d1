// What the audit stored must open in every later release. Add fixtures; never edit one.
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { auditInProcess, BRANCH, FIXING, listOf, listToAudit } from '../../../support/audit.js'
import { readCommit } from '../../../support/git/commits.js'
import { entryLine } from '../../../support/sample-list.js'

const stored = (name) => readFileSync(`test/fixtures/audit-v1/${name}`, 'utf8')

async function tenDaysLater() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-05T12:00Z'), shouldAdvanceTime: true })
  onTestFinished(() => vi.useRealTimers())
  const list = listOf(
    entryLine('Hosepipe', { url: 'https://github.com/fernhollow/hosepipe' }),
    entryLine('Trickle', { url: 'https://github.com/loamlabs/trickle' }),
  )
  const github = await listToAudit({ list, policy: 'audit: { fix: true }' })
  github.projects.set('fernhollow/hosepipe', null).set('loamlabs/trickle', { renamedTo: 'dripworks/trickle' })
  return github
}

test.each([
  ['as it was written', (text) => text],
  ['with the line endings of GitHub’s editor', (text) => text.replaceAll('\n', '\r\n')],
])('the issue keeps its dates, %s', async (_name, saved) => {
  const github = await tenDaysLater()
  github.issues.push({ author: github.viewer, body: saved(stored('issue.md')) })
  const { report } = await auditInProcess(github, { dryRun: true })
  expect(report.findings.map(({ kind, since }) => `${kind} ${since}`)).toEqual([
    'dead 2026-12-26',
    'moved 2026-12-26',
  ])
  expect(report.fixes).toHaveLength(2)
})

test('a closed pull request still refuses its changes', async () => {
  const github = await tenDaysLater()
  github.issues.push({ author: github.viewer, body: stored('issue.md') })
  const pull = { author: github.viewer, fork: false, headRef: BRANCH, state: 'closed' }
  github.openPull({ ...pull, body: stored('pull-request.md') })
  expect((await auditInProcess(github, { dryRun: true })).report.fixes).toEqual([])
})

test('a stored commit is known for the audit’s own, so its branch goes on being mended', async () => {
  const github = await listToAudit({ policy: FIXING, projects: { hoe: null } })
  await auditInProcess(github)
  const [pull] = github.pulls
  const { tree, parents } = readCommit(github.store, pull.head)
  pull.head = github.commit({ tree, parents, message: stored('commit.txt').replace(/(?<=tree=)\w+/, tree) })
  github.projects.set('seedlings/rake', null)
  await auditInProcess(github)
  expect(github.read('README.md', BRANCH)).toBe(listOf(entryLine('Spade')))
})
