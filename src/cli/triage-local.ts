// The steps that `--verify` and `--finish` add to a pass, and the question that comes before a fork's code runs.
import pLimit from 'p-limit'
import { allOf, quote } from '../../rules/model/phrases.js'
import type { Pull } from '../io/github/pull.js'
import { Finisher } from '../code/local/finish/in-triage.js'
import type { Tools } from '../code/local/finish/finishing.js'
import { requireChecks, Verifier } from '../code/local/verify.js'
import type { RunRecord } from '../report/record.js'
import type { TriageRequest } from '../jobs/triage/pass.js'
import { confirm, say } from './ask.js'
import { withWorktrees } from './worktrees.js'

export type LocalSteps = Pick<TriageRequest, 'verify' | 'finish'>

interface LocalRequest extends Pick<Tools, 'session' | 'record' | 'endpoint'> {
  verify: boolean
  finish: boolean
  forks: 'run' | 'ask' | 'skip'
}

function askToRun({ number, title, author, url, head }: Pull): Promise<boolean> {
  say(`#${number} ${quote(title)} is from ${author}’s fork, at ${head}. Read it first: ${url}/files`)
  return confirm('  Run its code on this machine, as you, with no sandbox?')
}

function noteUnrun({ unrun }: Verifier, record: RunRecord): void {
  const numbers = unrun.toSorted((a, b) => a - b).map((number) => `#${number}`)
  if (numbers.length === 0) return
  record.note(
    `The code of ${allOf(numbers)} was not run: a fork’s needs your yes on a terminal, or --allow-forks.`,
  )
}

export async function withLocalSteps(
  { session, record, endpoint, verify, finish, forks }: LocalRequest,
  pass: (steps: LocalSteps) => Promise<void>,
): Promise<{ hasStopped: boolean }> {
  if (verify) requireChecks(await session.policyAt((await session.snapshots.home()).tip))
  // One question at a time, and no other line across it.
  const terminal = pLimit(1)
  const consent = async (pull: Pull) => forks === 'run' || (forks === 'ask' && terminal(askToRun, pull))
  const sayInTurn = (line: string) => void terminal(say, line)
  return withWorktrees(session, sayInTurn, async (worktrees) => {
    if (finish) await worktrees.requireCleanTree()
    const verifier = verify ? new Verifier(worktrees, consent) : undefined
    const finisher = finish
      ? new Finisher({ session, worktrees, record, endpoint, verify: verifier?.verify })
      : undefined
    await pass({ verify: verifier?.verify, finish: finisher?.finish })
    if (verifier) noteUnrun(verifier, record)
    return { hasStopped: finisher?.hasStopped ?? false }
  })
}
