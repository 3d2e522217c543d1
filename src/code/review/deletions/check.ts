// Deletion regression: a file, function or class that the base deleted and the change brings back.
import { defineMessages } from '../../../../rules/model/evidence.js'
import { count, quote } from '../../../../rules/model/phrases.js'
import { GitHubError } from '../../../io/github/errors.js'
import type { FileWithRows } from '../files.js'
import type { ReviewFinding } from '../finding.js'
import type { ChangeSource, Difference, LoggedCommit } from '../source.js'
import type { Coverage } from '../verdict.js'
import { spans } from './definitions.js'
import { fateOf } from './fate.js'
import { BUDGET, DeletionHistory, OverBudget } from './history.js'
import { statesSeen } from './origin.js'
import { Suspects, type Suspect } from './suspects.js'

type Change = Omit<Difference, 'files'> & { files: readonly FileWithRows[] }

const short = (sha: string) => sha.slice(0, 7)

const say = defineMessages({
  baseUnmoved: () => 'the base has not moved since the branch began',
  lookedAt: ({ commits, since }: { commits: number; since: string }) =>
    `looked at ${count(commits, 'commit')} of the base since ${short(since)}`,
  unclear: ({ name }: { name: string }) => `could not tell whether the ${name} was deleted or moved`,
  unlisted: () => 'not every changed file could be listed',
  overBudget: () => 'did not finish within its budget',
  noHistory: ({ reason }: { reason: string }) =>
    `did not finish: GitHub did not give the history (${reason})`,
  spent: ({ lookUps, files }: { lookUps: number; files: number }) =>
    `used ${lookUps} of ${BUDGET.lookUps} look-ups and ${files} of ${BUDGET.files} file reads`,
})

const nameOf = ({ file, definition }: Suspect) =>
  definition ? `${definition.kind} \`${definition.fullName}\`` : `file \`${file.path}\``

function findingOf(suspect: Suspect, by: LoggedCommit | undefined): ReviewFinding {
  const { file, definition, old } = suspect
  const written = file.rows.filter(
    ({ sign, line }) => sign === '+' && (!definition || spans(definition, line)),
  )
  const row = file.rows.find(({ sign, line }) => sign !== '-' && line === definition?.line) ?? written[0]
  const from = old.path === file.path ? '' : ` from \`${old.path}\``
  const when = by ? `in ${short(by.sha)} (${quote(by.subject)})` : `after ${short(old.commit)}`
  return {
    file: file.path,
    line: row?.line ?? 1,
    quote: definition ? (row?.text ?? '') : '',
    isOnRemovedCode: false,
    dimension: 'deletions',
    severity: 'critical',
    confidence: 'high',
    title: `Deleted ${definition?.kind ?? 'file'} comes back`,
    message: `This brings back the ${nameOf(suspect)}, which the base branch deleted${from} ${when}.`,
    suggestion:
      'Remove it again: a merge or a rebase has probably kept it by mistake. If it is needed, tell a maintainer why.',
    needsDecision: false,
    isKnown: false,
  }
}

/** A file stands for all that is in it, a class for its methods, and a function for its overloads. */
function covers({ file, definition: outer }: Suspect, other: Suspect): boolean {
  const inner = other.definition
  if (file !== other.file) return false
  return !outer || (inner !== undefined && (outer.fullName === inner.fullName || spans(outer, inner.line)))
}

async function search(
  history: DeletionHistory,
  change: Change,
  findings: ReviewFinding[],
  coverage: Coverage,
) {
  const files = change.files.filter(({ status, kind }) => status !== 'removed' && kind !== 'generated')
  if (files.length === 0) return
  const suspects = new Suspects(history, change)
  const flagged: Suspect[] = []
  const states = (await statesSeen(history, change)).filter((state) => state !== history.base)
  if (states.length === 0) coverage.notes.push(say.baseUnmoved())

  for (const state of states) {
    const since = await history.compare(state, history.base)
    if (state === states[0]) {
      coverage.notes.push(say.lookedAt({ commits: since.commitCount, since: state }))
    }
    // What was found before the budget ran out still counts.
    const found = await Promise.allSettled(files.map((file) => suspects.in(file, state, since)))
    for (const suspect of found.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))) {
      if (flagged.some((other) => covers(other, suspect))) continue
      const fate = await fateOf(history, suspect.old, since)
      if (fate.is === 'unclear') coverage.gaps.push(say.unclear({ name: nameOf(suspect) }))
      if (fate.is !== 'deleted') continue
      flagged.push(suspect)
      findings.push(findingOf(suspect, fate.by))
    }
    const failure = found.find((result) => result.status === 'rejected')
    if (failure) throw failure.reason
  }
}

export async function checkDeletions(
  source: ChangeSource,
  change: Change,
): Promise<{ findings: ReviewFinding[]; coverage: Coverage }> {
  const history = new DeletionHistory(source)
  const findings: ReviewFinding[] = []
  const coverage: Coverage = { dimension: 'deletions', notes: [], gaps: [] }
  if (!change.hasAllFiles) coverage.gaps.push(say.unlisted())
  try {
    await search(history, change, findings, coverage)
  } catch (error) {
    if (error instanceof OverBudget) coverage.gaps.push(say.overBudget())
    else if (error instanceof GitHubError && !error.endsTheRun) {
      coverage.gaps.push(say.noHistory({ reason: error.detail }))
    } else throw error
  }
  const { lookUps, files } = history.spent
  coverage.notes.push(say.spent({ lookUps, files }))
  return { findings, coverage }
}
