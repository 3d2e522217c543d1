// One table of pull requests, through merge mode and through triage.
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { composePost } from '../../../src/report/post.js'
import { approve, edited } from '../../support/approvals.js'
import { visitLive } from '../../support/fake-facts.js'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { ENTRY, listWith, propose, scenario } from '../../support/scenario.js'
import { red, running, triage } from '../../support/triage.js'

const HOSTED = {
  changes: listWith(`- [Hoe](https://hoe.example.com/) - Digs. [GitHub](https://github.com/a/hoe)`),
}
const NO_PERIOD = { changes: listWith(ENTRY.slice(0, -1)) }
const PROSE = { changes: { 'README.md': `${sampleList}\nThanks to all.\n` } }
const CI = { '.github/workflows/ci.yml': 'on: pull_request\njobs: { lint: {} }' }
const REQUIRED = { merge: { approval: 'required' } }

const silent = (lasting) => async () => ({
  outcome: 'unclear',
  code: '403',
  reason: 'is shy',
  lasting,
  redirects: [],
})
const project = (facts) => (github) => github.projects.set(/github\.com\/([^)]+)/.exec(ENTRY)[1], facts)
const approved = (_github, pull) => approve(pull)

const commanded = (github, pull) => {
  github.writers.push('keeper')
  pull.comments.push({ author: 'keeper', body: '/merge once it has a README', createdAt: daysAgo(0) })
}

const asked =
  (ids, submittedAt = daysAgo(1)) =>
  (github, pull) => {
    const marker = { mode: 'triage', verdict: 'rework', key: 'k', head: pull.head, data: { asked: ids } }
    github.writers.push('keeper')
    pull.reviews.push({
      author: 'keeper',
      state: 'CHANGES_REQUESTED',
      body: composePost('rules', marker, []),
      submittedAt,
    })
  }
const OLD = { ...NO_PERIOD, createdAt: daysAgo(60), policy: { triage: { 'abandoned-days': 30 } } }

test.each([
  ['a sound entry', 'merge', {}],
  ['a fault of format', 'rework', NO_PERIOD],
  ['a fault that a repair mends', 'merge', { ...NO_PERIOD, policy: { merge: { repair: true } } }],
  ['an archived project', 'close', { prepare: project({ archived: true }) }],
  ['a refused host', 'close', { ...HOSTED, policy: { rules: { links: { deny: ['hoe.example.com'] } } } }],
  ['a twin', 'human', { prepare: (github) => propose(github, ENTRY, '[Sundial]') }],
  ['an edit', 'human', { changes: edited() }],
  ['another file', 'human', { changes: { ...listWith(ENTRY), 'build.sh': 'changed' } }],
  ['a site that keeps bots out', 'human', { ...HOSTED, visit: silent(true) }],
  ['a site that is down for now', 'pending', { ...HOSTED, visit: silent(false) }],
  ['red CI', 'blocked', { checks: red() }],
  [
    'CI that is red on the base too',
    'human',
    { checks: red(), prepare: (github) => (github.checks = red()) },
  ],
  ['running CI', 'pending', { checks: running() }],
  ['CI that awaits approval', 'human', { checks: [{ awaitingApproval: true }] }],
  ['CI that never ran', 'human', { files: CI, createdAt: daysAgo(1) }],
  ['a conflict', 'blocked', { prepare: (github) => github.push(listWith(entryLine('Hoe'))) }],
  ['a hold label', 'human', { labels: ['do-not-merge'] }],
  ['Listkeeper’s own request, which is met', 'merge', { prepare: asked(['format']) }],
  ['a request that has waited a week', 'rework', { ...OLD, prepare: asked(['format'], daysAgo(7)) }],
  ['a request that has waited too long', 'close', { ...OLD, prepare: asked(['format'], daysAgo(45)) }],
  ['no approval, where one is required', 'human', { policy: REQUIRED }],
  ['an approved edit', 'merge', { changes: edited(), policy: REQUIRED, prepare: approved }],
  ['approved prose', 'merge', { ...PROSE, policy: REQUIRED, prepare: approved }],
  ['a command that failed', 'human', { policy: { merge: { approval: 'optional' } }, prepare: commanded }],
  ['an approved fault', 'rework', { ...NO_PERIOD, policy: REQUIRED, prepare: approved }],
])('%s is %s in both', async (_name, verdict, { policy = {}, prepare, visit = visitLive, ...fields }) => {
  const whole = { ...policy, merge: { 'wait-for-checks-seconds': 0, ...policy.merge } }
  const { github, pull } = await scenario({ policy: stringify(whole), ...fields })
  prepare?.(github, pull)
  const merged = await mergeInProcess(github, 1, { merge: false, visit })
  const triaged = await triage(github, { policy: whole, visit, number: 1, post: false })
  expect({ merge: merged.verdict, triage: triaged.verdicts[0] }).toEqual({ merge: verdict, triage: verdict })
})

test.each(['answer', 'review', 'run'])(
  'merge mode heeds Listkeeper’s request that rests on the row %s',
  async (id) => {
    const { github, pull } = await scenario()
    asked([id])(github, pull)
    expect((await mergeInProcess(github, 1)).held).toEqual(['reviews: keeper asked for changes'])
  },
)
