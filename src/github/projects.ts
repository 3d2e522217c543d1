// The repositories that entries link to.
import * as z from 'zod'
import type { Facts } from '../../rules/model/facts.js'
import type { Project } from '../../rules/model/project.js'
import { Memo } from '../net/memo.js'
import type { GitHub } from './client.js'
import { asFact, type GraphqlError } from './errors.js'
import { nodesOf, timestamp } from './shapes.js'

/** Where GitHub looks for a README, in its order. */
const README_FOLDERS = { dotGithub: '.github/', root: '', docs: 'docs/' }

const folder = z
  .object({ entries: z.array(z.object({ name: z.string(), type: z.string() })).optional() })
  .nullable()

const project = z.object({
  nameWithOwner: z.string(),
  isArchived: z.boolean(),
  archivedAt: timestamp.nullable(),
  isDisabled: z.boolean(),
  isPrivate: z.boolean(),
  isFork: z.boolean(),
  pushedAt: timestamp.nullable(),
  createdAt: timestamp,
  stargazerCount: z.int(),
  homepageUrl: z.string().nullable(),
  licenseInfo: z.object({ spdxId: z.string().nullable() }).nullable(),
  dotGithub: folder,
  root: folder,
  docs: folder,
})
type ProjectFields = z.output<typeof project>

const PROJECT_FIELDS = `
  nameWithOwner isArchived archivedAt isDisabled isPrivate isFork pushedAt createdAt stargazerCount homepageUrl
  licenseInfo { spdxId }
  ${Object.entries(README_FOLDERS)
    .map(
      ([alias, path]) =>
        `${alias}: object(expression: "HEAD:${path.slice(0, -1)}") { ... on Tree { entries { name type } } }`,
    )
    .join('\n')}`

const isMissingRepository = ({ type, path }: GraphqlError) => type === 'NOT_FOUND' && path?.length === 1

function readmePath(project: ProjectFields): string | undefined {
  const paths = Object.entries(README_FOLDERS).flatMap(([alias, prefix]) =>
    (project[alias as keyof typeof README_FOLDERS]?.entries ?? [])
      .filter(({ name, type }) => type === 'blob' && /^readme(?:\.|$)/i.test(name))
      .map(({ name }) => prefix + name),
  )
  return paths.find((path) => /readme(?:\.\w+)?$/i.test(path)) ?? paths[0]
}

function repositoryOf(project: ProjectFields): Project {
  return {
    name: project.nameWithOwner,
    isArchived: project.isArchived,
    archivedAt: project.archivedAt ?? undefined,
    isFork: project.isFork,
    hasReadme: readmePath(project) !== undefined,
    pushedAt: project.pushedAt ?? undefined,
    createdAt: project.createdAt,
    stars: project.stargazerCount,
    license: project.licenseInfo ? (project.licenseInfo.spdxId ?? 'NOASSERTION') : undefined,
    homepage: project.homepageUrl || undefined,
  }
}

type ProjectFacts = Pick<Facts, 'repository' | 'currentNames' | 'readme' | 'tags' | 'hasFile'>

export class Projects implements ProjectFacts {
  readonly #projects = new Memo<ProjectFields | null>()
  readonly #names = new Memo<string | undefined>()
  readonly #details = new Memo<unknown>()

  constructor(private readonly github: GitHub) {}

  /** A stranger chose `name`, so it travels as a variable and never as a part of the query. */
  async #ask<T>(name: string, fields: string, schema: z.ZodType<T>, expression?: string): Promise<T | null> {
    const [owner, repo] = name.split('/')
    const reply = this.github.query({
      doing: `read ${name}`,
      needs: 'contents: read',
      query: `query Project($owner: String!, $repo: String!${expression ? ', $expression: String!' : ''}) {
        repository(owner: $owner, name: $repo) { ${fields} }
      }`,
      variables: { owner, repo, expression },
      schema: z.object({ repository: schema.nullable() }),
      tolerate: isMissingRepository,
    })
    return (await asFact(`the repository ${name}`, reply)).repository
  }

  #detail<T>(name: string, fields: string, schema: z.ZodType<T>, expression?: string): Promise<T | null> {
    const key = [name, fields, expression].join('\n')
    return this.#details.get(key, () => this.#ask(name, fields, schema, expression)) as Promise<T | null>
  }

  #project(name: string): Promise<ProjectFields | null> {
    return this.#projects.get(name.toLowerCase(), () => this.#ask(name, PROJECT_FIELDS, project))
  }

  repository = async (name: string): Promise<Project | undefined> => {
    const found = await this.#project(name)
    return found && !found.isPrivate && !found.isDisabled ? repositoryOf(found) : undefined
  }

  async #lookUpNames(
    names: readonly string[],
  ): Promise<Partial<Record<string, { nameWithOwner: string } | null>>> {
    const variables = names.flatMap((name, at) =>
      name.split('/').map((part, side) => [`${side ? 'repo' : 'owner'}${at}`, part] as const),
    )
    const lookups = names.map(
      (_name, at) => `r${at}: repository(owner: $owner${at}, name: $repo${at}) { nameWithOwner }`,
    )
    const reply = this.github.query({
      doing: 'look up renamed repositories',
      needs: 'contents: read',
      query: `query Names(${variables.map(([key]) => `$${key}: String!`).join(', ')}) { ${lookups.join('\n')} }`,
      variables: Object.fromEntries(variables),
      schema: z
        .record(z.string(), z.object({ nameWithOwner: z.string() }).nullable())
        .refine((found) => Object.keys(found).length === names.length),
      // A listed repository that is gone or closed to us has no new name to give.
      tolerate: ({ type, path }) => (type === 'NOT_FOUND' || type === 'FORBIDDEN') && path?.length === 1,
    })
    return asFact('the current names of listed repositories', reply)
  }

  currentNames = (names: readonly string[]): Promise<(string | undefined)[]> => {
    let batch: ReturnType<Projects['currentNames']> | undefined
    const lookUpAll = async () => {
      const found = await this.#lookUpNames(names)
      return names.map((_name, at) => found[`r${at}`]?.nameWithOwner)
    }
    // One request serves them all, and none is made if every name is known.
    return Promise.all(
      names.map((name, at) => this.#names.get(name, async () => (await (batch ??= lookUpAll()))[at])),
    )
  }

  readme = async (name: string): Promise<string> => {
    const found = await this.#project(name)
    const path = found && readmePath(found)
    if (!path) return ''
    const schema = z.object({ object: z.object({ text: z.string().nullish() }).nullable() })
    const file = await this.#detail(
      name,
      'object(expression: $expression) { ... on Blob { text } }',
      schema,
      `HEAD:${path}`,
    )
    return file?.object?.text ?? ''
  }

  tags = async (name: string): Promise<string[]> => {
    const fields = `refs(refPrefix: "refs/tags/", first: 100, orderBy: { field: TAG_COMMIT_DATE, direction: DESC }) { nodes { name } }`
    const found = await this.#detail(
      name,
      fields,
      z.object({ refs: nodesOf(z.object({ name: z.string() })) }),
    )
    return found?.refs.map((tag) => tag.name) ?? []
  }

  hasFile = async (name: string, path: string): Promise<boolean> => {
    if (!path.includes('/'))
      return (await this.#project(name))?.root?.entries?.some((entry) => entry.name === path) ?? false
    const schema = z.object({ object: z.object({}).nullable() })
    return Boolean(
      (await this.#detail(name, 'object(expression: $expression) { oid }', schema, `HEAD:${path}`))?.object,
    )
  }
}
