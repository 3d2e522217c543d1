// The facts interface from plain data. An `Error` in place of a value is thrown.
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

/** `repositories` is by lower-case name: `null` is gone, and a `name` in it is a rename. */
export function fakeFacts({ repositories = {}, sites = {}, pulls = [] } = {}) {
  const asked = { names: [], visits: [], diffs: [] }
  async function repository(name) {
    const known = await give(repositories[name.toLowerCase()])
    return known === null ? undefined : { ...healthy, name, ...known }
  }
  return {
    now: NOW,
    asked,
    repository,
    currentNames(names) {
      asked.names.push(names)
      return Promise.all(names.map(async (name) => (await repository(name))?.name))
    },
    readme: async (name) => (await repository(name)).readme,
    tags: async (name) => (await repository(name)).tags,
    hasFile: async (name, path) => (await repository(name)).files.includes(path),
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
