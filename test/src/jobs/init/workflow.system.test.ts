import { readFileSync } from 'node:fs'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { doctor } from '../../../../src/jobs/doctor/diagnose.js'
import { workflowText } from '../../../../src/jobs/init/workflow.js'
import { composeDashboard } from '../../../../src/approval/boxes.js'
import { sampleList } from '../../../support/sample-list.js'
import { scratchFolder } from '../../../support/scratch-clone.js'
import { EVERYTHING, POLICY, policyOf, WORKFLOW } from '../doctor/set-ups.js'

const STARTING_POLICY = 'merge: { approval: required, repair: true }\ntriage: { dashboard: true }'

const example = (name) => readFileSync(new URL(`../../../../examples/${name}`, import.meta.url), 'utf8')
const hosted = (text) => text.replaceAll('OWNER/listkeeper', 'someone/listkeeper')
const workflow = parse(workflowText(await policyOf(EVERYTHING)))

/** By GitHub's own evaluator. */
function evaluate(expression, event, inputs = {}) {
  const name = event.comment
    ? 'issue_comment'
    : event.issue
      ? 'issues'
      : event.pull_request
        ? 'pull_request_target'
        : event.schedule
          ? 'schedule'
          : 'workflow_dispatch'
  const context = JSON.parse(JSON.stringify({ github: { event, event_name: name }, inputs }), data.reviver)
  const { tokens } = new Lexer(expression).lex()
  return new Evaluator(new Parser(tokens, ['github', 'inputs'], []).parse(), context)
    .evaluate()
    .coerceString()
}

async function toMend(files) {
  const { path } = scratchFolder({ 'README.md': sampleList, ...files })
  const findings = await doctor({ directory: path, connection: 'token' })
  return findings.filter(({ level }) => level === 'mend')
}

const [person, bot] = [{ type: 'User' }, { type: 'Bot' }]
const [sweep, weekly] = workflow.on.schedule.map(({ cron }) => ({ schedule: cron }))
const pull = { pull_request: { number: 12 } }
const dashboard = { user: bot, body: composeDashboard([]) }
const comment = (body, author_association, fields = {}) => ({
  issue: { user: person, body: 'Adds Kestrel.' },
  comment: { body, author_association },
  sender: person,
  ...fields,
})
const organization = { login: 'growers' }

test.each([
  ['the owner’s command', comment('/merge', 'OWNER'), {}, ['listkeeper']],
  [
    'a collaborator’s, by mail',
    comment('\r\n/Decline too-new\r\n> Hello', 'COLLABORATOR'),
    {},
    ['listkeeper'],
  ],
  ['a private member’s', comment('/merge', 'CONTRIBUTOR', { organization }), {}, ['listkeeper']],
  ['a past contributor’s', comment('/merge', 'CONTRIBUTOR'), {}, []],
  ['a stranger’s', comment('/merge', 'NONE', { organization }), {}, []],
  ['a newcomer’s', comment('/merge', 'FIRST_TIME_CONTRIBUTOR'), {}, []],
  ['a bot’s', comment('/merge', 'MEMBER', { sender: bot }), {}, []],
  ['a stranger’s on the dashboard', comment('/merge #1', 'NONE', { issue: dashboard }), {}, []],
  ['the owner’s thanks', comment('Thanks!', 'OWNER'), {}, []],
  ['a push to a pull request', { ...pull, sender: person }, {}, ['listkeeper']],
  ['a bot’s pull request', { ...pull, sender: bot }, {}, ['listkeeper']],
  ['a person’s label', { ...pull, label: { name: 'accepted' }, sender: person }, {}, ['listkeeper']],
  ['its own label', { ...pull, label: { name: 'needs-rework' }, sender: bot }, {}, []],
  ['a tick', { issue: dashboard, sender: person }, {}, ['listkeeper']],
  ['its own edit of the dashboard', { issue: dashboard, sender: bot }, {}, []],
  ['a stranger’s copy of the dashboard', { issue: { ...dashboard, user: person }, sender: person }, {}, []],
  [
    'an edit of another bot’s issue',
    { issue: { user: bot, body: '- [x] Update all' }, sender: person },
    {},
    [],
  ],
  ['an edit of an empty issue', { issue: { user: person, body: null }, sender: person }, {}, []],
  ['the sweep', sweep, {}, ['listkeeper']],
  ['the weekly audit', weekly, {}, ['audit']],
  ['a run by hand', {}, { 'pr-number': 'all', audit: false }, ['listkeeper']],
  ['an audit by hand', {}, { 'pr-number': 'all', audit: true }, ['audit']],
])('%s starts the jobs that it should', (_name, event, inputs, jobs) => {
  const started = Object.keys(workflow.jobs).filter(
    (key) => evaluate(`!!(${workflow.jobs[key].if})`, event, inputs) === 'true',
  )
  expect(started).toEqual(jobs)
})

test('every run restores the cache, and those save it that GitHub lets', () => {
  const [restore, merge, triage, save] = workflow.jobs.listkeeper.steps
  expect(restore.if).toBeUndefined()
  expect(save.with.key.startsWith(restore.with['restore-keys'])).toBe(true)
  expect([merge.with['cache-file'], triage.with['cache-file'], save.with.path]).toEqual(
    Array(3).fill(restore.with.path),
  )
  const saves = (event) => evaluate(save.if.replace(/^.*!cancelled\(\) &&|}}$/g, ''), event)
  const events = [sweep, {}, pull, { issue: dashboard }, comment('/merge', 'OWNER')]
  expect(events.map(saves)).toEqual(['true', 'true', 'false', 'false', 'false'])
})

test('a policy that takes no decision listens to no label and no issue', async () => {
  expect(workflowText(await policyOf(''))).not.toMatch(
    /labeled|issues:\n|issue_comment|github\.event\.(?:issue|label)/,
  )
})

test.each([
  '',
  STARTING_POLICY,
  EVERYTHING,
  'merge: { approval: optional, comment: "" }',
  'triage: { dashboard: true, update-branches: true, spin-offs: true }',
])('`doctor` finds nothing to mend in the workflow for %j', async (policy) => {
  expect(
    await toMend({ [POLICY]: policy, [WORKFLOW]: hosted(workflowText(await policyOf(policy))) }),
  ).toEqual([])
})

test.each(['listkeeper.yml', 'triage.yml', 'review.yml'])('nor in the example %s', async (name) => {
  expect(await toMend({ [WORKFLOW]: hosted(example(name)) })).toEqual([])
})

test('the example is what `init` starts with, and each of its steps is a dry run', async () => {
  const text = workflowText(await policyOf(STARTING_POLICY))
  await expect(text).toMatchFileSnapshot('../../../../examples/listkeeper.yml')
  const steps = Object.values(parse(text).jobs).flatMap((job) => job.steps)
  const ours = steps.filter(({ uses }) => uses.includes('listkeeper'))
  expect(ours.map((step) => step.with['dry-run'])).toEqual([true, true, true])
})
