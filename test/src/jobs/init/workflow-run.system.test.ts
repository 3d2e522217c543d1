// The workflow that `init` writes, played step by step with no more than the permissions that it asks for.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { workflowText } from '../../../../src/jobs/init/workflow.js'
import { runAction } from '../../../support/run-bundle.js'
import { ENTRY, kindsOf, listWith, scenario } from '../../../support/scenario.js'
import { awaiting, openDashboard, policyWith, toggle } from '../../../support/approvals.js'
import { policyOf } from '../doctor/set-ups.js'

const SCOPES = ['contents', 'pull-requests', 'issues', 'checks', 'statuses', 'actions', 'administration']

async function play(github, key, { policy = '', isLive = true, ...event }) {
  const { permissions, steps } = parse(workflowText(await policyOf(policy))).jobs[key]
  github.settings.withheld = SCOPES.flatMap((scope) =>
    permissions[scope] ? (permissions[scope] === 'read' ? `${scope}:write` : []) : scope,
  )
  for (const { with: given } of steps.filter(({ uses }) => uses.includes('listkeeper'))) {
    const inputs = { mode: given.mode ?? 'merge', 'dry-run': given['dry-run'] && !isLive }
    if (given['cache-file']) inputs['cache-file'] = join(github.directory, 'cache.json')
    const { code, log } = await runAction(github, { ...event, inputs })
    expect(code, log).toBe(0)
  }
}

test('as it is written, it writes nothing', async () => {
  const { github, pull } = await scenario()
  await play(github, 'listkeeper', { pull, isLive: false })
  expect(github.writes).toEqual([])
})

test('it merges a sound pull request, and triage adds nothing', async () => {
  const { github, pull } = await scenario()
  await play(github, 'listkeeper', { pull })
  expect(kindsOf(github)).toEqual(['merge', 'comment'])
})

test('it asks for a change, and its own request does not hold the mended pull request', async () => {
  const { github, pull } = await scenario({ changes: listWith(ENTRY.replace(' - ', ' ')) })
  await play(github, 'listkeeper', { pull })
  expect(pull.reviews).toMatchObject([{ state: 'CHANGES_REQUESTED' }])

  github.pushTo(pull, listWith(ENTRY))
  await play(github, 'listkeeper', { pull })
  expect(pull.merged).toBe(true)
})

test('it merges on a tick', async () => {
  const { github, pull } = await awaiting()
  const { number, sender, before, after } = toggle(openDashboard(github), 'Merge #1').edit
  const payload = {
    action: 'edited',
    issue: { number, body: after },
    changes: { body: { from: before } },
    sender: { login: sender, type: 'User' },
  }
  await play(github, 'listkeeper', { policy: policyWith(), event: 'issues', payload })
  expect(pull.merged).toBe(true)
})
