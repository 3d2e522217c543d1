// A run of the pull request's code: what is saved of it, and the row that it gives.
import { fail, pass, type Answer } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import { defineMeanings } from '../../../rules/model/meaning.js'
import { allOf, quote } from '../../../rules/model/phrases.js'
import { rowOf, type LedgerRow } from '../../../rules/model/row.js'
import { digestOf } from '../../report/post.js'
import type { FailedRun, SavedState } from './saved-state.js'
import type { TriagedPull } from './triaged-pull.js'

export type Verification =
  | { outcome: 'passed'; commands: string[] }
  | ({ outcome: 'failed' } & FailedRun)
  | { outcome: 'inconclusive' | 'machine-at-fault'; saw: string }
  /** `unrun` is for a fork that nobody let run. */
  | { outcome: 'unrun' | 'conflict' }

const say = defineMessages({
  passed: ({ commands, branch, tip }: { commands: string[]; branch: string; tip: string }) =>
    `${allOf(commands.map(quote))} passed on the merge with ${quote(branch)} at ${tip.slice(0, 7)}`,
  failed: ({ reason }: { reason: string }) => reason,
  inconclusive: ({ reason }: { reason: string }) => reason,
  machineAtFault: ({ reason }: { reason: string }) => reason,
  unrun: () => 'its code comes from a fork, and was not run',
})

const MEANS = {
  meanings: defineMeanings(say, {
    failed: {
      remedy: (_data, { verdict }) => (verdict === 'blocked' ? 'Fix what it reports, and push again.' : ''),
    },
  }),
  otherwise: { remedy: '' },
}

const basisOf = ({ home, policy: { local } }: TriagedPull) =>
  digestOf([home.tip, local.setup, local.checks, local['pass-env']])

/** A failure stands until the head changes, and a pass until the base or the commands do too. */
export const needsRun = (subject: TriagedPull): boolean =>
  subject.red.own.length === 0 &&
  subject.saved.failedRun === undefined &&
  subject.saved.passedRun?.basis !== basisOf(subject)

export function savedAfter(run: Verification, subject: TriagedPull): SavedState {
  const { home, saved } = subject
  const ran = { ...saved, ...(saved.isUnrun && { isUnrun: false }) }
  if (run.outcome === 'unrun') return { ...saved, isUnrun: true }
  if (run.outcome === 'failed') return { ...ran, failedRun: { saw: run.saw, output: run.output } }
  if (run.outcome === 'inconclusive') return { ...ran, inconclusiveRun: run.saw }
  if (run.outcome !== 'passed') return saved
  const passedRun = { commands: run.commands, tip: home.tip, basis: basisOf(subject) }
  return { ...ran, passedRun, ...(saved.inconclusiveRun && { inconclusiveRun: '' }) }
}

function answerOf({ home, role, saved }: TriagedPull): Answer | undefined {
  const { failedRun, inconclusiveRun, isUnrun, passedRun } = saved
  // A bot cannot be asked to mend anything.
  if (failedRun) return fail(role === 'bot' ? 'close' : 'blocked', say.failed({ reason: failedRun.saw }))
  if (inconclusiveRun) return fail('human', say.inconclusive({ reason: inconclusiveRun }))
  if (isUnrun) return fail('human', say.unrun())
  return (
    passedRun && pass(say.passed({ commands: passedRun.commands, tip: passedRun.tip, branch: home.branch }))
  )
}

export function runRows(subject: TriagedPull): LedgerRow[] {
  const answer = answerOf(subject)
  const required = 'the policy’s checks pass on the merge result'
  return answer ? [rowOf({ kind: 'gate', id: 'run', required, ...MEANS }, answer)] : []
}

export const machineRow = (reason: string): LedgerRow =>
  rowOf(
    { kind: 'gate', id: 'run', required: 'a machine that can run the policy’s checks', ...MEANS },
    fail('human', say.machineAtFault({ reason })),
  )
