// A pull request's changes, in words and as before and after.
import { onlyAddition, type ChangeKind, type ChangeSummary } from '../../rules/model/change.js'
import { allOf, count } from '../../rules/model/phrases.js'
import { markedLines } from './diff-lines.js'
import { codeBlock } from './escape.js'

const MOST_NAMES = 3
const MOST_SHOWN = 10
const LONGEST_LINE = 1000

const VERBS: Record<ChangeKind, string> = {
  add: 'add',
  relink: 'fix the link of',
  edit: 'edit',
  move: 'move',
  remove: 'remove',
}

export function namesOf(changes: readonly Pick<ChangeSummary, 'name'>[]): string {
  const rest = changes.length - MOST_NAMES
  return allOf([
    ...changes.slice(0, MOST_NAMES).map(({ name }) => name),
    ...(rest > 0 ? [`${rest} more`] : []),
  ])
}

/** As in "Add Rook, fix the link of Heron". Plain text. */
export function describeChanges(changes: readonly Pick<ChangeSummary, 'kind' | 'name'>[]): string {
  const words = Object.entries(VERBS)
    .flatMap(([kind, verb]) => {
      const alike = changes.filter((change) => change.kind === kind)
      return alike.length > 0 ? `${verb} ${namesOf(alike)}` : []
    })
    .join(', ')
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** The lines of a diff. There are none for one new entry, which the ledger quotes. */
export function beforeAndAfter(changes: readonly ChangeSummary[]): string[] {
  if (onlyAddition(changes)) return []
  const rest = changes.length - MOST_SHOWN
  return [
    ...changes
      .slice(0, MOST_SHOWN)
      .flatMap(({ kind, name, file, line, before, after }) =>
        [
          `@@ ${kind} ${name.slice(0, LONGEST_LINE)}, ${file}:${line}`,
          ...(kind === 'move'
            ? [markedLines(' ', after)]
            : [markedLines('-', before), markedLines('+', after)]),
        ].flat(),
      ),
    ...(rest > 0 ? [`@@ and ${count(rest, 'more change')}`] : []),
  ]
}

export function changesAsMarkdown(changes: readonly ChangeSummary[]): string[] {
  const lines = beforeAndAfter(changes)
  return lines.length > 0 ? [codeBlock(lines.join('\n'), 'diff')] : []
}
