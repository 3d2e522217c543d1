// All that a pull request would do to the list, without the texts that it was read from: a queue's would fill the memory.
import { structuredPatch } from 'diff'
import { subjectOf, type Change, type PlacedEntry } from '../../../rules/model/change.js'
import type { Entry } from '../../../rules/model/entry.js'
import { allOf } from '../../../rules/model/phrases.js'
import type { Submission } from '../../../rules/model/submission.js'
import type { FileTexts, ListTexts } from '../../list/submission.js'
import type { CardChange, CardEntry, ShownSubmission } from './card.js'
import { suggestedSections } from './suggested-sections.js'

const MOST_CHANGED_LINES = 200
const MOST_FILES_NAMED = 3

export const cardCellsOf = ({ syntax }: Entry): CardEntry['cells'] =>
  syntax.kind === 'markdown' ? (syntax.cells?.map((cell) => cell.parts) ?? [syntax.parts]) : undefined

function cardEntryOf({ entry, file, placement }: PlacedEntry, title: string | undefined): CardEntry {
  const { name, url, description, source } = entry
  const { headings, labels, parents } = placement
  return {
    ...{ name, url, description, source, file },
    urls: [...new Set(entry.urls)],
    cells: cardCellsOf(entry),
    line: placement.line,
    section: [...headings.slice(headings.length > 1 && headings[0] === title ? 1 : 0), ...labels],
    parents,
    above: placement.above.at(-1)?.name,
    below: placement.below[0]?.name,
  }
}

const cardChangeOf = (change: Change, title: string | undefined): CardChange => ({
  kind: change.kind,
  entry: cardEntryOf(subjectOf(change), title),
  former: change.before && change.after && cardEntryOf(change.before, title),
  translations: change.translations.map((each) => cardChangeOf(each, title)),
})

/** The heading that stands above all of a Markdown list, and so tells nothing of a place in it. */
function titleOf({ list, changes }: Submission): string | undefined {
  if (!changes.some((change) => subjectOf(change).entry.syntax.kind === 'markdown')) return undefined
  const [first, last] = [list.entries[0]?.headings()[0], list.entries.at(-1)?.headings()[0]]
  return first === last ? first : undefined
}

/** Gives `undefined` for one that is too long to read on a card. */
function diffLines({ base, head }: NonNullable<FileTexts['branch']>): string[] | undefined {
  const patch = structuredPatch('', '', base, head, '', '', { context: 1, maxEditLength: MOST_CHANGED_LINES })
  return patch?.hunks.flatMap(({ newStart, lines }) => [
    `@@ line ${newStart}`,
    ...lines.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, '')),
  ])
}

export function shownSubmissionOf(submission: Submission, listTexts: ListTexts): ShownSubmission {
  const { texts, unread } = listTexts
  const { changes, unexplained, files } = submission
  const changed = texts.flatMap(({ path, branch }) => (branch ? { path, branch } : []))
  const diffs = (unexplained.length > 0 ? changed : []).map(({ path, branch }) => ({
    file: path,
    lines: diffLines(branch),
  }))
  const others = (files ?? [])
    .map(({ path }) => path)
    .filter((path) => !changed.some((file) => file.path === path))
  const named = others.length > MOST_FILES_NAMED ? [`${others.length} other files`] : others
  const unshown = [
    others.length > 0 && `it changes ${allOf(named)}`,
    (!files || unread.length > 0) && 'not all of it could be read',
    diffs.some(({ lines }) => !lines) && `it changes more than ${MOST_CHANGED_LINES} lines of a file`,
  ]
  return {
    changes: changes.map((change) => cardChangeOf(change, titleOf(submission))),
    suggested: suggestedSections(submission, listTexts),
    diffs: diffs.flatMap(({ file, lines }) => (lines ? { file, lines } : [])),
    unshown: unshown.find((reason) => reason !== false),
  }
}
