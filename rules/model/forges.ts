// The sites that host repositories, and how their addresses name one.
import { oneOf } from './phrases.js'

export const FORGE_NAMES = ['github', 'gitlab', 'codeberg'] as const

export type Forge = (typeof FORGE_NAMES)[number]

/** Those that are looked up unless the policy names others. */
export const DEFAULT_FORGES: readonly Forge[] = ['github']

export interface ProjectId {
  forge: Forge
  /** `owner/name`. On GitLab, groups nest. */
  path: string
}

/** A page inside a repository. */
export interface RepositoryPage {
  id: ProjectId
  /** What follows the repository's path. A folder or a file is `/tree/<ref>/<path>` on every forge. */
  below: string
}

interface Layout {
  title: string
  host: string
  /** `<owner>.<pagesHost>/<name>` is the site that a repository publishes. */
  pagesHost: string
  /** Captures the repository's path, and what follows it. */
  path: RegExp
  /** What comes before the ref, in the address of a folder or a file. */
  files: RegExp
  /** First path segments that are the forge's own pages, not accounts. */
  reserved: ReadonlySet<string>
}

const words = (text: string) => new Set(text.split(/\s+/))

export const FORGES: Record<Forge, Layout> = {
  github: {
    title: 'GitHub',
    host: 'github.com',
    pagesHost: 'github.io',
    path: /^\/([\w-]+\/[\w.-]+?)(?:\.git)?(\/.*)?$/i,
    files: /^\/(?:tree|blob)\//i,
    reserved:
      words(`about account advisories apps blog codespaces collections contact copilot customer-stories
      education enterprise enterprises events explore features login marketplace mcp models newsroom notifications
      open-source organizations orgs partners pricing readme resources search security settings site solutions
      sponsors stars team topics trending trust-center user-attachments users`),
  },
  gitlab: {
    title: 'GitLab',
    host: 'gitlab.com',
    pagesHost: 'gitlab.io',
    // `/-/` ends the path. Older addresses lack it.
    path: /^\/(\w[\w.-]*(?:\/\w[\w.-]*?)+?)(?:\.git)?(?:\/-(?=\/|$)|(?=\/(?:tree|blob|raw|wikis|commits?|issues|merge_requests|uploads|badges|tags)(?:\/|$))|$)(\/.*)?$/i,
    files: /^\/(?:tree|blob)\//i,
    reserved: words('admin api dashboard explore groups help projects search snippets uploads users'),
  },
  codeberg: {
    title: 'Codeberg',
    host: 'codeberg.org',
    pagesHost: 'codeberg.page',
    path: /^\/(\w[\w.-]*\/[\w.-]+?)(?:\.git)?(\/.*)?$/i,
    files: /^\/src\/(?:(?:branch|tag|commit)\/)?/i,
    reserved: words('admin api assets attachments avatars explore org repo user'),
  },
}

const BY_HOST = new Map(FORGE_NAMES.map((forge) => [FORGES[forge].host, forge]))

export const forgeAt = (host: string): Forge | undefined => BY_HOST.get(host)

export function repositoryPageAt(forge: Forge, urlPath: string): RepositoryPage | undefined {
  const layout = FORGES[forge]
  const [, path, below = ''] = layout.path.exec(urlPath) ?? []
  if (!path || layout.reserved.has(path.slice(0, path.indexOf('/')).toLowerCase())) return undefined
  return { id: { forge, path }, below: below.replace(layout.files, '/tree/') }
}

/** The repository that would publish the site at this address. */
export function publisherOf(host: string, urlPath: string): ProjectId | undefined {
  const [, owner, pagesHost] = /^([\w-]+)\.(\w+\.\w+)$/.exec(host) ?? []
  const forge = FORGE_NAMES.find((name) => FORGES[name].pagesHost === pagesHost)
  return forge && { forge, path: `${owner ?? ''}/${urlPath.split('/')[1] ?? host}` }
}

/** Equal for every spelling of one repository: its address, in lower case and with no scheme. */
export const projectKey = ({ forge, path }: ProjectId): string =>
  `${FORGES[forge].host}/${path.toLowerCase()}`

/** As people write it: `owner/name` on GitHub, and with its host elsewhere. */
export const nameOf = ({ forge, path }: ProjectId): string =>
  forge === 'github' ? path : `${FORGES[forge].host}/${path}`

/** "GitHub or GitLab". */
export const titlesOf = (forges: readonly Forge[]): string =>
  oneOf(forges.map((forge) => FORGES[forge].title))
