// Whether `/decline` and its reasons go together.
import type { Policy } from '../../policy/policy.js'
import { defineFindings, type DoctorFinding } from './finding.js'

const remind = defineFindings('remind', {
  'no-reasons': () => [
    '`merge.decline-reasons` is empty, so `/decline too-new` would post the words “too-new”.',
    'Name a few there, as in `too-new: Please come back when it is six months old.`',
  ],
  'idle-reasons': () => [
    '`merge.decline-reasons` is set, but under `merge.approval: off` a `/decline` does nothing.',
    'Write `approval: optional`.',
  ],
})

export function checkReasons({ merge }: Policy): DoctorFinding[] {
  const hasReasons = Object.keys(merge['decline-reasons']).length > 0
  if (merge.approval === 'off') return hasReasons ? [remind['idle-reasons']()] : []
  return hasReasons ? [] : [remind['no-reasons']()]
}
