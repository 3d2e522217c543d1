// The facts interface from plain data. An `Error` in place of a value is thrown.
import { DEFAULT_FORGES, nameOf } from '../../rules/model/forges.js'

export const NOW = new Date('2026-06-01T12:00:00Z')

export const daysAgo = (days) => new Date(NOW.getTime() - days * 86_400_000)

const healthy = {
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

async function give(value) {
  if (value instanceof Error) throw value
  return value
}

/** `repositories` is by lower-case name, as `nameOf` gives it: `null` is gone, and a `name` in it is a rename. */
export function fakeFacts({ repositories = {}, sites = {}, pulls = [] } = {}) {
  const asked = { repositories: [], visits: [], diffs: [] }
  async function describe(id) {
    const known = await give(repositories[nameOf(id).toLowerCase()])
    if (known === null) return undefined
    const { name = id.path, forkOf = [], ...given } = known ?? {}
    const onForge = (path) => ({ forge: id.forge, path })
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
    visit(url) {
      asked.visits.push(url)
      return give(sites[url] ?? { outcome: 'live', finalUrl: url, redirects: [] })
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
    linesAddedBy(pull) {
      asked.diffs.push(pull.number)
      return give(pull.lines)
    },
  }
}
