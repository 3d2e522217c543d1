// The listed entries that are one project, for the audit.
import type { EntrySummary } from '../model/entry.js'
import type { ProjectId } from '../model/forges.js'
import { identityOf, renamed, repositoryPageOf } from '../model/identity.js'
import { comparable } from './overlap.js'

export interface Pair<Listed> {
  first: Listed
  second: Listed
  /** The link of `second` that `first` has too, perhaps in another spelling. */
  url: string
}

/** A list may well name two sections of one page. */
function areTwoParts(...urls: [string, string]): boolean {
  const [one, other] = urls.map((url) => /#(?!!?\/|readme$)(.+)/i.exec(url)?.[1]?.toLowerCase())
  return one !== undefined && other !== undefined && one !== other
}

/**
 * Each entry that repeats an earlier one. `todayOf` gives a repository's name after any rename.
 * Two entries may both link to their author, so the link must be the primary one of either, or a repository.
 */
export function pairsOfOneProject<Listed extends EntrySummary>(
  entries: readonly Listed[],
  todayOf: (id: ProjectId) => ProjectId | undefined = () => undefined,
): Pair<Listed>[] {
  const holders = new Map<string, { entry: Listed; url: string }[]>()
  const isOwn = (entry: Listed, url: string) => url === entry.urls[0] || comparable(entry).isOwn(url)
  return entries.flatMap((second) => {
    const pairs = second.urls.flatMap((url) => {
      const id = repositoryPageOf(url)?.id
      const today = id && todayOf(id)
      const { page } = today ? renamed(identityOf(url), today) : identityOf(url)
      const earlier = holders.get(page) ?? []
      holders.set(page, earlier)
      const standsForProject = id !== undefined || url === second.urls[0]
      const first = earlier.find(
        (it) =>
          it.entry !== second &&
          !areTwoParts(it.url, url) &&
          (standsForProject || it.url === it.entry.urls[0]) &&
          isOwn(it.entry, it.url),
      )
      earlier.push({ entry: second, url })
      return first && isOwn(second, url) ? { first: first.entry, second, url } : []
    })
    return pairs.slice(0, 1)
  })
}
