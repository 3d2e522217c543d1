// What is left of a trial in a step, whether merges take turns, and whether they have a cache.
import type { ModeName } from '../../policy/workflow-needs.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import { theJob, type JobPlace } from './permissions.js'
import { isExpression, type SetUp, type Use } from './set-up.js'

const TAKE_TURNS = 'Give the job `concurrency: { group: listkeeper, queue: max }`.'

const mend = defineFindings('mend', {
  placeholder: ({ path }: { path: string }) => [
    `${path} still has OWNER in \`uses\`, and cannot run until that is replaced.`,
    'Write the account that hosts the action.',
  ],
  'parallel-merges': (place: JobPlace) => [
    `${theJob(place)} can run twice at once, and two pull requests for one entry could then both merge.`,
    TAKE_TURNS,
  ],
  'dropped-runs': (place: JobPlace) => [
    `${theJob(place)} is cancelled when a newer run arrives, and its event is then lost.`,
    TAKE_TURNS,
  ],
})

const remind = defineFindings('remind', {
  'no-cache': (place: JobPlace) => [
    `${theJob(place)} keeps no cache, so on a long queue each event costs hundreds of requests.`,
    'Give the step a `cache-file`, and restore and save it as the workflow of `listkeeper init` does.',
  ],
  'dry-run': ({ path, mode }: { path: string; mode: ModeName }) => [
    `${path} runs \`${mode}\` as a dry run, which writes nothing.`,
    'Remove that step’s `dry-run` line once you agree with its job summaries.',
  ],
})

const unseen = defineFindings('unseen', {
  'dry-run-varies': ({ path, mode }: { path: string; mode: ModeName }) => [
    `Whether ${path} runs \`${mode}\` as a dry run depends on the run.`,
    'Look at the job summary of its last run.',
  ],
})

/** A group that is named after the event or the run holds no other pull request back. */
const VARYING_GROUP = /\$\{\{.*\b(?:inputs|matrix|github\.(?:event|head_ref|run_|sha|actor))/

const EVENTS = ['pull_request_target', 'issues', 'issue_comment']

function checkTurns({ job, workflow }: Use): DoctorFinding[] {
  const place = { path: workflow.path, job: job.key }
  const { concurrency } = job
  if (!concurrency) return workflow.on.has('workflow_call') ? [] : [mend['parallel-merges'](place)]
  if (VARYING_GROUP.test(concurrency.group)) return [mend['parallel-merges'](place)]
  // A sweep leaves nothing for the run that it replaces.
  const hasEvents = EVENTS.some((event) => workflow.on.has(event))
  const drops = concurrency['cancel-in-progress'] !== 'false' || (hasEvents && concurrency.queue !== 'max')
  return drops ? [mend['dropped-runs'](place)] : []
}

/** Saving is left to the sweep, which may be another workflow's. */
function checkCache({ job, step, workflow }: Use): DoctorFinding[] {
  const isRestored = job.steps.some(({ uses }) => /\/cache(?:\/restore)?@/.test(uses))
  return step.with.get('cache-file') && isRestored
    ? []
    : [remind['no-cache']({ path: workflow.path, job: job.key })]
}

function checkTrial({ step, mode, workflow: { path } }: Use): DoctorFinding[] {
  const dryRun = step.with.get('dry-run')
  return [
    step.uses.startsWith('OWNER/') && mend.placeholder({ path }),
    dryRun?.toLowerCase() === 'true' && remind['dry-run']({ path, mode }),
    isExpression(dryRun) && unseen['dry-run-varies']({ path, mode }),
  ].filter((finding) => finding !== false)
}

export const checkSteps = ({ uses }: SetUp): DoctorFinding[] => [
  ...uses.filter(({ mode }) => mode === 'merge').flatMap((use) => [...checkTurns(use), ...checkCache(use)]),
  ...uses.flatMap(checkTrial),
]
