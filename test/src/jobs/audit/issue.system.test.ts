// The audit's one issue, and the dates that it keeps.
import { expect, test, vi } from 'vitest'
import { age, auditInProcess as audit, listOf, listToAudit, THREE } from '../../../support/audit.js'
import { entryLine } from '../../../support/sample-list.js'

// A request that fails is tried several times. The waits are cut to a hundredth; all else is real.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (ms, value) => timers.setTimeout(ms / 100, value) }
})

const ARCHIVED = { archived: true }

async function afterFirstAudit(projects) {
  const github = await listToAudit({ projects })
  expect((await audit(github)).wrote).toEqual(['issue'])
  return { github, issue: github.issues[0] }
}

test('a healthy list gets no issue, and a dry run writes none', async () => {
  const github = await listToAudit()
  expect(await audit(github)).toMatchObject({ error: undefined, findings: [], wrote: [] })
  github.projects.set('seedlings/hoe', null)
  expect(await audit(github, { dryRun: true })).toMatchObject({ findings: ['failing Hoe'], wrote: [] })
})

test('it is rewritten for news alone, closed when nothing is left, and opened again for the next', async () => {
  const { github, issue } = await afterFirstAudit({ rake: ARCHIVED })
  expect(issue.body).toContain(
    `[Rake](https://github.com/${github.name}/blob/${github.tip.slice(0, 12)}/README.md?plain=1#L6)`,
  )
  github.push({ 'README.md': THREE.replace('## All', '## All\n\nLines move down.') })
  expect((await audit(github)).wrote).toEqual([])

  github.projects.set('seedlings/hoe', ARCHIVED)
  expect((await audit(github)).wrote).toEqual(['edit-issue'])
  expect(issue.body).toMatch(/2 to act on: 2 archived[^]*Hoe[^]*Rake/)

  github.projects.clear()
  expect((await audit(github)).wrote).toEqual(['edit-issue', 'close'])
  expect((await audit(github)).wrote).toEqual([])
  github.projects.set('seedlings/hoe', ARCHIVED)
  expect((await audit(github)).wrote).toEqual(['edit-issue', 'reopen'])
})

test('where a person closes it, only a new finding opens it again', async () => {
  const { github, issue } = await afterFirstAudit({ hoe: ARCHIVED, rake: ARCHIVED })
  issue.state = 'closed'
  expect((await audit(github)).wrote).toEqual([])
  github.projects.delete('seedlings/hoe')
  expect((await audit(github)).wrote).toEqual(['edit-issue'])
  github.projects.set('seedlings/spade', null)
  expect((await audit(github)).wrote).toEqual(['edit-issue', 'reopen'])
})

test('a link is dead on the last day of grace, and a good answer starts the days again', async () => {
  const { github, issue } = await afterFirstAudit({ hoe: null, rake: null })
  age(issue, 6)
  github.projects.delete('seedlings/rake')
  expect((await audit(github)).findings).toEqual(['failing Hoe'])
  age(issue, 1)
  github.projects.set('seedlings/rake', null)
  expect((await audit(github)).findings).toEqual(['dead Hoe', 'failing Rake'])
})

test('a run with no answer keeps the date, and the issue open', async () => {
  const { github, issue } = await afterFirstAudit({ hoe: null })
  age(issue, 7)
  github.intercept = ({ operation }) => (operation === 'Projects' ? { status: 502 } : undefined)
  expect((await audit(github)).findings).toEqual(['unclear Hoe', 'unclear Rake', 'unclear Spade'])
  expect([issue.state, issue.body]).toEqual([
    'open',
    expect.stringContaining('<details><summary>Unclear (3)'),
  ])
  github.intercept = undefined
  expect((await audit(github)).findings).toEqual(['dead Hoe'])
})

test.each([
  ['opened by a stranger', { author: 'stranger' }, 'failing Hoe', ['issue']],
  ['edited by another app', { editor: 'other[bot]' }, 'failing Hoe', ['edit-issue']],
  ['opened by a maintainer', { author: 'maintainer' }, 'dead Hoe', ['edit-issue']],
  ['edited by a maintainer', { editor: 'maintainer' }, 'dead Hoe', ['edit-issue']],
])('the dates of an issue %s', async (_name, fields, finding, wrote) => {
  const { github, issue } = await afterFirstAudit({ hoe: null })
  age(Object.assign(issue, fields), 30)
  expect(await audit(github)).toMatchObject({ findings: [finding], wrote })
})

test('a copy that a maintainer quotes is not the issue', async () => {
  const { github, issue } = await afterFirstAudit({ hoe: null })
  Object.assign(issue, { author: 'maintainer', body: `Is this right?\n\n${issue.body}` })
  expect((await audit(github)).wrote).toEqual(['issue'])
})

test('thousands of findings fit, every kind shows, and what has no room for a date is never dead', async () => {
  const names = Array.from({ length: 6500 }, (_, n) => `Tool${n}`)
  const github = await listToAudit({
    list: listOf(...names.map((name) => entryLine(name)), entryLine('Tool0')),
  })
  github.intercept = ({ operation, body }) => {
    if (operation !== 'Projects') return undefined
    const aliases = body.query.match(/\br\d+(?=:)/g)
    const errors = aliases.map((alias) => ({ type: 'NOT_FOUND', message: 'None', path: [alias] }))
    return { body: { data: Object.fromEntries(aliases.map((alias) => [alias, null])), errors } }
  }
  expect(await audit(github)).toMatchObject({ error: undefined, wrote: ['issue'] })
  expect(github.issues[0].body).toMatch(
    /no room for the dates of 160 findings[^]*Listed twice \(1\)[^]*And 6,\d+ more/,
  )
  age(github.issues[0], 7)
  const { findings } = await audit(github, { dryRun: true })
  expect(new Set(findings.filter((finding) => finding.startsWith('dead'))).size).toBe(6341)
})

test('where issues are turned off, the step says how to turn them on, and the report is whole', async () => {
  const github = await listToAudit({ projects: { hoe: null } })
  github.settings.issuesEnabled = false
  expect(await audit(github)).toMatchObject({
    error: expect.stringMatching(/Turn them on/),
    findings: ['failing Hoe'],
  })
})
