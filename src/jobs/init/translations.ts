// Which files repeat another. Lists in two languages may well be two lists, so their links decide.
import { posix } from 'node:path'
import { identityOf } from '../../../rules/model/identity.js'
import type { ListCandidate } from './candidates.js'

/** How much of the shorter file the two must share. Translations fall behind, so a telling name counts for much. */
const SHARED = { byName: 0.4, byLinksAlone: 0.8 }

const stemOf = (path: string) => posix.parse(path).name.toLowerCase()

/** As `README.de.md` and `de/README.md` are to `README.md`. */
const isNamedAfter = (path: string, original: string) =>
  stemOf(path).startsWith(stemOf(original)) &&
  /^(?:[-_.][a-z]{2,3}(?:[-_][a-z]{2,4})?)?$/.test(stemOf(path).slice(stemOf(original).length))

interface Linked {
  file: ListCandidate
  pages: Set<string>
}

function repeats({ file, pages }: Linked, original: Linked): boolean {
  const shared = [...pages].filter((page) => original.pages.has(page)).length
  return isNamedAfter(file.path, original.file.path)
    ? shared > SHARED.byName * Math.min(pages.size, original.pages.size)
    : shared > SHARED.byLinksAlone * pages.size && 2 * shared > original.pages.size
}

/** Those of `lists` and `others` that repeat one of `lists`. The original is the README, or has the shorter path. */
export function translationsOf(
  lists: readonly ListCandidate[],
  others: readonly ListCandidate[],
  readmePath: string | undefined,
): ListCandidate[] {
  const originals: Linked[] = []
  const rank = ({ path }: ListCandidate) => (path === readmePath ? 0 : path.length)
  const inTurn = lists.toSorted((a, b) => rank(a) - rank(b) || b.samples.length - a.samples.length)
  return [...new Set([...inTurn, ...others])].filter((file) => {
    const linked = { file, pages: new Set(file.samples.map(({ entry }) => identityOf(entry.url).page)) }
    const isTranslation = originals.some((original) => repeats(linked, original))
    if (!isTranslation && lists.includes(file)) originals.push(linked)
    return isTranslation
  })
}
