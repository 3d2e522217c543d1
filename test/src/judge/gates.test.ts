// Each gate at its edges. That GitHub's answers reach them is tested against the local GitHub.
import { describe, expect, test } from 'vitest'
import { holds, verdictOfRow } from '../../../rules/model/ledger.js'
import { couldApprovalLand, withDecision } from '../../../src/judge/approval-gate.js'
import { failedChecks, splitByBase } from '../../../src/judge/ci.js'
import { runGates } from '../../../src/judge/gates.js'
import { mergeSettings } from '../../../src/policy/merge-settings.js'

const NOW = new Date('2026-06-01T12:00:00Z')
const minutesAgo = (minutes) => new Date(NOW.getTime() - minutes * 60_000)
const DAY = 24 * 60
const since = (minutes) => ({ createdAt: minutesAgo(minutes), headSince: minutesAgo(minutes) })
const PULL = {
  state: 'open',
  head: 'a'.repeat(40),
  title: 'Add Hoe',
  body: 'It digs.',
  baseBranch: 'main',
  mergeable: 'yes',
  labels: [],
  closesIssues: [],
  ...since(DAY),
}

const FOUND = { status: 'fail', verdict: 'human', code: 'found' }

const check = (state, name = 'lint', file = 'ci.yml') => ({ name, state, workflow: { name: 'CI', file } })

function ledgerOf({ pull = {}, merge = {}, checks = [], onBase = [], templates = [], ...more }) {
  const settings = mergeSettings.parse(merge)
  return runGates({
    home: { branch: 'main', templates },
    pull: { ...PULL, ...pull },
    red: splitByBase(failedChecks(checks, settings), onBase),
    ...{ settings, checks, missing: [], objectors: [], known: {}, now: NOW, ...more },
  })
}

const holdsIn = (ledger) =>
  ledger.flatMap(({ parts }) => parts.filter(holds).map((part) => `${verdictOfRow(part)} ${part.code}`))
const isHeldBy = (_title, state, ...expected) => expect(holdsIn(ledgerOf(state))).toEqual(expected)

test.each([
  ['nothing amiss', {}],
  ['closed', { pull: { state: 'closed', mergeable: 'no' } }, 'human notOpen'],
  ['a draft', { pull: { isDraft: true } }, 'pending draft'],
  ['unfinished by its title', { pull: { title: 'WIP: Add Hoe' } }, 'pending unfinished'],
  ['for another branch', { pull: { baseBranch: 'next' } }, 'human targets'],
  ['in a stack', { pull: { isStacked: true } }, 'human stacked'],
  ['a conflict on GitHub', { pull: { mergeable: 'no' } }, 'blocked conflicts'],
  ['a conflict that only our merge met', { known: { conflict: true } }, 'blocked conflicts'],
  ['a bot’s conflict', { known: { conflict: true, isBot: true } }, 'pending botWillRebase'],
  ['a mended conflict', { known: { conflict: true, repair: { mended: ['conflict'] } } }],
  ['another repair', { known: { conflict: true, repair: { mended: ['line'] } } }, 'blocked conflicts'],
  ['one that `finish` met', { known: { found: { conflict: FOUND } } }, 'human found'],
  ['not yet known to merge', { pull: { mergeable: 'unknown' } }, 'pending mergeabilityUnknown'],
  ['a hold label', { pull: { labels: ['new', 'Do-Not-Merge'] } }, 'human holdLabel'],
  ['one in capitals', { pull: { labels: ['wait'] }, merge: { 'hold-labels': ['WAIT'] } }, 'human holdLabel'],
  ['another label', { pull: { labels: ['new'] } }],
  ['a request for changes', { objectors: ['ada'] }, 'human changesRequested'],
  ['a linked issue', { pull: { closesIssues: [7] } }, 'human closesIssue'],
  ['the template’s example', { pull: { body: 'Fixes #123' }, templates: ['Say "Fixes #123".', 'Hello'] }],
  [
    'words beside that example',
    { pull: { body: 'Fixes #123, fixes #12' }, templates: ['Fixes #123'] },
    'human closingWords',
  ],
  ['a minute too young', { pull: since(119), merge: { 'min-open-hours': 2 } }, 'pending openFor'],
  ['just old enough', { pull: since(120), merge: { 'min-open-hours': 2 } }],
  [
    'old, with a young head',
    { pull: { headSince: minutesAgo(60) }, merge: { 'min-open-hours': 2 } },
    'pending unchangedFor',
  ],
])('%s', isHeldBy)

test.each([
  ...['close', 'closes', 'closed', 'fix', 'fixes', 'Fixed', 'resolve', 'resolves', 'resolved:'].map(
    (word) => `${word} #7`,
  ),
  'closes  acme/my.list#71',
  'closes GH-7',
  'closes https://github.com/acme/list/pull/7',
  'closes http://github.com/acme/list/issues/7',
])('“%s” closes something', (body) => isHeldBy(body, { pull: { body } }, 'human closingWords'))

describe('CI', () => {
  const required = (name, ...checks) => ({ merge: { 'require-checks': [name] }, checks })
  const ignored = (name) => ({ merge: { 'ignore-checks': ['other', name] }, checks: [check('failed')] })
  const missing = (pull) => ({ missing: ['CI'], pull })

  test.each([
    ['green', { checks: [check('passed'), check('skipped', 'docs')] }],
    ['red', { checks: [check('passed', 'docs'), check('failed')] }, 'blocked failed'],
    ['red for a bot', { checks: [check('failed')], known: { isBot: true } }, 'close failed'],
    ['red on the base too', { checks: [check('failed')], onBase: [check('failed')] }, 'human failedOnBase'],
    [
      'red beside another',
      { checks: [check('failed')], onBase: [check('failed', 'docs')] },
      'blocked failed',
    ],
    [
      'red beside a namesake',
      { checks: [check('failed')], onBase: [check('failed', 'lint', 'nightly.yml')] },
      'blocked failed',
    ],
    ['red where `finish` ran it', { known: { found: { ci: FOUND } } }, 'human found'],
    ['running', { checks: [check('running')] }, 'pending running'],
    ['awaiting approval', { checks: [check('unapproved')] }, 'human awaitsApproval'],
    ['expired', { checks: [check('expired')] }, 'human expired'],
    ['of the commit before', { checks: [check('passed')], known: { ciDue: 'pushed' } }, 'pending due'],
    ...['LINT', 'ci', 'ci.yml', 'CI / lint'].map((name) => [`ignored as ${name}`, ignored(name)]),
    ['another is ignored', ignored('docs'), 'blocked failed'],
    [
      'ignored and required',
      { merge: { 'ignore-checks': ['CI'], 'require-checks': ['lint'] }, checks: [check('failed')] },
      'blocked failed',
    ],
    ['required and passed', required('lint', check('passed', 'docs'), check('passed'))],
    ['required and skipped', required('lint', check('skipped')), 'pending notRun'],
    ['required and absent', required('lint', check('passed', 'docs')), 'pending notRun'],
    ['required and running', required('lint', check('running')), 'pending running'],
    ['required and expired', required('lint', check('expired')), 'human expired', 'human notRun'],
    ['not registered yet', missing(since(9)), 'pending notShownYet'],
    ['never started', missing(since(10)), 'human neverStarted'],
    ['never started, and almost forgotten', missing(since(90 * DAY - 1)), 'human neverStarted'],
    ['forgotten', missing(since(90 * DAY)), 'human deleted'],
    ['dodged by a conflict', missing({ mergeable: 'no' }), 'blocked conflicts', 'human missedCi'],
  ])('%s', isHeldBy)
})

describe('a maintainer’s decision', () => {
  const yes = { kind: 'approve', by: 'ada', source: 'tick' }
  const EXPIRED = { checks: [check('expired')] }
  const settingsFor = (approval) => mergeSettings.parse({ approval })

  test.each([
    ['none, where one is required', {}, undefined, 'required', ['human awaited']],
    ['none, where it is optional', {}, undefined, 'optional', []],
    ['a no', EXPIRED, { ...yes, kind: 'decline' }, 'optional', ['human expired', 'close declined']],
    ['a yes settles CI that never ran', EXPIRED, yes, 'required', []],
    ['but not with approvals off', EXPIRED, yes, 'off', ['human expired']],
    ['a yes to a card that said so', EXPIRED, { ...yes, shown: ['ci/expired'] }, 'required', []],
    ['a yes to a card that did not', EXPIRED, { ...yes, shown: [] }, 'required', ['human expired']],
    ['a yes to [skip ci]', { missing: ['CI'] }, yes, 'required', ['human neverStarted']],
    [
      'a yes while other CI runs',
      { checks: [check('unapproved'), check('running', 'docs')] },
      yes,
      'required',
      ['pending running'],
    ],
  ])('%s', (_title, state, decision, approval, expected) => {
    expect(holdsIn(withDecision(ledgerOf(state), decision, settingsFor(approval)))).toEqual(expected)
  })

  test.each([
    [EXPIRED, 'optional', true],
    [EXPIRED, 'off', false],
    [{ checks: [check('running')], pull: { isDraft: true } }, 'required', true],
    [{ ...EXPIRED, objectors: ['ada'] }, 'required', false],
    [{ ...EXPIRED, missing: ['Docs'] }, 'required', false],
    [{ ...EXPIRED, merge: { 'require-checks': ['lint'] } }, 'required', false],
  ])('could land %j under %s: %s', (state, approval, could) => {
    expect(couldApprovalLand(ledgerOf(state), settingsFor(approval))).toBe(could)
  })
})
