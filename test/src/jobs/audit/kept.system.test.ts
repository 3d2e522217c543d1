// The `Keep` boxes of the audit's issue.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { auditInProcess as audit, listToAudit, THREE } from '../../../support/audit.js'
import { revise } from '../../../support/model/revisions.js'
import { daysAgo } from '../../../support/model/time.js'

const IDLE = { pushedAt: daysAgo(800) }

function toggle(issue, name, editor = 'maintainer') {
  const box = new RegExp(`\\[([ x])\\](?= Keep \\[${name}\\])`)
  expect(issue.body).toMatch(box)
  revise(
    issue,
    issue.body.replace(box, (_all, mark) => (mark === 'x' ? '[ ]' : '[x]')),
    editor,
  )
}

async function withIdle(more = {}) {
  const github = await listToAudit({ projects: { hoe: IDLE, rake: IDLE }, ...more })
  await audit(github)
  return { github, issue: github.issues[0] }
}

test('a tick lasts until it is taken back, and covers no other finding', async () => {
  const { github, issue } = await withIdle()
  toggle(issue, 'Hoe')
  expect(await audit(github)).toMatchObject({
    findings: ['idle Rake'],
    wrote: ['edit-issue'],
    report: { kept: [{ name: 'Hoe' }] },
  })
  expect(await audit(github)).toMatchObject({ findings: ['idle Rake'], wrote: [] })

  github.projects.set('seedlings/hoe', { archived: true })
  expect((await audit(github)).findings).toEqual(['archived Hoe', 'idle Rake'])
  github.projects.set('seedlings/hoe', IDLE)
  expect((await audit(github)).findings).toEqual(['idle Rake'])

  toggle(issue, 'Hoe')
  expect((await audit(github)).findings).toEqual(['idle Hoe', 'idle Rake'])
})

test('what is dead has no box', async () => {
  const { issue } = await withIdle({ projects: { hoe: null } })
  expect(issue.body).not.toContain('] Keep')
})

test.each(['helper[bot]', 'github-actions[bot]', 'stranger'])(
  'a tick by %s is taken off, even behind a maintainer’s edit',
  async (editor) => {
    const { github, issue } = await withIdle()
    toggle(issue, 'Hoe', editor)
    toggle(issue, 'Rake')
    expect((await audit(github)).findings).toEqual(['idle Hoe'])
    expect(issue.body).toContain('- [ ] Keep [Hoe]')
  },
)

test('a tick that a rewrite covers is not lost', async () => {
  const { github, issue } = await withIdle()
  github.projects.set('seedlings/spade', IDLE)
  github.intercept = ({ method }) => void (method === 'PATCH' && toggle(issue, 'Hoe'))
  await audit(github)
  github.intercept = undefined
  expect(issue.body).toContain('- [ ] Keep [Hoe]')
  expect((await audit(github)).findings).toEqual(['idle Rake', 'idle Spade'])
})

test('ticks outlast a rename, the closing of the issue, and a hundred later issues', async () => {
  const { github, issue } = await withIdle({ projects: { hoe: { ...IDLE, renamedTo: 'seedlings/mattock' } } })
  toggle(issue, 'Hoe')
  await audit(github)
  github.projects.set('seedlings/mattock', IDLE)
  github.push({ 'README.md': THREE.replace('/hoe', '/mattock') })
  expect(await audit(github)).toMatchObject({ findings: [], wrote: ['edit-issue', 'close'] })
  for (let n = 0; n < 101; n++)
    github.issues.push({ author: 'stranger', body: 'Thanks', state: 'closed', updatedAt: daysAgo(-1) })
  expect(await audit(github)).toMatchObject({ findings: [], wrote: [] })
})

test('a fix does not remove what is kept', async () => {
  const { github, issue } = await withIdle({ policy: 'audit: { fix: true, remove: [idle] }' })
  toggle(issue, 'Hoe')
  expect((await audit(github)).report.fixes.map(({ name }) => name)).toEqual(['Rake'])
})

test('a stored issue of version 2 opens with its ticks and its dates', async () => {
  const github = await listToAudit({ projects: { hoe: IDLE, rake: IDLE, spade: IDLE } })
  github.issues.push({ author: github.viewer, body: readFileSync('test/fixtures/audit-v2/issue.md', 'utf8') })
  toggle(github.issues[0], 'Rake')
  expect((await audit(github, { dryRun: true })).report).toMatchObject({
    findings: [{ name: 'Spade', since: '2026-12-29' }],
    kept: [{ name: 'Hoe' }, { name: 'Rake' }],
  })
})
