// Only GitLab's GraphQL tells an anonymous caller of `archived`, and only its REST API follows a rename.
import DataLoader from 'dataloader'
import * as z from 'zod'
import { Unavailable } from '../../../../rules/model/facts.js'
import { nameOf } from '../../../../rules/model/forges.js'
import type { Project } from '../../../../rules/model/project.js'
import { Memo } from '../../../io/net/memo.js'
import type { ProjectHost } from '../host.js'
import { PublicApi } from '../public-api.js'

const date = z.iso.datetime({ offset: true }).transform((text) => new Date(text))

/** The most that GitLab takes. It allows an anonymous caller 60 requests an hour. */
const PER_QUERY = 50

/** `lastActivityAt` moves with any stranger's issue, so the last commit stands for the last push. */
const QUERY = `query Projects($paths: [String!]) {
  projects(fullPaths: $paths, first: ${PER_QUERY}) {
    nodes {
      fullPath description archived isForked starCount createdAt
      forkedFrom { fullPath } repository { tree { lastCommit { committedDate } } }
    }
  }
}`

const fields = z.object({
  fullPath: z.string(),
  description: z.string().nullish(),
  archived: z.boolean(),
  isForked: z.boolean(),
  forkedFrom: z.object({ fullPath: z.string() }).nullish(),
  starCount: z.int(),
  createdAt: date,
  repository: z
    .object({ tree: z.object({ lastCommit: z.object({ committedDate: date }).nullable() }).nullable() })
    .nullable(),
})
const reply = z.object({
  data: z.object({ projects: z.object({ nodes: z.array(fields) }) }),
  errors: z.undefined().optional(),
})

type Fields = z.output<typeof fields>

const details = z.object({
  path_with_namespace: z.string(),
  readme_url: z.string().nullish(),
  license: z.object({ key: z.string() }).nullish(),
})
const named = z.array(z.object({ name: z.string() }))

const routeOf = (path: string, below = '') => `/api/v4/projects/${encodeURIComponent(path)}${below}`
const fileRoute = (path: string, file: string) =>
  routeOf(path, `/repository/files/${encodeURIComponent(file)}/raw`)

export class GitLabProjects implements ProjectHost {
  readonly #api: PublicApi
  /** In place of the loader's own cache, which would keep a failure. */
  readonly #known = new Memo<Fields | undefined>()
  readonly #batches = new DataLoader((paths: readonly string[]) => this.#readBatch(paths), {
    maxBatchSize: PER_QUERY,
    cache: false,
  })

  constructor(origin: string) {
    this.#api = new PublicApi(origin)
  }

  #details(path: string): Promise<z.output<typeof details> | undefined> {
    return this.#api.json(routeOf(path, '?license=true'), details)
  }

  async #readBatch(paths: readonly string[]): Promise<(Fields | undefined)[]> {
    const found = await this.#api.json('/api/graphql', reply, { query: QUERY, variables: { paths } })
    if (!found) throw new Unavailable('GitLab’s API answers 404')
    return paths.map((path) =>
      found.data.projects.nodes.find(({ fullPath }) => fullPath.toLowerCase() === path),
    )
  }

  #fields(path: string): Promise<Fields | undefined> {
    const key = path.toLowerCase()
    return this.#known.get(key, () => this.#batches.load(key))
  }

  /** An address does not show whether it names a project or a group, and a living group is not gone. */
  async #underFormerName(path: string): Promise<Fields | undefined> {
    const name = nameOf({ forge: 'gitlab', path })
    const today = (await this.#details(path))?.path_with_namespace
    const found = today && (await this.#fields(today))
    if (found) return found
    if (today) throw new Unavailable(`GitLab did not give the repository ${name}`)
    const group = await this.#api.text(`/api/v4/groups/${encodeURIComponent(path)}?with_projects=false`)
    if (group !== undefined) throw new Unavailable(`${name} is a group, not a repository`, true)
    return undefined
  }

  async project(path: string): Promise<Project | undefined> {
    const found = (await this.#fields(path)) ?? (await this.#underFormerName(path))
    if (!found) return undefined
    return {
      id: { forge: 'gitlab', path: found.fullPath },
      isArchived: found.archived,
      isFork: found.isForked,
      forkOf: found.forkedFrom ? [{ forge: 'gitlab', path: found.forkedFrom.fullPath }] : [],
      pushedAt: found.repository?.tree?.lastCommit?.committedDate,
      createdAt: found.createdAt,
      stars: found.starCount,
      homepage: undefined,
      description: found.description || undefined,
    }
  }

  async hasReadme(path: string): Promise<boolean> {
    return Boolean((await this.#details(path))?.readme_url)
  }

  async readme(path: string): Promise<string> {
    const file = (await this.#details(path))?.readme_url?.split('/').at(-1)
    return (file && (await this.#api.text(fileRoute(path, file)))) ?? ''
  }

  /** GitLab's keys are SPDX identifiers in lower case. */
  async license(path: string): Promise<string | undefined> {
    const key = (await this.#details(path))?.license?.key
    return key === 'other' ? 'NOASSERTION' : key
  }

  async tags(path: string): Promise<string[]> {
    const found = await this.#api.json(routeOf(path, '/repository/tags?per_page=100'), named)
    return found?.map((tag) => tag.name) ?? []
  }

  async hasFile(path: string, file: string): Promise<boolean> {
    if ((await this.#api.text(fileRoute(path, file))) !== undefined) return true
    const route = routeOf(path, `/repository/tree?per_page=1&path=${encodeURIComponent(file)}`)
    return Boolean((await this.#api.json(route, named))?.length)
  }
}
