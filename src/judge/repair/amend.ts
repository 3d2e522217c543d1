// The list as it would be with a pull request's one new entry, in a maintainer's words and place.
import { posix } from 'node:path'
import type { ChangeOf } from '../../../rules/model/change.js'
import type { Entry } from '../../../rules/model/entry.js'
import type { Evidence } from '../../../rules/model/evidence.js'
import type { Amendment } from '../../approval/decision.js'
import { listedAs } from '../../list/counterpart.js'
import { readDocument } from '../../list/documents.js'
import { isUnreadable, type EntryFields } from '../../list/format.js'
import { lastEntryOf, type ListSection } from '../../list/sections.js'
import { withHeads, type FileTexts, type ListTexts } from '../../list/submission.js'
import { AmendmentRefused, refuse } from './amendment-messages.js'
import { destinationOf } from './destination.js'
import { canBeReplayed, correctionsOf } from './faults.js'
import { replayed, type Ruled } from './ruled.js'

const WORDED = ['name', 'description'] as const
const CODE = /`[^`]*`/g
const HTML = /<[a-z/!?][^<>]*>/i
const ADDRESS = /(?:\b[a-z]+:\/\/|\bwww\.|(?<=\]\())[^\s)>]*/gi

/** The entry's file, with the text that it is to have. */
interface Draft {
  file: FileTexts
  text: string
}

function checkWords(field: string, text: string, { urls }: Entry): void {
  const prose = text.replace(CODE, '')
  if (/[\p{Cc}\u2028\u2029]/u.test(text)) throw new AmendmentRefused(refuse.notOneLine({ field }))
  if (HTML.test(prose)) throw new AmendmentRefused(refuse.holdsHtml({ field }))
  const isOwn = (address: string) => urls.includes(address) || urls.includes(address.replace(/[.,;:!?]$/, ''))
  if (prose.match(ADDRESS)?.every(isOwn) === false) throw new AmendmentRefused(refuse.holdsLink({ field }))
}

function onlyAdditionOf({ submission }: Ruled, { section }: Amendment): ChangeOf<'add'> {
  const [change, another] = submission.changes
  if (change?.kind !== 'add' || change.isTranslationAlone || another)
    throw new AmendmentRefused(refuse.notOneEntry())
  // To name a section is to turn down the heading that the author brought for the entry.
  const dropsHeading = section !== undefined && change.after.placement.headingIsNew
  const unexplained = submission.unexplained.filter(({ cause }) => !(dropsHeading && cause === 'addedText'))
  if (!canBeReplayed({ ...submission, unexplained })) throw new AmendmentRefused(refuse.doesMore())
  return change
}

function withFields({ file, text }: Draft, fields: EntryFields): Draft | undefined {
  const [tip, draft] = [readDocument(file, file.tip), file.format.read(file.path, text)]
  if (isUnreadable(tip) || isUnreadable(draft)) return undefined
  const [added] = tip.changesTo(draft).added
  const at = added && listedAs(added, draft)
  const edited = at && draft.edit([{ kind: 'set', at, fields }])
  return edited && { file, text: edited.text }
}

/** By the first way that the list's layout allows: in a field of its own, beside the others, or in their folder. */
function sentTo(section: ListSection, entry: Entry, own: Draft | undefined, { texts }: ListTexts): Draft {
  const { document } = section
  const file = texts.find(({ path }) => path === document.path)
  const neighbour = lastEntryOf(section)
  const mayStay = own && (own.file === file || own.file.tip === '')
  const inField = mayStay && withFields(own, { section: section.path.at(-1) })
  if (inField) return inField
  // Where a file's name is the section, the entry has to go into that very file.
  const mayKeepName = entry.syntax.kind === 'data' && !String(entry.syntax.mapping.section).includes('$file')
  const isFileEach = own?.file.tip === '' && mayKeepName && document.entries.length === 1
  const path = posix.join(posix.dirname(document.path), posix.basename(own?.file.path ?? ''))
  if (
    isFileEach &&
    !texts.some((other) => other !== own.file && other.path.toLowerCase() === path.toLowerCase())
  )
    return { file: { ...own.file, path }, text: own.text }
  const edited = neighbour && document.edit([{ kind: 'insert', entry, place: { side: 'after', neighbour } }])
  if (!file || !edited) throw new AmendmentRefused(refuse.cannotMove({ file: document.path }))
  return { file, text: edited.text }
}

function amend(submitted: Ruled, amendment: Amendment): ListTexts {
  const { after: placed, translations } = onlyAdditionOf(submitted, amendment)
  for (const field of WORDED) checkWords(field, amendment[field] ?? '', placed.entry)
  const section = destinationOf(placed, submitted.texts.texts, amendment)
  if (section && translations.length > 0) throw new AmendmentRefused(refuse.translated())

  const onTip = (replayed(submitted)?.texts ?? []).flatMap((file) =>
    file.branch ? { file, text: file.branch.head } : [],
  )
  const file = submitted.texts.texts.find(({ path }) => path === placed.file)
  const text = onTip.find((each) => each.file.path === placed.file)?.text
  const own = file && text !== undefined ? { file, text } : undefined
  const source = correctionsOf(submitted.rows, submitted.submission).get(placed)?.source
  const entry = (source === undefined ? undefined : placed.readLine(source)) ?? placed.entry
  let draft = section ? sentTo(section, entry, own, submitted.texts) : own
  if (!draft) throw new AmendmentRefused(refuse.noPlace())
  for (const field of WORDED.filter((key) => amendment[key] !== undefined)) {
    draft = withFields(draft, { [field]: amendment[field] })
    if (!draft) throw new AmendmentRefused(refuse.cannotWrite({ field }))
  }
  return withHeads(submitted.texts, [draft, ...onTip.filter((each) => each.file.path !== placed.file)])
}

/** The entry goes to the end of a section that it is sent to. Where `order` is on, a repair then finds its place. */
export function amendedTexts(submitted: Ruled, amendment: Amendment): ListTexts | Evidence {
  try {
    return amend(submitted, amendment)
  } catch (error) {
    if (error instanceof AmendmentRefused) return error.evidence
    throw error
  }
}
