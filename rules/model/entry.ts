import { keyOf, type Forge, type ProjectId } from './forges.js'
import { repositoryPageOf } from './identity.js'
import type { Inline } from './inline.js'
import type { MarkdownEntry } from './markdown-entry.js'

export interface Link {
  url: string
  text: string
  /** It stands for the project itself, as opposed to one that the description mentions. */
  isOwn: boolean
}

/** One project of a list, whatever the list is written in. */
export interface Entry {
  name: string
  /** The primary link. */
  url: string
  /** As plain text. */
  description: string
  /** The primary one first. */
  links: Link[]
  /** The entry as written, without its line ending. */
  source: string
  /** For the rules about how an entry is written. */
  markdown: MarkdownEntry
}

/** All that a search through thousands of entries needs. The rest is parsed only for one that matches. */
export interface EntrySummary {
  name: string
  /** Those of its links, the primary one first. */
  urls: string[]
  read(): Entry | undefined
}

export const urlsOf = (entry: Entry): string[] => entry.links.map((link) => link.url)

export const ownUrls = (entry: Entry): string[] => [
  ...new Set(entry.links.filter((link) => link.isOwn).map((link) => link.url)),
]

const urlsIn = (parts: readonly Inline[]): string[] =>
  parts.flatMap((part) =>
    part.kind === 'link' ? [...urlsIn(part.children), part.url] : part.kind === 'image' ? part.url : [],
  )

/** Every address that the entry links to or shows, those of badges too, in the order of its line. */
export const allUrlsOf = (entry: Entry): string[] => urlsIn(entry.markdown.parts)

/** What a link fix changes. */
export function changedUrls(before: Entry, after: Entry): { from: string; to: string }[] {
  const urls = allUrlsOf(after)
  return allUrlsOf(before).flatMap((from, at) => (urls[at] === from ? [] : { from, to: urls[at] ?? '' }))
}

export const summaryOfEntry = (entry: Entry): EntrySummary => ({
  name: entry.name,
  urls: urlsOf(entry),
  read: () => entry,
})

/** Each repository among the entry's own links that is on one of `forges`. */
export function repositoriesOf(entry: Entry, forges: readonly Forge[]): ProjectId[] {
  const ids = ownUrls(entry).flatMap((url) => repositoryPageOf(url)?.id ?? [])
  return [...new Map(ids.filter(({ forge }) => forges.includes(forge)).map((id) => [keyOf(id), id])).values()]
}
