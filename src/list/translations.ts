// A change that a translation repeats counts once.
import type { Change, PlacedEntry } from '../../rules/model/change.js'
import { identityOf } from '../../rules/model/identity.js'
import type { List } from '../../rules/model/list.js'
import type { Unexplained } from '../../rules/model/submission.js'

/** A translator may reorder a sentence's links, but the primary one stays. */
const linksOf = (side: PlacedEntry | undefined) => side && [side.entry.url, ...side.entry.urls.toSorted()]

const keyOf = ({ kind, before, after }: Change) => JSON.stringify([kind, linksOf(before), linksOf(after)])

/** No rule reads a rewritten line of a translation unless it is a change of its own. */
const isRepeatable = ({ kind }: Change) => kind === 'add' || kind === 'remove' || kind === 'relink'

/** `byFile` has the changes of each translation. Those that repeat none of `changes` stay, marked as such. */
export function withTranslations(changes: readonly Change[], byFile: readonly Change[][]): Change[] {
  const all = changes.map((change): Change => ({ ...change, translations: [] }))
  const alone: Change[] = []
  for (const translated of byFile) {
    const unrepeated = new Map(all.filter(isRepeatable).map((change) => [keyOf(change), change]))
    for (const change of translated) {
      const original = unrepeated.get(keyOf(change))
      unrepeated.delete(keyOf(change))
      if (original && !change.before?.placement.hasNested) original.translations.push(change)
      else alone.push({ ...change, isTranslationAlone: true })
    }
  }
  return [...all, ...alone]
}

/** The additions among a translation's `changes` that it lists already. `duplicate` searches the list alone. */
export function translatedAlready(changes: readonly Change[], translation: () => List): Unexplained[] {
  const added = new Set(
    changes.flatMap(({ kind, after }) => (kind === 'add' ? identityOf(after.entry.url).page : [])),
  )
  if (added.size === 0) return []
  return translation()
    .entries.filter(({ urls: [url = ''] }) => added.has(identityOf(url).page))
    .map(({ file, line, name }) => ({ cause: 'translatedAlready', file, line, name }))
}
