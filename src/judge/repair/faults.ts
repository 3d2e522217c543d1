// Which of a submission's faults are mechanical, and whether a mended one is still the author's.
import type { Answer } from '../../../rules/model/answer.js'
import { subjectOf, type Change, type PlacedEntry } from '../../../rules/model/change.js'
import { identityOf } from '../../../rules/model/identity.js'
import type { Ledger } from '../../../rules/model/ledger.js'
import type { Submission, Unexplained } from '../../../rules/model/submission.js'
import type { Correction } from '../../list/replay.js'

export type Mended = 'conflict' | 'place' | 'line' | 'space' | 'address'

/** Making the changes anew on the tip cures these, or else fails. */
const CURED_BY_REPLAY: Partial<Record<Unexplained['cause'], Mended>> = {
  whiteSpace: 'space',
  blankLines: 'space',
  disturbs: 'space',
  notRendered: 'line',
  ambiguousMerge: 'conflict',
}

export const inAllFiles = (changes: readonly Change[]): Change[] =>
  changes.flatMap((change) => [change, ...change.translations])

/** Nothing would be dropped in silence: the branch changes entries and white space, and nothing else but companions. */
export const canBeReplayed = ({ changes, unexplained, files, listPaths }: Submission): boolean =>
  changes.length > 0 &&
  files?.every(
    ({ path, status, role }) =>
      role === 'companion' ||
      (listPaths.includes(path) && (status === 'modified' || (role === 'part' && status !== 'retyped'))),
  ) === true &&
  unexplained.every(({ cause }) => CURED_BY_REPLAY[cause]) &&
  inAllFiles(changes).every((change) => subjectOf(change).placement.form !== 'hidden')

function lineOf(
  { change: index = -1, translation }: Answer,
  changes: readonly Change[],
): PlacedEntry | undefined {
  const change = changes[index]
  return translation === undefined
    ? change?.after
    : change?.translations.find(({ after }) => after?.file === translation)?.after
}

/** What the rules suggest. Where two would rewrite one line, the second has its turn in the next round. */
export function correctionsOf(ledger: Ledger, { changes }: Submission): Map<PlacedEntry, Correction> {
  const corrections = new Map<PlacedEntry, Correction>()
  for (const part of ledger.flatMap((row) => row.parts)) {
    const line = lineOf(part, changes)
    if (!line || part.status !== 'fail' || !part.suggestion) continue
    const { suggestion } = part
    const own =
      suggestion.kind === 'line'
        ? { source: suggestion.line }
        : { aboveLine: suggestion.aboveLine, aboveName: suggestion.aboveName }
    corrections.set(line, { ...own, ...corrections.get(line) })
  }
  return corrections
}

export function mechanicalFaults(
  { conflict, unexplained }: Submission,
  corrections: Iterable<Correction>,
): Mended[] {
  const suggested = [...corrections].flatMap(
    ({ source, aboveLine }) => [source && 'line', aboveLine && 'place'] as const,
  )
  const faults = [
    conflict && 'conflict',
    ...unexplained.map(({ cause }) => CURED_BY_REPLAY[cause]),
    ...suggested,
  ] as const
  return faults.flatMap((fault) => fault || [])
}

/** What no repair may change: the kind, the section, the words, and the pages that are linked. */
function substanceOf(change: Change): string {
  const { entry, file, placement } = subjectOf(change)
  const words = entry.source
    .replace(/^\W*\d+\.|https?:\/\/[^\s)]+/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
  const pages = entry.urls.map((url) => identityOf(url).page)
  const section = [placement.headings.at(-1), placement.labels]
  return JSON.stringify([change.kind, file, section, entry.name, words, pages])
}

export function isSameInSubstance(one: Submission, other: Submission): boolean {
  const [was, is] = [one, other].map(({ changes }) => inAllFiles(changes).map(substanceOf).sort().join('\n'))
  return was === is
}
