// When two spellings mean the same project.
import { isTrackingParameter } from './tracking.js'

export interface Identity {
  /** Equal for every spelling of one page. */
  page: string
  /** Lower-case `owner/name`, for any page inside a GitHub repository. */
  repository?: string
}

/** First path segments on github.com that are GitHub's own pages, not accounts. */
const NOT_OWNERS = new Set(
  `about apps collections enterprise explore features login marketplace orgs search settings sponsors stars
   topics trending user-attachments users`.split(/\s+/),
)
const REPOSITORY_PATH = /^\/([\w-]+)\/([\w.-]+?)(?:\.git)?(\/.*)?$/i
/** Most of a long list's URLs look like this, and need no parsing. */
const PLAIN_REPOSITORY = /^https:\/\/github\.com\/(([\w-]+)\/[\w-]+)$/
/** Paths below a repository that still show its front page. */
const FRONT_PAGE = /^(?:\/tree\/[^/]+|\/blob\/[^/]+\/readme(?:\.\w+)?)?$/i

export const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined)

/** The web addresses in any text, be it Markdown or HTML. */
export const addressesIn = (text: string): string[] =>
  (text.match(/https?:\/\/[^\s<>"'`()[\]]+/gi) ?? []).map((url) => url.replace(/[.,;:!?*_]+$/, ''))

export const hostOf = (url: URL): string => url.hostname.replace(/^www\./, '').replace(/\.$/, '')

/** The host itself, or any name below it. */
export const isWithin = (host: string, domain: string): boolean =>
  `.${host}`.endsWith(`.${domain.toLowerCase()}`)

function pathOf(url: URL): string {
  const decodeIfPlain = (escape: string) => {
    const character = String.fromCharCode(parseInt(escape.slice(1), 16))
    return /[\w.~()-]/.test(character) ? character : escape.toUpperCase()
  }
  return url.pathname
    .replace(/%[\da-f]{2}/gi, decodeIfPlain)
    .replace(/\/+/g, '/')
    .replace(/\/(?:index\.html?)?$/, '')
}

function locateRepository(url: URL): { name: string; below: string } | undefined {
  if (hostOf(url) !== 'github.com' || url.port) return undefined
  const [, owner, name, below = ''] = REPOSITORY_PATH.exec(pathOf(url)) ?? []
  if (!owner || !name || NOT_OWNERS.has(owner.toLowerCase())) return undefined
  return { name: `${owner}/${name}`, below }
}

/** The `owner/name` of the GitHub repository that `text` points into. */
export function repositoryOf(text: string): string | undefined {
  const url = parseUrl(text)
  return url && locateRepository(url)?.name
}

export function identityOf(text: string): Identity {
  const [, plain = '', owner] = PLAIN_REPOSITORY.exec(text)?.map((part) => part.toLowerCase()) ?? []
  if (owner && !NOT_OWNERS.has(owner)) return { repository: plain, page: `github.com/${plain}` }
  const url = parseUrl(text)
  if (!url?.hostname) return { page: text }
  const located = locateRepository(url)
  if (located) {
    const repository = located.name.toLowerCase()
    const folder = FRONT_PAGE.test(located.below) ? '' : located.below.replace(/^\/(?:tree|blob)\/[^/]+/, '')
    return { repository, page: `github.com/${repository}${folder.toLowerCase()}` }
  }
  const host = hostOf(url)
  const path = host === 'github.com' ? pathOf(url).toLowerCase() : pathOf(url)
  const query = new URLSearchParams([...url.searchParams].filter(([key]) => !isTrackingParameter(key)))
  query.sort()
  return {
    page: `${host}${url.port && `:${url.port}`}${path}${query.size > 0 ? `?${query.toString()}` : ''}`,
  }
}

/** The same page of a repository that now goes by another name. */
export function renamed(identity: Identity, name: string): Identity {
  if (!identity.repository) return identity
  const repository = name.toLowerCase()
  const folder = identity.page.slice(`github.com/${identity.repository}`.length)
  return { repository, page: `github.com/${repository}${folder}` }
}

// Cyrillic and Greek letters that pass for Latin ones.
const LOOKALIKES = 'авекмнорстухіјѕαβεικορτυχ'
const LATIN = 'abekmhopctyxijsabeikoptux'

export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\u0370-\u04ff]/g, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter)
    .replace(/\s+/g, ' ')
    .trim()
}
