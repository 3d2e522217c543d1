import * as z from 'zod'
import { Unavailable } from '../../../../rules/model/facts.js'
import type { ProjectId } from '../../../../rules/model/forges.js'
import type { Project } from '../../../../rules/model/project.js'
import type { GitHub } from '../../../io/github/client.js'
import { nodesOf, timestamp } from '../../../io/github/shapes.js'
import type { ProjectHost } from '../host.js'
import { readmeAmong } from '../readme.js'
import { Batches } from './batches.js'
import { lastWorkOn, TIP } from './last-work.js'

const named = z.object({ nameWithOwner: z.string() })

/** No tree is read. GitHub cuts a query off after 10 s, and 50 repositories' trees can take that long. */
const PROJECT = {
  fields: `nameWithOwner isArchived archivedAt isDisabled isPrivate isFork pushedAt createdAt stargazerCount
    description homepageUrl licenseInfo { spdxId } parent { nameWithOwner parent { nameWithOwner } } ${TIP.fields}`,
  schema: named.extend({
    isArchived: z.boolean(),
    archivedAt: timestamp.nullable(),
    isDisabled: z.boolean(),
    isPrivate: z.boolean(),
    isFork: z.boolean(),
    pushedAt: timestamp.nullable(),
    createdAt: timestamp,
    stargazerCount: z.int(),
    description: z.string().nullable(),
    homepageUrl: z.string().nullable(),
    licenseInfo: z.object({ spdxId: z.string().nullable() }).nullable(),
    defaultBranchRef: TIP.schema,
    parent: named.extend({ parent: named.nullable() }).nullable(),
  }),
}

const folder = z
  .object({ entries: z.array(z.object({ name: z.string(), type: z.string() })).optional() })
  .nullable()
const folderAt = (path: string) =>
  `object(expression: "HEAD:${path}") { ... on Tree { entries { name type } } }`

/** Where GitHub looks for a README. */
const FOLDERS = {
  fields: `dotGithub: ${folderAt('.github')} root: ${folderAt('')} docs: ${folderAt('docs')}`,
  schema: z.object({ dotGithub: folder, root: folder, docs: folder }),
}

const TEXT = {
  fields: 'object(expression: $expression) { ... on Blob { text } }',
  schema: z.object({ object: z.object({ text: z.string().nullish() }).nullable() }),
}

const FILE = {
  fields: 'object(expression: $expression) { oid }',
  schema: z.object({ object: z.object({}).nullable() }),
}

const TAGS = {
  fields: `refs(refPrefix: "refs/tags/", first: 100, orderBy: { field: TAG_COMMIT_DATE, direction: DESC }) { nodes { name } }`,
  schema: z.object({ refs: nodesOf(z.object({ name: z.string() })) }),
}

const idOf = ({ nameWithOwner }: z.output<typeof named>): ProjectId => ({
  forge: 'github',
  path: nameWithOwner,
})

const filesIn = (found: z.output<typeof folder> | undefined, prefix: string) =>
  (found?.entries ?? []).flatMap(({ name, type }) => (type === 'blob' ? prefix + name : []))

export class GitHubProjects implements ProjectHost {
  readonly #batches: Batches

  constructor(github: GitHub) {
    this.#batches = new Batches(github)
  }

  async project(path: string): Promise<Project | undefined> {
    const found = await this.#batches.ask(path, PROJECT)
    if (!found || found.isPrivate) return undefined
    if (found.isDisabled) throw new Unavailable(`GitHub has disabled the repository ${path}`, true)
    const [pushedAt, tip] = [found.pushedAt ?? undefined, found.defaultBranchRef?.target]
    return {
      id: idOf(found),
      isArchived: found.isArchived,
      archivedAt: found.archivedAt ?? undefined,
      isFork: found.isFork,
      forkOf: [found.parent, found.parent?.parent].flatMap((parent) => (parent ? idOf(parent) : [])),
      pushedAt:
        pushedAt && tip && !found.isArchived
          ? await lastWorkOn(path, pushedAt, tip, this.#batches)
          : pushedAt,
      createdAt: found.createdAt,
      stars: found.stargazerCount,
      homepage: found.homepageUrl || undefined,
      description: found.description || undefined,
    }
  }

  async #readmePath(path: string): Promise<string | undefined> {
    const { dotGithub, root, docs } = (await this.#batches.ask(path, FOLDERS)) ?? {}
    return readmeAmong([...filesIn(dotGithub, '.github/'), ...filesIn(root, ''), ...filesIn(docs, 'docs/')])
  }

  async hasReadme(path: string): Promise<boolean> {
    return (await this.#readmePath(path)) !== undefined
  }

  async readme(path: string): Promise<string> {
    const file = await this.#readmePath(path)
    return (file && (await this.#batches.ask(path, TEXT, `HEAD:${file}`))?.object?.text) ?? ''
  }

  async license(path: string): Promise<string | undefined> {
    const info = (await this.#batches.ask(path, PROJECT))?.licenseInfo
    return info ? (info.spdxId ?? 'NOASSERTION') : undefined
  }

  async tags(path: string): Promise<string[]> {
    return (await this.#batches.ask(path, TAGS))?.refs.map((tag) => tag.name) ?? []
  }

  async hasFile(path: string, file: string): Promise<boolean> {
    if (file.includes('/')) return Boolean((await this.#batches.ask(path, FILE, `HEAD:${file}`))?.object)
    return (await this.#batches.ask(path, FOLDERS))?.root?.entries?.some(({ name }) => name === file) ?? false
  }
}
