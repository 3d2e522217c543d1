// A policy -> the triggers and the least permissions that a workflow needs to carry it out.
import type { Settings } from './schema.js'

export const MODES = ['merge', 'triage', 'audit', 'review'] as const

export type ModeName = (typeof MODES)[number]

export interface NeededTrigger {
  event: 'pull_request_target' | 'issues' | 'issue_comment' | 'schedule'
  types: string[]
  /** Completes "to …". */
  purpose: string
}

export interface Permission {
  scope: (typeof SCOPES)[number]
  level: 'read' | 'write'
  /** Each completes "to …". */
  purposes: string[]
}

const SCOPES = ['contents', 'pull-requests', 'issues', 'checks', 'statuses', 'actions'] as const

/** GitHub's default types leave out the last two. */
const PULL_CHANGES = ['opened', 'synchronize', 'reopened', 'edited', 'ready_for_review']

const on = (event: NeededTrigger['event'], types: string[], purpose: string): NeededTrigger => ({
  event,
  types,
  purpose,
})

const allowing =
  (level: Permission['level']) =>
  (scope: Permission['scope'], purpose: string): Permission => ({ scope, level, purposes: [purpose] })

const read = allowing('read')
const write = allowing('write')

const TO_JUDGE = [
  read('contents', 'read the list'),
  read('pull-requests', 'read pull requests'),
  read('checks', 'see CI'),
  read('statuses', 'see CI'),
  read('actions', 'see CI that awaits approval'),
]

const takesDecisions = ({ merge }: Settings) => merge.approval !== 'off'

const takesTicks = (policy: Settings): boolean => takesDecisions(policy) && policy.triage.dashboard

const TRIGGERS: Record<ModeName, (policy: Settings) => (NeededTrigger | false)[]> = {
  merge: (policy) => [
    on('pull_request_target', PULL_CHANGES, 'judge a pull request when it changes'),
    takesDecisions(policy) &&
      on('pull_request_target', ['labeled', 'unlabeled'], 'act on `merge.approve-label`'),
    takesTicks(policy) && on('issues', ['edited'], 'act on a tick on the dashboard'),
    takesDecisions(policy) && on('issue_comment', ['created'], 'act on `/merge` and `/decline`'),
    on('schedule', [], 'pick up what had to wait'),
  ],
  triage: () => [on('schedule', [], 'go through the open pull requests')],
  audit: () => [on('schedule', [], 'check what is listed')],
  review: () => [],
}

const PERMISSIONS: Record<ModeName, (policy: Settings) => (Permission | false)[]> = {
  merge: (policy) => [
    ...TO_JUDGE,
    write('contents', 'merge'),
    (policy.merge.comment !== '' || takesDecisions(policy) || policy.merge.repair) &&
      write('pull-requests', 'comment'),
    (takesDecisions(policy) || policy.merge.repair || policy.merge['auto-decline']) &&
      write('pull-requests', 'close'),
    takesTicks(policy) && write('issues', 'keep the dashboard'),
    policy.merge.dispatch.length > 0 && write('actions', 'start the workflows of `merge.dispatch`'),
  ],
  triage: ({ triage }) => [
    ...TO_JUDGE,
    write('pull-requests', 'comment'),
    write('pull-requests', 'label'),
    write('issues', 'create labels'),
    triage.dashboard && write('issues', 'keep the dashboard'),
    triage['spin-offs'] && write('issues', 'file follow-ups'),
    triage['update-branches'] && write('contents', 'update branches'),
  ],
  audit: ({ audit }) => [
    read('contents', 'read the list'),
    write('issues', 'keep the audit’s issue'),
    audit.fix && write('contents', 'push the fixes to a branch'),
    audit.fix && write('pull-requests', 'propose the fixes'),
  ],
  review: () => [read('contents', 'read the change'), write('pull-requests', 'post the review')],
}

/** One for each purpose, so an event may come twice, with other types. */
export const triggersFor = (modes: readonly ModeName[], policy: Settings): NeededTrigger[] =>
  modes.flatMap((mode) => TRIGGERS[mode](policy)).filter((trigger) => trigger !== false)

/** For one job that runs all of `modes`: each scope once, at the highest level that any of them needs. */
export function permissionsFor(modes: readonly ModeName[], policy: Settings): Permission[] {
  const needs = modes.flatMap((mode) => PERMISSIONS[mode](policy)).filter((need) => need !== false)
  return SCOPES.flatMap((scope) => {
    const ofScope = needs.filter((need) => need.scope === scope)
    const level = ofScope.some((need) => need.level === 'write') ? 'write' : 'read'
    const purposes = [...new Set(ofScope.flatMap((need) => (need.level === level ? need.purposes : [])))]
    return purposes.length > 0 ? { scope, level, purposes } : []
  })
}
