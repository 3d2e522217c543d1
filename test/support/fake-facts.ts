// The facts interface from plain data. An `Error` in place of a value is thrown.
import type { Facts } from '../../rules/model/facts.js'
import { DEFAULT_FORGES, nameOf, type ProjectId } from '../../rules/model/forges.js'
import type { OtherPull } from '../../rules/model/other-pull.js'
import type { Project } from '../../rules/model/project.js'
import type { Visit } from '../../rules/model/visit.js'
import { markdown } from '../../src/list/formats/markdown/format.js'
import { proposedByLine } from '../../src/list/proposed.js'

interface Repository extends Omit<Project, 'id' | 'forkOf'> {
  hasReadme: boolean
  license: string | undefined
  readme: string
  tags: string[]
  files: string[]
}

interface World {
  /** By lower-case name, as `nameOf` gives it: `null` is gone, and a `name` in it is a rename. */
  repositories?: Record<string, Partial<Repository & { name: string; forkOf: string[] }> | null | Error>
  sites?: Record<string, Visit | Error>
  pulls?: Partial<FakePull>[] | Error
}

type FakePull = OtherPull &
  Partial<
    Record<'lines' | 'removed', string[] | Error> & Record<'hasLanded' | 'wasPushedTo', boolean | Error>
  >

type Asked = Record<'repositories' | 'visits', string[]> & { diffs: number[] }

export const NOW = new Date('2026-06-01T12:00:00Z')

export const daysAgo = (days: number) => new Date(NOW.getTime() - days * 86_400_000)

const healthy: Repository = {
  isArchived: false,
  isFork: false,
  hasReadme: true,
  pushedAt: daysAgo(3),
  createdAt: daysAgo(1000),
  stars: 500,
  license: 'MIT',
  homepage: undefined,
  readme: '',
  tags: [],
  files: [],
}

async function give<T>(value: T | Error): Promise<T> {
  if (value instanceof Error) throw value
  return value
}

const entriesIn = async (lines: string[] | Error = []) =>
  (await give(lines)).map((line) => proposedByLine(markdown, line))

export const visitLive: Facts['visit'] = async (finalUrl) => ({ outcome: 'live', finalUrl, redirects: [] })

export function fakeFacts({ repositories = {}, sites = {}, pulls = [] }: World = {}): Facts & {
  asked: Asked
} {
  const asked: Asked = { repositories: [], visits: [], diffs: [] }
  async function describe(id: ProjectId) {
    const known = await give(repositories[nameOf(id).toLowerCase()])
    if (known === null) return undefined
    const { name = id.path, forkOf = [], ...given } = known ?? {}
    const onForge = (path: string) => ({ forge: id.forge, path })
    return { ...healthy, id: onForge(name), forkOf: forkOf.map(onForge), ...given }
  }
  return {
    now: NOW,
    forges: DEFAULT_FORGES,
    asked,
    repository(id) {
      asked.repositories.push(nameOf(id))
      return describe(id)
    },
    hasReadme: async (id) => (await describe(id))?.hasReadme ?? false,
    readme: async (id) => (await describe(id))?.readme ?? '',
    license: async (id) => (await describe(id))?.license,
    tags: async (id) => (await describe(id))?.tags ?? [],
    hasFile: async (id, path) => (await describe(id))?.files.includes(path) ?? false,
    async visit(url) {
      asked.visits.push(url)
      return (await give(sites[url])) ?? visitLive(url)
    },
    otherPulls: async () =>
      (await give(pulls)).map((pull, at) => ({
        number: 100 + at,
        title: 'Update README.md',
        body: '',
        head: 'head',
        additions: 1,
        createdAt: daysAgo(5),
        ...pull,
      })),
    hasLanded: (pull: FakePull) => give(pull.hasLanded ?? false),
    wasPushedTo: (pull: FakePull) => give(pull.wasPushedTo ?? false),
    entriesRemovedBy: (pull: FakePull) => entriesIn(pull.removed),
    entriesAddedBy(pull: FakePull) {
      asked.diffs.push(pull.number)
      return entriesIn(pull.lines)
    },
  }
}
