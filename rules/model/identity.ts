// When two spellings mean the same project.
import {
  forgeAt,
  FORGES,
  projectKey,
  publisherOf,
  repositoryPageAt,
  type ProjectId,
  type RepositoryPage,
} from './forges.js'
import { isTrackingParameter } from './tracking.js'
import { workAt } from './works.js'

export interface Identity {
  /** Equal for every spelling of one page. */
  page: string
  /** For any page inside a repository, the `page` of that repository's front. */
  repository?: string
  /** For a page on github.io and its like, the repository that publishes it. */
  siteOf?: string
}

/** Most of a long list's URLs look like this, and need no parsing. */
const PLAIN_REPOSITORY = /^https:\/\/(github\.com\/([\w-]+)\/[\w-]+)$/
/** Paths below a repository that still show its front page. */
const FRONT_PAGE = /^(?:\/tree\/[^/]+(?:\/readme(?:\.\w+)?)?)?$/i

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

function repositoryPageOfUrl(url: URL): RepositoryPage | undefined {
  const forge = url.port ? undefined : forgeAt(hostOf(url))
  return forge && repositoryPageAt(forge, pathOf(url))
}

/** The repository that `text` points into, on any forge, and where in it. */
export function repositoryPageOf(text: string): RepositoryPage | undefined {
  const url = parseUrl(text)
  return url && repositoryPageOfUrl(url)
}

/** The `owner/name` of the GitHub repository that `text` points into. */
export function repositoryOf(text: string): string | undefined {
  const id = repositoryPageOf(text)?.id
  return id?.forge === 'github' ? id.path : undefined
}

/** A single-page app keeps its path behind `#/` or `#!/`. Any other fragment is a place on the same page. */
const routeOf = (url: URL) => /^#!?(\/[^#?]*[^#?/])\/*(\?[^#]*)?/.exec(url.hash)?.slice(1).join('')

export function identityOf(text: string): Identity {
  const [, plain = '', owner] = PLAIN_REPOSITORY.exec(text)?.map((part) => part.toLowerCase()) ?? []
  if (owner && !FORGES.github.reserved.has(owner)) return { repository: plain, page: plain }
  const url = parseUrl(text)
  if (!url?.hostname) return { page: text }
  const located = repositoryPageOfUrl(url)
  if (located) {
    const repository = projectKey(located.id)
    const folder = FRONT_PAGE.test(located.below) ? '' : located.below.replace(/^\/tree\/[^/]+/, '')
    return { repository, page: repository + folder.toLowerCase() }
  }
  const host = hostOf(url)
  const path = forgeAt(host) ? pathOf(url).toLowerCase() : pathOf(url)
  const work = workAt(host + path + url.search)
  if (work) return { page: work }
  const query = new URLSearchParams([...url.searchParams].filter(([key]) => !isTrackingParameter(key)))
  query.sort()
  const route = routeOf(url)
  const publisher = publisherOf(host, path)
  return {
    page: `${host}${url.port && `:${url.port}`}${path}${query.size > 0 ? `?${query.toString()}` : ''}${route ? `#${route}` : ''}`,
    ...(publisher && { siteOf: projectKey(publisher) }),
  }
}

/** The same page of a repository that now goes by another name. */
export function renamed(identity: Identity, today: ProjectId): Identity {
  if (!identity.repository) return identity
  const repository = projectKey(today)
  return { repository, page: repository + identity.page.slice(identity.repository.length) }
}
