import * as z from 'zod'
import { Unavailable } from '../../../../rules/model/facts.js'
import type { Project } from '../../../../rules/model/project.js'
import { lastWorkIn } from '../bots.js'
import type { ProjectHost } from '../host.js'
import { encodePath, PublicApi } from '../public-api.js'
import { readmeAmong } from '../readme.js'

const date = z.iso.datetime({ offset: true }).transform((text) => new Date(text))

const repository = z.object({
  full_name: z.string(),
  archived: z.boolean(),
  archived_at: date.nullish(),
  private: z.boolean(),
  empty: z.boolean(),
  fork: z.boolean(),
  parent: z.object({ full_name: z.string() }).nullish(),
  stars_count: z.int(),
  created_at: date,
  website: z.string(),
  description: z.string().nullish(),
})

const commits = z.array(
  z.object({
    commit: z.object({
      author: z.object({ name: z.string(), email: z.string() }).partial(),
      committer: z.object({ date }),
    }),
  }),
)

const folder = z.array(z.object({ name: z.string(), type: z.string() }))
const tags = z.array(z.object({ name: z.string() }))

/** Where Forgejo looks for a README when the root has none. */
const README_FOLDERS = ['docs', '.forgejo', '.gitea', '.github']
const LICENSE_FILE = /^(?:licen[cs]es?|copying|unlicense)(?:[.-]|$)/i

const routeOf = (path: string, below = '') => `/api/v1/repos/${encodePath(path)}${below}`

export class CodebergProjects implements ProjectHost {
  readonly #api: PublicApi

  constructor(origin: string) {
    this.#api = new PublicApi(origin)
  }

  /** A former name answers with a redirect, which is followed. */
  async project(path: string): Promise<Project | undefined> {
    const found = await this.#api.json(routeOf(path), repository)
    if (!found || found.private) return undefined
    return {
      id: { forge: 'codeberg', path: found.full_name },
      isArchived: found.archived,
      // A repository with no such date has the start of 1970.
      archivedAt: found.archived_at?.getTime() ? found.archived_at : undefined,
      isFork: found.fork,
      forkOf: found.parent ? [{ forge: 'codeberg', path: found.parent.full_name }] : [],
      pushedAt: found.empty ? undefined : await this.#lastWork(found.full_name),
      createdAt: found.created_at,
      stars: found.stars_count,
      homepage: found.website || undefined,
      description: found.description || undefined,
    }
  }

  /** `updated_at` moves with any bot's branch, and with the settings. */
  async #lastWork(path: string): Promise<Date | undefined> {
    const route = routeOf(path, '/commits?limit=50&stat=false&verification=false&files=false')
    const latest = await this.#api.json(route, commits)
    if (!latest) throw new Unavailable(`Codeberg does not show the commits of ${path}`, true)
    return lastWorkIn(
      latest.map(({ commit: { author, committer } }) => ({
        at: committer.date,
        by: [author.name, author.email],
      })),
    )
  }

  async #entries(path: string, below = ''): Promise<z.output<typeof folder>> {
    return (await this.#api.json(routeOf(path, `/contents${below}`), folder)) ?? []
  }

  async #readmePath(path: string): Promise<string | undefined> {
    const root = await this.#entries(path)
    const folders = README_FOLDERS.filter((name) => root.some((it) => it.name === name && it.type === 'dir'))
    for (const name of ['', ...folders]) {
      const entries = name ? await this.#entries(path, `/${name}`) : root
      const readme = readmeAmong(entries.filter(({ type }) => type !== 'dir').map((file) => file.name))
      if (readme) return name ? `${name}/${readme}` : readme
    }
    return undefined
  }

  async hasReadme(path: string): Promise<boolean> {
    return (await this.#readmePath(path)) !== undefined
  }

  async readme(path: string): Promise<string> {
    const file = await this.#readmePath(path)
    return (file && (await this.#api.text(routeOf(path, `/raw/${encodePath(file)}`)))) ?? ''
  }

  /** Codeberg names no licence, so a person has to read the file. */
  async license(path: string): Promise<string | undefined> {
    return (await this.#entries(path)).some(({ name }) => LICENSE_FILE.test(name)) ? 'NOASSERTION' : undefined
  }

  async tags(path: string): Promise<string[]> {
    return (await this.#api.json(routeOf(path, '/tags?limit=50'), tags))?.map((tag) => tag.name) ?? []
  }

  async hasFile(path: string, file: string): Promise<boolean> {
    if (!file.includes('/')) return (await this.#entries(path)).some(({ name }) => name === file)
    return (await this.#api.text(routeOf(path, `/contents/${encodePath(file)}`))) !== undefined
  }
}
