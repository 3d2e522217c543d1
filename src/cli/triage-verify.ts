// The step that `--verify` adds to a pass, and the question that comes before a fork's code runs.
import pLimit from 'p-limit'
import { allOf, quote } from '../../rules/model/phrases.js'
import type { Pull } from '../github/pull.js'
import type { Session } from '../judge/session.js'
import { requireChecks, Verifier } from '../local/verify.js'
import type { RunRecord } from '../report/record.js'
import type { Steps } from '../triage/judge.js'
import { confirm, say } from './ask.js'
import { withWorktrees } from './worktrees.js'

export type Forks = 'run' | 'ask' | 'skip'

function askToRun({ number, title, author, url, head }: Pull): Promise<boolean> {
  say(`#${number} ${quote(title)} is from ${author}’s fork, at ${head}. Read it first: ${url}/files`)
  return confirm('  Run its code on this machine, as you, with no sandbox?')
}

export async function withVerification(
  session: Session,
  forks: Forks,
  record: RunRecord,
  pass: (verify: Steps['verify']) => Promise<void>,
): Promise<void> {
  requireChecks(await session.policyAt((await session.snapshots.home()).tip))
  // One question at a time, and no other line across it.
  const terminal = pLimit(1)
  const consent = async (pull: Pull) => forks === 'run' || (forks === 'ask' && terminal(askToRun, pull))
  const sayInTurn = (line: string) => void terminal(say, line)
  await withWorktrees(session, sayInTurn, async (worktrees) => {
    const verifier = new Verifier(worktrees, consent)
    await pass(verifier.verify)
    const unrun = verifier.unrun.toSorted((a, b) => a - b).map((number) => `#${number}`)
    if (unrun.length > 0)
      record.note(
        `The code of ${allOf(unrun)} was not run: a fork’s needs your yes on a terminal, or --allow-forks.`,
      )
  })
}
