// What is left of a trial in a step, and whether merges take turns.
import type { Mode } from '../../policy/workflow-needs.js'
import { defineFindings, type Finding } from './finding.js'
import { theJob, type JobPlace } from './permissions.js'
import { isExpression, type SetUp, type Use } from './set-up.js'

const TAKE_TURNS = 'Give the job `concurrency: { group: listkeeper, queue: max }`.'

const mend = defineFindings('mend', {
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
  placeholder: ({ path }: { path: string }) => [
    `${path} still has OWNER in \`uses\`, and cannot run until that is replaced.`,
    'Write the account that hosts the action.',
  ],
  'dry-run': ({ path, mode }: { path: string; mode: Mode }) => [
    `${path} runs \`${mode}\` as a dry run, which writes nothing.`,
    'Remove that step’s `dry-run` line once you agree with its job summaries.',
  ],
})

const unseen = defineFindings('unseen', {
  'dry-run-varies': ({ path, mode }: { path: string; mode: Mode }) => [
    `Whether ${path} runs \`${mode}\` as a dry run depends on the run.`,
    'Look at the job summary of its last run.',
  ],
})

/** A group that is named after the event or the run holds no other pull request back. */
const VARYING_GROUP = /\$\{\{.*\b(?:inputs|matrix|github\.(?:event|head_ref|run_|sha|actor))/

function checkTurns({ job, workflow }: Use): Finding[] {
  const place = { path: workflow.path, job: job.key }
  const { concurrency } = job
  if (!concurrency) return workflow.on.has('workflow_call') ? [] : [mend['parallel-merges'](place)]
  if (VARYING_GROUP.test(concurrency.group)) return [mend['parallel-merges'](place)]
  // A sweep leaves nothing for the run that it replaces.
  const hasEvents = workflow.on.has('pull_request_target') || workflow.on.has('issues')
  const drops = concurrency['cancel-in-progress'] !== 'false' || (hasEvents && concurrency.queue !== 'max')
  return drops ? [mend['dropped-runs'](place)] : []
}

function checkTrial({ step, mode, workflow: { path } }: Use): Finding[] {
  const dryRun = step.with.get('dry-run')
  return [
    step.uses.startsWith('OWNER/') && remind.placeholder({ path }),
    dryRun?.toLowerCase() === 'true' && remind['dry-run']({ path, mode }),
    isExpression(dryRun) && unseen['dry-run-varies']({ path, mode }),
  ].filter((finding) => finding !== false)
}

export const checkSteps = ({ uses }: SetUp): Finding[] => [
  ...uses.filter(({ mode }) => mode === 'merge').flatMap(checkTurns),
  ...uses.flatMap(checkTrial),
]
