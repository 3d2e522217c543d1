// What only GitHub can tell.
import { expect, test } from 'vitest'
import { doctor } from '../../../../src/jobs/doctor/diagnose.js'
import { directConnection, githubForTest } from '../../../support/github-for-tests.js'
import { scratchFolder } from '../../../support/scratch-clone.js'
import { allowing, codesOf, EVERYTHING, liveFiles, TRIGGERS, WORKFLOW } from './set-ups.js'

const CI = { '.github/workflows/ci.yml': 'name: Lint\non: pull_request\njobs: { lint: {} }' }

async function findingsWith(settings, files) {
  const github = await githubForTest({ files })
  Object.assign(github.settings, { actionsPolicies: [allowing(TRIGGERS)] }, settings)
  const findings = await doctor({ directory: undefined, connection: directConnection(github) })
  expect(github.requests.filter(({ isWrite }) => isWrite)).toEqual([])
  return findings
}

const policies = (...actionsPolicies) => ({ actionsPolicies })
const paths = (include, exclude = []) => ({ conditions: { workflow_path: { include, exclude } } })
const selected = (selectedActions) => ({
  actions: { enabled: true, allowed_actions: 'selected' },
  selectedActions,
})
const ruleset = (type, parameters = undefined) => ({ rulesets: [{ type, parameters }] })
const protection = (branchProtection) => ({ branchProtection })

test.each([
  [{}, []],
  [{ squashAllowed: false }, ['no-squash']],
  [{ issuesEnabled: false }, ['issues-off', 'issues-off']],
  [{ workflowsMayOpenPulls: false }, ['may-not-open-pulls']],
  [{ actions: { enabled: false } }, ['actions-off']],
  [{ actions: { enabled: true, sha_pinning_required: true } }, ['unpinned', 'unpinned', 'unpinned']],
  [{ actions: { enabled: true, allowed_actions: 'local_only' } }, Array(3).fill('action-refused')],
  [selected({ github_owned_allowed: true }), ['action-refused']],
  [selected({ patterns_allowed: ['keeper/*'] }), ['action-refused', 'action-refused']],
  [selected({ patterns_allowed: ['Keeper/listkeeper@*', 'actions/cache@v5'] }), []],
  [selected({ github_owned_allowed: true, patterns_allowed: ['keeper/listkeeper@v2'] }), ['action-refused']],
  [selected({ patterns_allowed: ['*', '!keeper/listkeeper@*'] }), ['action-refused']],
  [{ workflowStates: { [WORKFLOW]: 'disabled_inactivity' } }, ['workflow-off']],

  [policies(), ['target-blocked']],
  [policies(allowing(TRIGGERS, { enforcement: 'evaluate' })), ['target-blocked']],
  [policies(allowing(TRIGGERS, paths(['.github/workflows/other.yml']))), ['target-blocked']],
  [policies(allowing(TRIGGERS, paths(['~ALL'], [WORKFLOW]))), ['target-blocked']],
  [policies(allowing(TRIGGERS, paths(['~ALL']))), []],
  [policies(allowing(TRIGGERS, { conditions: null })), []],
  [policies(allowing(['pull_request_target'])), ['events-blocked']],
  [policies(allowing(TRIGGERS), allowing(['push'], paths(['.github/**']))), ['events-blocked']],

  [ruleset('non_fast_forward'), []],
  [ruleset('required_signatures'), ['needs-signatures']],
  [protection({ required_signatures: { enabled: true } }), ['needs-signatures']],
  [protection({ required_signatures: { enabled: false } }), []],
  [ruleset('update'), ['restricts-updates']],
  [ruleset('pull_request', { required_approving_review_count: 0 }), ['refuses-repairs']],
  [ruleset('pull_request', { allowed_merge_methods: ['rebase'] }), ['no-squash', 'refuses-repairs']],
  [ruleset('pull_request', { require_code_owner_review: true }), ['needs-review', 'refuses-repairs']],
  [{ mergeQueue: true }, ['merge-queue']],
  [{ requiredChecks: ['lint'], upToDateRequired: true }, ['needs-up-to-date', 'refuses-repairs']],
  [{ requiredChecks: ['listkeeper'] }, ['refuses-repairs', 'requires-own-job']],

  [protection({ lock_branch: { enabled: false } }), []],
  [protection({ lock_branch: { enabled: true } }), ['restricts-updates']],
  [protection({ restrictions: { users: [], teams: [], apps: [] } }), ['restricts-updates']],
  [
    protection({ required_pull_request_reviews: { required_approving_review_count: 1 } }),
    ['needs-review', 'refuses-repairs'],
  ],
  [
    protection({ required_status_checks: { contexts: ['lint'], strict: true } }),
    ['needs-up-to-date', 'refuses-repairs'],
  ],
])('with %j finds %j', async (settings, codes) => {
  const findings = await findingsWith(settings, await liveFiles(EVERYTHING))
  expect(codesOf(findings)).toEqual(codes.map((code) => `mend ${code}`))
  for (const { remedy } of findings) expect(remedy).toMatch(/Settings, |Actions tab|after the `@`/)
})

test('cannot tell whether a creator is verified, and says so', async () => {
  const settings = selected({ github_owned_allowed: true, verified_allowed: true })
  expect(codesOf(await findingsWith(settings, await liveFiles()))).toEqual(['remind action-unverified'])
})

test('minds no setting that the policy does not need', async () => {
  const settings = { workflowsMayOpenPulls: false, issuesEnabled: false, requiredChecks: ['lint'] }
  expect(await findingsWith(settings, await liveFiles('', ({ jobs }) => delete jobs.audit))).toEqual([])
})

test('only reminds of a rule that the step’s own token may bypass', async () => {
  const files = await liveFiles(
    '',
    (_workflow, job) => (job.steps[1].with['github-token'] = '${{ secrets.APP }}'),
  )
  expect(codesOf(await findingsWith(ruleset('update'), files))).toContain('remind restricts-updates')
})

test.each([
  ['first_time_contributors', '', ['mend ci-awaits-approval']],
  ['all_external_contributors', '', ['mend ci-awaits-approval']],
  ['first_time_contributors_new_to_github', '', []],
  ['first_time_contributors', 'merge: { ignore-checks: [lint] }', []],
])('CI that waits for %s, under the policy %j', async (forkApproval, policy, codes) => {
  expect(codesOf(await findingsWith({ forkApproval }, { ...(await liveFiles(policy)), ...CI }))).toEqual(
    codes,
  )
})

test('says what the token cannot see, and still finds what it can', async () => {
  const settings = { withheld: ['administration', 'contents:write'], mergeQueue: true }
  const findings = await findingsWith(settings, { ...(await liveFiles(EVERYTHING)), ...CI })
  expect(findings.map(({ code, data }) => data.what ?? code)).toEqual([
    'whether Actions is on',
    'whether `pull_request_target` and the other triggers are allowed',
    'whether squash merging is allowed',
    'merge-queue',
    'the branch protection of main',
    'whether workflows may open pull requests',
    'whose CI waits for approval',
  ])
})

test('reminds of a workflow that is only on disk', async () => {
  const github = await githubForTest()
  github.settings.actionsPolicies = [allowing(TRIGGERS)]
  const { path: directory } = scratchFolder(await liveFiles())
  expect(codesOf(await doctor({ directory, connection: directConnection(github) }))).toEqual([
    'remind not-pushed',
  ])
})
