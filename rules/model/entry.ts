import type { DataEntry } from './data-entry.js'
import { projectKey, type Forge, type ProjectId } from './forges.js'
import { repositoryPageOf } from './identity.js'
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
  /** Every address that it links to or shows, those of badges too, in the order in which they are written. */
  urls: string[]
  /** Those of `urls` that it shows as a picture. */
  images: string[]
  /** Every text in it, but for what is set as code. */
  texts: string[]
  /** The entry as written, without its last line ending. */
  source: string
  /** For the rules about how an entry is written, and for showing it. */
  syntax: MarkdownEntry | DataEntry
}

export type MarkdownLine = Entry & { syntax: MarkdownEntry }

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

export const isMarkdown = (entry: Entry): entry is MarkdownLine => entry.syntax.kind === 'markdown'

/** What a link fix changes. */
export function changedUrls(before: Entry, after: Entry): { from: string; to: string }[] {
  return before.urls.flatMap((from, at) =>
    after.urls[at] === from ? [] : { from, to: after.urls[at] ?? '' },
  )
}

export const summaryOfEntry = (entry: Entry): EntrySummary => ({
  name: entry.name,
  urls: urlsOf(entry),
  read: () => entry,
})

/** Each repository among the entry's own links that is on one of `forges`. */
export function repositoriesOf(entry: Entry, forges: readonly Forge[]): ProjectId[] {
  const ids = ownUrls(entry).flatMap((url) => repositoryPageOf(url)?.id ?? [])
  return [
    ...new Map(ids.filter(({ forge }) => forges.includes(forge)).map((id) => [projectKey(id), id])).values(),
  ]
}
