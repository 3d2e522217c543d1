// The holds that no rule or gate gives: what happened while a pull request was on its way in.
import { fail, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { verdictOf, type Judgement } from '../../../rules/model/ledger.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import type { GitHubError } from '../../io/github/errors.js'
import type { Judged } from '../../judge/judge-pull.js'

const say = defineMessages({
  pushed: () => 'a new commit was pushed meanwhile; the next run judges it',
  restless: () => 'the base or the pull request kept changing; the next run tries again',
  protectedBranch: ({ branch, reason }: { branch: string; reason: string }) =>
    `${branch} is a protected branch, and refuses the mended commit (${reason}); give \`github-token\` a GitHub App that may bypass its rules, or turn \`merge.repair\` off`,
  fault: ({ reason }: { reason: string }) => reason,
})

const gate = (id: string, required: string, answer: Answer) => rowOf({ kind: 'gate', id, required }, answer)

export function withRow(judgement: Judgement, row: LedgerRow): Judgement {
  const ledger = [...judgement.ledger, row]
  return { ...judgement, ledger, verdict: verdictOf(ledger) }
}

export const unsteadyRow = (why: 'pushed' | 'restless'): LedgerRow =>
  gate('steady', 'the pull request and its base stay as they were judged', fail('pending', say[why]()))

/** `judged`, held until the next run. */
export const postponed = (judged: Judged, why: 'pushed' | 'restless'): Judged => ({
  ...judged,
  judgement: withRow(judged.judgement, unsteadyRow(why)),
})

export function protectedFrom(judged: Judged, reason: string): Judged {
  const answer = fail('human', say.protectedBranch({ branch: judged.home.branch, reason }))
  const row = gate('protection', 'a default branch that takes a commit from the token', answer)
  return { ...judged, judgement: withRow(judged.judgement, row) }
}

export const faultRow = ({ kind, message }: GitHubError): LedgerRow =>
  gate(
    'github',
    'GitHub lets the pull request be read and merged',
    fail(kind === 'transient' ? 'pending' : 'human', say.fault({ reason: message })),
  )

export const wasPushed = ({ judgement }: Judged): boolean =>
  judgement.ledger.some(({ id, parts }) => id === 'steady' && parts.some(({ code }) => code === 'pushed'))
