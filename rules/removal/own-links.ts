// Which links of a description stand for the entry's own project.
import { ownUrls, urlsOf, type Entry } from '../model/entry.js'
import { repositoryPageOf } from '../model/identity.js'

const OWN_LABEL =
  /^\W*(?:(?:its|the|official|project) )*(?:web ?site|site|home(?: ?page)?|docs|documentation|source(?: code)?|code|repo(?:sitory)?|mirror|demo|downloads?)\W*$/i

const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** Those outside the description, and those in it that are labelled "Website", "Source" or the like. */
export const surelyOwnUrls = (entry: Entry): string[] => [
  ...ownUrls(entry),
  ...entry.links.filter(({ text }) => OWN_LABEL.test(text)).map(({ url }) => url),
]

/** Each link at which the project may live on. Where it has no repository of its own, that is any. */
export function signsOf(entry: Entry): string[] {
  const hasRepository = ownUrls(entry).some((url) => repositoryPageOf(url))
  const mayBeOwn = (url: string) =>
    /^https?:/i.test(url) && (!hasRepository || squeezed(url).includes(squeezed(entry.name)))
  return [...new Set([...surelyOwnUrls(entry), ...urlsOf(entry).filter(mayBeOwn)])]
}
