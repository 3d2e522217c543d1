// Entries that go and entries that come -> typed changes.
// Pairing is a guess, and no merge rests on it: paired or not, a new link needs proof and so does a removal.
import type { Change } from '../../rules/model/change.js'
import { ownUrls, urlsOf, type Entry } from '../../rules/model/entry.js'
import { identityOf } from '../../rules/model/identity.js'
import { nameKey } from '../../rules/model/names.js'
import type { ChangedEntry } from './format.js'

const pageOf = (url: string) => identityOf(url).page

/** What an old and a new line may share, the surest sign first. */
const SIGNS: ((entry: Entry) => string[])[] = [
  ({ source }) => [source.trim()],
  ({ name, url }) => [`${nameKey(name)} ${pageOf(url)}`],
  ({ url }) => [pageOf(url)],
  ({ name }) => [nameKey(name)],
  (entry) => ownUrls(entry).map(pageOf),
  (entry) => urlsOf(entry).map(pageOf),
]

/** For each new entry, the old one that it replaces. */
function pair(
  removed: readonly ChangedEntry[],
  added: readonly ChangedEntry[],
): Map<ChangedEntry, ChangedEntry> {
  const pairs = new Map<ChangedEntry, ChangedEntry>()
  const unpaired = new Set(removed)
  for (const signsOf of SIGNS) {
    if (unpaired.size === 0) break
    const bySign = new Map<string, ChangedEntry[]>()
    for (const before of unpaired) {
      for (const sign of signsOf(before.entry)) bySign.set(sign, [...(bySign.get(sign) ?? []), before])
    }
    for (const after of added.filter((each) => !pairs.has(each))) {
      const before = signsOf(after.entry)
        .flatMap((sign) => bySign.get(sign) ?? [])
        .find((candidate) => unpaired.has(candidate))
      if (!before) continue
      pairs.set(after, before)
      unpaired.delete(before)
    }
  }
  return pairs
}

export function changesOf(removed: readonly ChangedEntry[], added: readonly ChangedEntry[]): Change[] {
  const pairs = pair(removed, added)
  const paired = new Set(pairs.values())
  /** The last of the entries so far that kept their place. */
  let inPlace: ChangedEntry | undefined
  const rewritten = added.flatMap((after): Change[] => {
    const before = pairs.get(after)
    if (!before) return [{ kind: 'add', after, translations: [] }]
    const isRewritten = before.entry.source.trimEnd() !== after.entry.source.trimEnd()
    const isOvertaken = inPlace?.file === before.file && inPlace.placement.line > before.placement.line
    const hasMoved = !isRewritten || before.file !== after.file || before.gap !== after.gap || isOvertaken
    if (!hasMoved) inPlace = before
    const rewrite = isRewritten && (before.differsInUrlsAlone(after.entry) ? 'relink' : 'edit')
    const kinds = [rewrite, hasMoved && 'move'] as const
    return kinds.flatMap((kind) => (kind ? { kind, before, after, translations: [] } : []))
  })
  const gone = removed.filter((before) => !paired.has(before))
  return [...rewritten, ...gone.map((before): Change => ({ kind: 'remove', before, translations: [] }))]
}
