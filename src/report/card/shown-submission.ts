// All that a pull request would do to the list, without the texts that it was read from: a queue's would fill the memory.
import { structuredPatch } from 'diff'
import { subjectOf, type Change, type PlacedEntry } from '../../../rules/model/change.js'
import { allOf } from '../../../rules/model/phrases.js'
import type { Submission } from '../../../rules/model/submission.js'
import type { FileTexts, ListTexts } from '../../list/submission.js'
import type { CardChange, CardEntry, ShownSubmission } from './card.js'

const MOST_CHANGED_LINES = 200
const MOST_FILES_NAMED = 3

function cardEntryOf({ entry, file, placement }: PlacedEntry): CardEntry {
  const { name, url, description, source, syntax } = entry
  return {
    ...{ name, url, description, source, file },
    urls: [...new Set(entry.urls)],
    cells:
      syntax.kind === 'markdown' ? (syntax.cells?.map((cell) => cell.parts) ?? [syntax.parts]) : undefined,
    line: placement.line,
    section: [...placement.headings, ...placement.labels],
    isNested: placement.depth > 0,
    above: placement.above.at(-1)?.name,
    below: placement.below[0]?.name,
  }
}

const cardChangeOf = (change: Change): CardChange => ({
  kind: change.kind,
  entry: cardEntryOf(subjectOf(change)),
  former: change.before && change.after && cardEntryOf(change.before),
  translations: change.translations.map(cardChangeOf),
})

/** Gives `undefined` for one that is too long to read on a card. */
function diffLines({ base, head }: NonNullable<FileTexts['branch']>): string[] | undefined {
  const patch = structuredPatch('', '', base, head, '', '', { context: 1, maxEditLength: MOST_CHANGED_LINES })
  return patch?.hunks.flatMap(({ newStart, lines }) => [
    `@@ line ${newStart}`,
    ...lines.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, '')),
  ])
}

export function shownSubmissionOf(submission: Submission, { texts, unread }: ListTexts): ShownSubmission {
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
    changes: changes.map(cardChangeOf),
    diffs: diffs.flatMap(({ file, lines }) => (lines ? { file, lines } : [])),
    unshown: unshown.find((reason) => reason !== false),
  }
}
