// Whether each job's token may do what the policy needs, and no more.
import { allOf } from '../../../rules/model/phrases.js'
import { permissionsFor, type Permission } from '../../policy/workflow-needs.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { SetUp, Use } from './set-up.js'
import type { Job } from '../../repository/workflow-file.js'

export interface JobPlace extends Record<string, string | string[]> {
  path: string
  job: string
}

export const theJob = ({ path, job }: JobPlace): string => `The job \`${job}\` of ${path}`

const mend = defineFindings('mend', {
  'unlimited-permissions': (data: JobPlace & { needs: string[] }) => [
    `${theJob(data)} does not name its permissions one by one, so it has too few or too many.`,
    `Give it \`permissions: { ${data.needs.join(', ')} }\`.`,
  ],
  'missing-permission': (data: JobPlace & { need: string; purposes: string[] }) => [
    `${theJob(data)} lacks \`${data.need}\`, which it needs to ${allOf(data.purposes)}.`,
    `Put \`${data.need}\` under its \`permissions\`.`,
  ],
  'needless-permission': (data: JobPlace & { scope: string; enough: string }) => [
    `${theJob(data)} has \`${data.scope}: write\`, which the policy does not need.`,
    data.enough === 'read' ? `Write \`${data.scope}: read\`.` : 'Remove the line.',
  ],
})

const unseen = defineFindings('unseen', {
  'own-token': (data: JobPlace & { needs: string[] }) => [
    `${theJob(data)} brings its own \`github-token\`, whose permissions the workflow does not show.`,
    `See that it has ${allOf(data.needs.map((need) => `\`${need}\``))}.`,
  ],
})

/** These ask nothing of the token. */
const NEEDS_NO_WRITE = /^actions\/(?:cache|checkout|upload-artifact)[/@]/

const asLine = ({ scope, level }: Permission) => `${scope}: ${level}`

function needsOf(uses: readonly Use[]): Permission[] {
  const modes = uses.map((use) => use.mode)
  return [...new Set(uses.map((use) => use.policy))].flatMap((policy) => permissionsFor(modes, policy))
}

function checkJob(job: Job, uses: readonly Use[], place: JobPlace): DoctorFinding[] {
  const needs = needsOf(uses)
  const { permissions: granted } = job
  if (typeof granted !== 'object')
    return [mend['unlimited-permissions']({ ...place, needs: needs.map(asLine) })]

  const missing = needs
    .filter(({ scope, level }) => granted[scope] !== 'write' && granted[scope] !== level)
    .map((need) => mend['missing-permission']({ ...place, need: asLine(need), purposes: need.purposes }))
  const isAllOurs = job.steps.every(
    (step) => uses.some((use) => use.step === step) || NEEDS_NO_WRITE.test(step.uses),
  )
  const needless = Object.entries(isAllOurs ? granted : {}).flatMap(([scope, level]) => {
    const levels = needs.filter((need) => need.scope === scope).map((need) => need.level)
    if (level !== 'write' || levels.includes('write')) return []
    return mend['needless-permission']({ ...place, scope, enough: levels[0] ?? 'none' })
  })
  return [...missing, ...needless]
}

export const checkPermissions = ({ uses }: SetUp): DoctorFinding[] =>
  uses.flatMap((use) => {
    const { job, workflow, hasOwnToken } = use
    const place = { path: workflow.path, job: job.key }
    const alike = uses.filter((other) => other.job === job && other.hasOwnToken === hasOwnToken)
    if (hasOwnToken) return unseen['own-token']({ ...place, needs: needsOf(alike).map(asLine) })
    // A called workflow has its caller's permissions, unless it names its own.
    return workflow.on.has('workflow_call') && !job.permissions ? [] : checkJob(job, alike, place)
  })
