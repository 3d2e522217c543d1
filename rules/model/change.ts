// What a pull request does to one entry.
import type { Entry } from './entry.js'
import type { Placement } from './placement.js'

export interface PlacedEntry {
  entry: Entry
  file: string
  placement: Placement
  /** Of a new line: the text from which GitHub might read it otherwise than we do. */
  ambiguity?: string | undefined
  /** Reads another `source` as this file would in its place; `undefined` where it holds no link. */
  readLine: (line: string) => Entry | undefined
}

interface Sides {
  add: { before?: undefined; after: PlacedEntry }
  remove: { before: PlacedEntry; after?: undefined }
  /** Only URLs differ. */
  relink: { before: PlacedEntry; after: PlacedEntry }
  edit: { before: PlacedEntry; after: PlacedEntry }
  /** An entry that is moved and rewritten is two changes. */
  move: { before: PlacedEntry; after: PlacedEntry }
}

export type ChangeKind = keyof Sides

export type ChangeOf<Kind extends ChangeKind> = Sides[Kind] & {
  kind: Kind
  /** The same change in the list's translations. */
  translations: Change[]
  /** It is in a translation, and the list itself has none like it. */
  isTranslationAlone?: boolean
}

export type Change = { [Kind in ChangeKind]: ChangeOf<Kind> }[ChangeKind]

/** The entry as the change leaves it, or as it was where the change removes it. */
export const subjectOf = (change: Change): PlacedEntry =>
  change.kind === 'remove' ? change.before : change.after

/** A change as plain data, for reports and posts. */
export interface ChangeSummary {
  kind: ChangeKind
  file: string
  line: number
  section: string
  name: string
  url: string
  /** The line as written. */
  before: string | undefined
  after: string | undefined
  /** The other files that it is repeated in. */
  translations: string[]
}

/** The new entry of a pull request that adds one and changes no other. */
export const onlyAddition = ([first, second]: readonly ChangeSummary[]): ChangeSummary | undefined =>
  first?.kind === 'add' && !second ? first : undefined

export function summaryOfChange(change: Change): ChangeSummary {
  const { entry, file, placement } = subjectOf(change)
  return {
    kind: change.kind,
    file,
    line: placement.line,
    section: placement.headings.at(-1) ?? '',
    name: entry.name,
    url: entry.url,
    before: change.before?.entry.source,
    after: change.after?.entry.source,
    translations: change.translations.map((translation) => subjectOf(translation).file),
  }
}
