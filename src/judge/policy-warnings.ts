// What the policy says in vain, as far as one submission shows.
import type { Evidence } from '../../rules/model/evidence.js'
import type { Submission } from '../../rules/model/submission.js'
import type { Policy } from '../policy/policy.js'
import { asNote, warningsOf, type Warning } from '../policy/warnings.js'

/** Where no entry changes, the list may not have been read. */
const warningsFor = ({ changes, listPaths, list, pull }: Submission, policy: Policy): Warning[] =>
  changes.length > 0 ? warningsOf(policy, { listPaths, list, templates: pull?.templates }) : []

export const notesOnPolicy = (submission: Submission, policy: Policy): string[] =>
  warningsFor(submission, policy).map(asNote)

/** A section that is kept for a person and fits no heading may be the very one that an entry stands in. */
export const lostScopes = (submission: Submission, policy: Policy): Evidence[] =>
  warningsFor(submission, policy)
    .filter(({ holds }) => holds)
    .map(({ code, data, saw }) => ({ code, data, saw }))
