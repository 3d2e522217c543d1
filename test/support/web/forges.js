// The APIs of GitLab and Codeberg as they answer an anonymous caller. Each has one project, once called `old/drip`.
import { json as readJson } from 'node:stream/consumers'
import { daysAgo } from '../model/time.js'
import { answers, healthy } from './sites.js'

const json = (value) => answers(200, { 'content-type': 'application/json' }, JSON.stringify(value))
const README = answers(200, { 'content-type': 'text/plain' }, '# Drip\n')
const file = (name, type = 'file') => ({ name, type })

const commit = (name, days) => ({ commit: { author: { name }, committer: { date: daysAgo(days) } } })

const api = (routes) => (request, response) => {
  const [path] = request.url.split('?')
  const otherwise = path.startsWith('/api/') ? answers(404) : healthy
  return (routes[path] ?? otherwise)(request, response)
}

export function codeberg(fields = {}) {
  const home = '/api/v1/repos/a/drip'
  return api({
    '/api/v1/repos/old/drip': answers(307, { location: home }),
    [home]: json({
      ...{ full_name: 'a/drip', archived: false, private: false, empty: false, fork: false, parent: null },
      ...{ stars_count: 30, website: '', archived_at: '1970-01-01T01:00:00+01:00' },
      ...{ created_at: daysAgo(900), updated_at: daysAgo(3), ...fields },
    }),
    [`${home}/commits`]: json([commit('Renovate Bot', 1), commit('Ada', 30)]),
    [`${home}/contents`]: json([file('docs', 'dir'), file('LICENSE')]),
    [`${home}/contents/docs`]: json([file('README.md')]),
    [`${home}/contents/docs/README.md`]: json(file('README.md')),
    [`${home}/raw/docs/README.md`]: README,
    [`${home}/tags`]: json([{ name: 'v1.0' }]),
  })
}

export function gitlab(fields = {}) {
  const [fullPath, home] = ['a/sub/drip', '/api/v4/projects/a%2Fsub%2Fdrip']
  const repository = { tree: { lastCommit: { committedDate: daysAgo(3) } } }
  const project = {
    fullPath,
    archived: false,
    isForked: false,
    starCount: 30,
    createdAt: daysAgo(900),
    repository,
  }
  return api({
    async '/api/graphql'(request, response) {
      const { variables } = await readJson(request)
      const nodes = variables.paths.includes(fullPath) ? [{ ...project, ...fields }] : []
      json({ data: { projects: { nodes } } })(request, response)
    },
    '/api/v4/groups/a%2Fsub': json({ full_path: 'a/sub' }),
    '/api/v4/projects/old%2Fdrip': answers(301, { location: home }),
    [home]: json({
      path_with_namespace: fullPath,
      readme_url: `https://gitlab.com/${fullPath}/-/blob/main/README.md`,
      license: { key: 'mit' },
    }),
    [`${home}/repository/files/README.md/raw`]: README,
    [`${home}/repository/tags`]: json([{ name: 'v1.0' }]),
  })
}
