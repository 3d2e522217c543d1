// The one pull request of `audit.fix`.
import { expect, test } from 'vitest'
import {
  auditInProcess as audit,
  BRANCH,
  FIXING,
  listOf,
  listToAudit,
  THREE,
} from '../../../../support/audit.js'
import { divergence, readCommit } from '../../../../support/git/commits.js'
import { entryLine } from '../../../../support/sample-list.js'
import { runAction } from '../../../../support/run-bundle.js'
import { interceptOnce } from '../../../../support/scenario.js'
import { answers } from '../../../../support/web/sites.js'

const linesOf = (...names) => listOf(...names.map((name) => entryLine(name)))
const onBranch = (github, path = 'README.md') => github.read(path, BRANCH)
const close = (pull, fields) => Object.assign(pull, { state: 'closed', closedAt: new Date(), ...fields })

async function proposed(projects = { hoe: null }) {
  const github = await listToAudit({ policy: FIXING, projects })
  expect(await audit(github)).toMatchObject({ error: undefined, wrote: ['branch', 'pull', 'issue'] })
  return { github, pull: github.pulls[0] }
}

test('it relinks and removes, gives the evidence, and is written once', async () => {
  const { github, pull } = await proposed({
    hoe: null,
    rake: { renamedTo: 'growers/rake' },
    spade: { archived: true },
  })
  expect(onBranch(github)).toBe(linesOf('Rake', 'Spade').replace('seedlings/rake', 'growers/rake'))
  expect(github.read('README.md')).toBe(THREE)
  expect(pull.title).toBe('Relink 1 entry and remove 1')
  expect(pull.body).toMatch(
    /Removed \(1\)[^]*Hoe.*is deleted[^]*Relinked \(1\)[^]*was renamed.*growers\/rake/,
  )
  expect(github.issues[0].body).toContain(`are in #${pull.number}.`)
  expect((await audit(github)).wrote).toEqual([])
})

test('a dry run names the fixes and makes none', async () => {
  const github = await listToAudit({ policy: FIXING, projects: { hoe: null } })
  const { report, wrote } = await audit(github, { dryRun: true })
  expect([report.fixes, wrote]).toMatchObject([[{ kind: 'remove', name: 'Hoe' }], []])
})

test('it follows the tip and the findings, and keeps its number', async () => {
  const { github, pull } = await proposed()
  github.push({ 'README.md': linesOf('Hoe', 'Hose', 'Rake', 'Spade'), 'other.txt': 'new' })
  expect((await audit(github)).wrote).toEqual(['branch'])
  expect([onBranch(github), onBranch(github, 'other.txt')]).toEqual([linesOf('Hose', 'Rake', 'Spade'), 'new'])
  expect(divergence(github.store, github.tip, pull.head).behindBy).toBe(0)

  github.projects = new Map([
    ['seedlings/rake', null],
    ['seedlings/spade', null],
  ])
  await audit(github)
  expect([onBranch(github), github.pulls.length, pull.title]).toEqual([
    linesOf('Hoe', 'Hose'),
    1,
    'Remove 2 entries',
  ])
})

test('a push to the list during the audit is built on, and a line that it changed is left alone', async () => {
  const github = await listToAudit({ policy: FIXING, projects: { hoe: null, rake: null } })
  const pushed = linesOf('Axe', 'Hoe', 'Rake', 'Spade').replace(
    'rake) - Helps',
    'rake) - [Mirror](https://rake.example.com). Helps',
  )
  interceptOnce(
    github,
    ({ operation }) => operation === 'Projects',
    () => void github.push({ 'README.md': pushed }),
  )
  await audit(github)
  expect(onBranch(github)).toBe(pushed.replace(`${entryLine('Hoe')}\n`, ''))
})

test.each([
  ['adds a commit', (github, pull) => github.pushTo(pull, { 'README.md': 'Mine' }, { author: 'maintainer' })],
  [
    'amends the commit, under the token’s own name',
    (github, pull) => {
      const { message, parents } = readCommit(github.store, pull.head)
      pull.head = github.commit({ message, parents, changes: { 'README.md': 'Mine' }, author: github.viewer })
    },
  ],
])('where a person %s, it is neither moved nor closed', async (_name, intervene) => {
  const { github, pull } = await proposed()
  intervene(github, pull)
  for (const projects of [[['seedlings/rake', null]], []]) {
    github.projects = new Map(projects)
    await audit(github)
    expect([onBranch(github), pull.state]).toEqual(['Mine', 'open'])
    expect(github.issues[0].body).toContain(`Someone has committed to #${pull.number}`)
  }
})

test('what a maintainer closed is not proposed again, but a new fix is', async () => {
  const { github, pull } = await proposed()
  close(pull)
  expect((await audit(github)).wrote).toEqual(['edit-issue'])
  github.projects.set('seedlings/rake', null)
  await audit(github)
  expect([onBranch(github), github.pulls.map(({ state }) => state)]).toEqual([
    linesOf('Hoe', 'Spade'),
    ['closed', 'open'],
  ])
  expect(readCommit(github.store, github.pulls[1].head).parents).toEqual([github.tip])
})

test.each([
  ['a fork', { fork: true, author: 'stranger' }],
  ['a stranger', { author: 'stranger' }],
])('a closed copy from %s refuses nothing', async (_name, fields) => {
  const { github, pull } = await proposed()
  close(pull, fields)
  expect((await audit(github)).wrote).toContain('pull')
})

test('it is withdrawn when the link recovers, which does not count as a refusal', async () => {
  const { github, pull } = await proposed()
  github.projects.clear()
  await audit(github)
  expect(pull.state).toBe('closed')
  github.projects.set('seedlings/hoe', null)
  expect((await audit(github)).wrote).toContain('pull')
})

test('after a merge with a maintainer’s commit in it, the next starts from the tip', async () => {
  const { github, pull } = await proposed()
  github.pushTo(pull, { 'notes.txt': 'Mine' }, { author: 'maintainer' })
  close(pull, { head: pull.head, merged: true })
  github.push({ 'README.md': onBranch(github), 'notes.txt': 'Mine' })
  github.projects.set('seedlings/rake', null)
  await audit(github)
  expect([onBranch(github), readCommit(github.store, github.pulls[1].head).parents]).toEqual([
    linesOf('Spade'),
    [github.tip],
  ])
})

test('where a workflow may not open pull requests, the issue links to the branch and names the setting', async () => {
  const github = await listToAudit({ policy: FIXING, projects: { hoe: null } })
  github.settings.workflowsMayOpenPulls = false
  expect(await audit(github)).toMatchObject({ error: undefined, wrote: ['branch', 'issue'] })
  expect(github.issues[0].body).toMatch(
    /compare\/main\.\.\.listkeeper\/audit.*Allow GitHub Actions to create/,
  )
  expect((await audit(github)).wrote).toEqual([])
  github.settings.workflowsMayOpenPulls = true
  expect((await audit(github)).wrote).toEqual(['pull', 'edit-issue'])
})

test('without the permission to push, the issue is still kept, and the step names the permission', async () => {
  const github = await listToAudit({ policy: FIXING, projects: { hoe: null } })
  github.settings.withheld = ['contents:write']
  expect(await audit(github)).toMatchObject({
    error: expect.stringContaining('`contents: write`'),
    wrote: ['issue'],
  })
})

test('an outage leaves it as it is', async () => {
  const lines = Array.from({ length: 12 }, (_, n) =>
    entryLine(`Site${n}`, { url: `http://site${n}.example.com/` }),
  )
  const github = await listToAudit({
    list: listOf(entryLine('Hoe'), ...lines),
    policy: FIXING,
    projects: { hoe: null },
    sites: { 'site0.example.com': answers(404) },
  })
  await runAction(github, { inputs: { mode: 'audit' } })
  github.sites = { get: () => answers(503) }
  expect((await runAction(github, { inputs: { mode: 'audit' } })).code).toBe(0)
  expect(onBranch(github)).toBe(listOf(...lines.slice(1)))
})
