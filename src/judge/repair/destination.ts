// Where an amendment sends the entry.
import type { PlacedEntry } from '../../../rules/model/change.js'
import type { Amendment } from '../../approval/decision.js'
import { readDocument } from '../../list/documents.js'
import { isUnreadable } from '../../list/format.js'
import { findName } from '../../list/locate.js'
import {
  nameOfSection,
  nearestSections,
  sectionsNamed,
  sectionsOf,
  type ListSection,
} from '../../list/sections.js'
import type { FileTexts } from '../../list/submission.js'
import { asPath } from '../../policy/path-pattern.js'
import { AmendmentRefused, refuse } from './amendment-messages.js'

const MOST_NAMED = 5

const distinct = (names: string[]) => [...new Set(names)].slice(0, MOST_NAMED)

function filesNamed(files: readonly FileTexts[], file: string | undefined): readonly FileTexts[] {
  if (file === undefined) return files
  const paths = files.map(({ path }) => path)
  const path = findName(paths, asPath(file))
  if (path === undefined) throw new AmendmentRefused(refuse.unknownFile({ file, files: distinct(paths) }))
  return files.filter((each) => each.path === path)
}

/** Gives `undefined` where the entry is to stay where it is. */
export function destinationOf(
  { file: ownFile, placement }: PlacedEntry,
  texts: readonly FileTexts[],
  amendment: Amendment,
): ListSection | undefined {
  const files = filesNamed(
    texts.filter(({ isTranslation }) => !isTranslation),
    amendment.file,
  )
  if (amendment.section === undefined && files.some(({ path }) => path === ownFile)) return undefined
  const sections = files
    .map((file) => readDocument(file, file.tip))
    .flatMap((document) => (isUnreadable(document) ? [] : sectionsOf(document)))
  if (amendment.section === undefined && sections.length === 1) return sections[0]

  const section = amendment.section ?? placement.headings.at(-1) ?? ''
  const named = sectionsNamed(sections, section)
  const inOwnFile = named.filter(({ document }) => document.path === ownFile)
  const [first, ...others] = inOwnFile.length > 0 ? inOwnFile : named
  if (!first)
    throw new AmendmentRefused(
      refuse.unknownSection({ section, nearest: nearestSections(sections, section) }),
    )
  const names = distinct([first, ...others].map((each) => nameOfSection(each, named)))
  if (names.length > 1) throw new AmendmentRefused(refuse.sharedName({ section, names }))
  // Where each entry has a file of its own, any of a section's files shows the way.
  const shared = [first, ...others].filter(({ document }) => document.entries.length > 1)
  if (others.length > 0 && (shared.length > 1 || placement.form !== 'data')) {
    const paths = distinct(named.map(({ document }) => document.path))
    throw new AmendmentRefused(refuse.severalFiles({ section, files: paths }))
  }
  const isThere = first.document.path === ownFile && first.path.join('\n') === placement.headings.join('\n')
  const standsAmongItsOwn = !placement.standsApart && placement.labels.length + placement.parents.length === 0
  return isThere && standsAmongItsOwn ? undefined : first
}
