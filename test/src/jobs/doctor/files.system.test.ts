// What the workflow and the policy show by themselves, with no token.
import { expect, test } from 'vitest'
import { doctor } from '../../../../src/jobs/doctor/diagnose.js'
import { scratchFolder } from '../../../support/scratch-clone.js'
import { codesOf, EVERYTHING, liveFiles, POLICY, WORKFLOW } from './set-ups.js'

async function findingsIn(files) {
  const findings = await doctor({ directory: scratchFolder(files).path, connection: 'token' })
  return findings.filter(({ code }) => code !== 'offline')
}

const input = (name, value) => (_workflow, job) => (job.steps[1].with[name] = value)
const ofJob = (fields) => (_workflow, job) => Object.assign(job, fields)
const granting = (permissions) => (_workflow, job) => Object.assign(job.permissions, permissions)
const triggering = (triggers) => (workflow) => Object.assign(workflow.on, triggers)
const inheriting = (key) => (workflow, job) => ((workflow[key] = job[key]), delete job[key])

test.each([
  ['nothing changed', undefined],
  ['permissions from the workflow', inheriting('permissions')],
  ['concurrency from the workflow', inheriting('concurrency')],
  ['every type of issue event', triggering({ issues: null })],
  ['one type, not in a list', triggering({ issues: { types: 'edited' } })],
  ['the job’s own token, spelt out', input('github-token', '${{ secrets.GITHUB_TOKEN }}')],
  ['a mode in capitals', input('Mode', 'MERGE')],
  ['dry-run turned off', input('dry-run', false)],
  [
    'a group named after the workflow',
    ofJob({ concurrency: { group: '${{ github.workflow }}', queue: 'max' } }),
  ],
  [
    'a permission that another step may need',
    (_workflow, job) => (job.steps.push({ run: 'deploy' }), (job.permissions.pages = 'write')),
  ],
])('finds nothing in a workflow with %s', async (_name, edit) => {
  expect(await findingsIn(await liveFiles(EVERYTHING, edit))).toEqual([])
})

test.each([
  [['mend missing-trigger'], triggering({ issues: undefined }), /`issues` \(edited\).*tick/],
  [['mend missing-trigger'], triggering({ issues: { types: ['opened'] } }), /`types` too: edited/],
  [
    Array(2).fill('mend missing-trigger'),
    triggering({ pull_request_target: null }),
    /too: edited, ready_for/,
  ],
  [Array(3).fill('mend missing-trigger'), triggering({ schedule: undefined }), /cron/],
  [
    ['mend missing-trigger'],
    triggering({ issue_comment: undefined }),
    /`issue_comment` \(created\).*\/merge/,
  ],
  [['mend any-comment'], ofJob({ if: undefined }), /who wrote a comment/],
  [['remind no-cache'], input('cache-file', ''), /hundreds of requests/],
  [['mend read-only-trigger'], triggering({ pull_request: null }), /Write `pull_request_target`/],
  [['unseen called-workflow'], (workflow) => (workflow.on = 'workflow_call'), /called by other/],
  [['mend missing-mode'], (_workflow, job) => job.steps.splice(2, 1), /`triage.dashboard`.*`mode: triage`/],
  [['mend missing-mode'], (workflow) => delete workflow.jobs.audit, /`audit.fix`/],
  [['mend missing-permission'], granting({ contents: 'read' }), /lacks `contents: write`.*to merge/],
  [['mend missing-permission'], granting({ checks: 'none' }), /lacks `checks: read`/],
  [['mend needless-permission'], granting({ actions: 'write' }), /Write `actions: read`/],
  [['mend needless-permission'], granting({ 'id-token': 'write' }), /Remove the line/],
  [['mend unlimited-permissions'], ofJob({ permissions: 'write-all' }), /contents: write, pull-requests/],
  [
    ['unseen own-token'],
    (_workflow, job) => job.steps.forEach((step) => (step.with['github-token'] = 'x')),
    /has `contents: write`/,
  ],
  [['mend parallel-merges'], ofJob({ concurrency: undefined }), /queue: max/],
  [['mend parallel-merges'], ofJob({ concurrency: 'one-${{ github.event.number }}' }), /twice at once/],
  [['mend dropped-runs'], ofJob({ concurrency: 'listkeeper' }), /event is then lost/],
  [['mend bad-mode'], input('mode', 'tirage'), /merge, triage, audit/],
  [['mend no-policy'], input('config', 'rules.yml'), /rules\.yml/],
  [['mend bad-workflow'], (workflow) => delete workflow.on, /`on` is missing/],
  [['remind dry-run'], input('dry-run', 'True'), /`merge` as a dry run/],
  [['unseen dry-run-varies'], input('dry-run', '${{ vars.DRY }}'), /depends on the run/],
  [['unseen step-varies'], input('mode', '${{ matrix.mode }}'), /`mode`/],
  [['unseen step-varies'], input('repository', 'other/list'), /`repository`/],
])('finds %j (case %#)', async (codes, edit, words) => {
  const findings = await findingsIn(await liveFiles(EVERYTHING, edit))
  expect(codesOf(findings)).toEqual(codes)
  expect(`${findings[0].saw} ${findings[0].remedy}`).toMatch(words)
})

test('says what a workflow lacks once the policy has grown', async () => {
  const findings = await findingsIn({ ...(await liveFiles()), [POLICY]: EVERYTHING })
  expect(findings.map(({ data }) => data.need ?? data.types)).toEqual([
    ['labeled', 'unlabeled'],
    ['edited'],
    ['created'],
    'contents: write',
    'pull-requests: write',
  ])
})

test('takes a mode’s triggers from all the workflows that run it', async () => {
  const onEvents = await liveFiles(
    '',
    (workflow) => (delete workflow.on.schedule, delete workflow.jobs.audit),
  )
  const onSchedule = await liveFiles('', (workflow) => delete workflow.on.pull_request_target)
  expect(await findingsIn({ ...onEvents, '.github/workflows/sweep.yaml': onSchedule[WORKFLOW] })).toEqual([])
})

test.each([
  ['on: [push, workflow_dispatch]\njobs: {}', []],
  ['on: push\njobs: {}', ['mend cannot-dispatch']],
  ['not: [yaml', ['mend cannot-dispatch']],
])('holds `merge.dispatch` to a workflow that can be started: %j', async (site, codes) => {
  const files = {
    ...(await liveFiles('merge: { dispatch: [site.yml] }')),
    '.github/workflows/site.yml': site,
  }
  expect(codesOf(await findingsIn(files))).toEqual(codes)
})

const SITE = 'on: [push, workflow_dispatch]\njobs: { site: { steps: [{ run: npm run deploy }] } }'

test.each([
  ['', undefined, ['remind build-not-started']],
  ['merge: { dispatch: [site.yml] }', undefined, []],
  ['', input('github-token', '${{ secrets.APP }}'), []],
])('reminds of a build that no merge would start: %j (case %#)', async (policy, edit, codes) => {
  const findings = await findingsIn({
    ...(await liveFiles(policy, edit)),
    '.github/workflows/site.yml': SITE,
  })
  expect(codesOf(findings).filter((code) => code.startsWith('remind'))).toEqual(codes)
})

test.each([
  [{ [POLICY]: 'merge: { reprair: true }' }, 'bad-policy', /line 1.*nearest valid key is `repair`/],
  [{ [POLICY]: 'merge: { decline-reasons: { late: No. } }' }, 'idle-reasons', /does nothing/],
  [await liveFiles('merge: { approval: optional }'), 'no-reasons', /is empty/],
  [{ [POLICY]: 'list: lists/*.md' }, 'no-list', /lists\/\*\.md/],
  [{ [POLICY]: 'sections: { Wotering: { needs-person: true } }' }, 'noSuchHeading', /^The .*“Wotering”/],
  [{ [WORKFLOW]: 'on: [push' }, 'bad-workflow', /not a valid workflow/],
  [{ [WORKFLOW]: '' }, 'bad-workflow', /holds no keys/],
  [{ [WORKFLOW]: 'on: push\njobs: { a: { steps: [{ run: make }] } }' }, 'no-workflow', /No workflow/],
])('finds one fault in %j', async (files, code, words) => {
  expect(await findingsIn({ ...(await liveFiles()), ...files })).toMatchObject([
    { code, saw: expect.stringMatching(words) },
  ])
})

test('reads files as people save them', async () => {
  const { [POLICY]: policy, [WORKFLOW]: workflow, ...list } = await liveFiles(EVERYTHING)
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const files = { ...list, '.github/Listkeeper.YAML': saved(policy), [WORKFLOW]: saved(workflow) }
  expect(await findingsIn(files)).toEqual([])
})
