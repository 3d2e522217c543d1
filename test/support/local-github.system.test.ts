import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { request } from 'undici'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Routes } from '../../src/io/net/routes.js'
import { githubForTest } from './github-for-tests.js'
import { entryLine, insertAfter, sampleList } from './sample-list.js'

const adding = (name, after) => ({ 'README.md': insertAfter(sampleList, after, entryLine(name)) })
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()

async function call(github, route, body?) {
  const [method, path] = route.replace('~', `/repos/${github.name}`).split(' ')
  const headers = { authorization: `Bearer ${github.token}` }
  const response = await fetch(github.apiUrl + path, { method, headers, body: JSON.stringify(body) })
  return { status: response.status, body: await response.json() }
}

const merge = (github, { number, head }) =>
  call(github, `PUT ~/pulls/${number}/merge`, { sha: head, merge_method: 'squash' })

test('answers a query with partial data beside its errors', async () => {
  const github = await githubForTest()
  github.projects.set('gone/away', null).set('old/name', { renamedTo: 'new/name' })
  github.openPull({
    changes: adding('Gutter', '[Dewpoint]'),
    author: 'weeder[bot]',
    checks: [{ name: 'lint' }],
  })
  const query = `query Facts($number: Int!, $terse: Boolean = true) {
    gone: repository(owner: "gone", name: "away") { isArchived }
    moved: repository(owner: "old", name: "name") {
      nameWithOwner
      object(expression: "HEAD:") { ... on Tree { entries { name mode } } }
    }
    repository(owner: "example", name: "awesome-list") {
      pullRequests(states: [OPEN], orderBy: { field: CREATED_AT, direction: DESC }) { totalCount }
      pullRequest(number: $number) { title @skip(if: $terse) author { __typename } ...Change }
    }
  }
  fragment Change on PullRequest {
    author { login }
    additions
    commits(last: 1) { nodes { commit { statusCheckRollup { contexts(first: 9) { totalCount } } } } }
  }`

  const { body } = await call(github, 'POST /graphql', { query, variables: { number: 1 } })

  expect(body.errors).toMatchObject([{ type: 'NOT_FOUND', path: ['gone'] }])
  expect(body.data).toEqual({
    gone: null,
    moved: { nameWithOwner: 'new/name', object: { entries: [{ name: 'README.md', mode: 33188 }] } },
    repository: {
      pullRequests: { totalCount: 1 },
      pullRequest: {
        author: { __typename: 'Bot', login: 'weeder' },
        additions: 1,
        commits: { nodes: [{ commit: { statusCheckRollup: { contexts: { totalCount: 1 } } } }] },
      },
    },
  })
})

test('records what it cannot answer', async () => {
  const github = await githubForTest()
  await call(github, 'POST /graphql', { query: '{ viewer { bio } }' })
  await call(github, 'POST /graphql', { query: '{ viewer(unpublished: true) { login } }' })
  await call(github, 'POST /graphql', { query: '{ viewer {' })
  await call(github, 'POST /graphql', { query: 'query ($id: ID!) { node(id: $id) { id } }' })
  expect((await call(github, 'GET /emojis')).status).toBe(501)
  expect(github.gaps.splice(0)).toEqual([
    'GraphQL: no field bio on User',
    expect.stringContaining('Unknown argument "unpublished"'),
    expect.stringContaining('Syntax Error'),
    expect.stringContaining('"$id" of required type'),
    expect.stringContaining('/emojis'),
  ])
})

test('squash-merges for real, and refuses a moved head and a conflict', async () => {
  const github = await githubForTest()
  const first = github.openPull({ title: 'Add Gutter', changes: adding('Gutter', '[Dewpoint]') })
  const second = github.openPull({ title: 'Add Probe', changes: adding('Probe', '[Mudmeter]') })
  const rival = github.openPull({ changes: adding('Fountain', '[Dewpoint]') })

  expect((await merge(github, { ...first, head: github.tip })).status).toBe(409)
  expect((await merge(github, first)).status).toBe(200)
  expect((await merge(github, second)).status).toBe(200)
  expect((await merge(github, rival)).status).toBe(405)

  expect(github.read('README.md')).toMatch(/Gutter.*Probe/s)
  expect(git(github.gitDir, 'log', '--format=%s')).toBe('Add Probe (#2)\nAdd Gutter (#1)\nStart the list')
  expect(() => git(github.gitDir, 'fsck', '--strict')).not.toThrow()
})

test('sees a real push to the branch of a pull request', async () => {
  const github = await githubForTest()
  const pull = github.openPull({ changes: { 'docs/notes.md': 'Notes\n' }, fork: false, headRef: 'notes' })
  const clone = join(github.directory, 'clone')
  git(github.directory, 'clone', '--branch', 'notes', github.gitDir, clone)
  git(clone, 'mv', 'README.md', 'list.md')
  git(clone, '-c', 'user.name=Pat', '-c', 'user.email=pat@example.com', 'commit', '-m', 'Rename the list')
  git(clone, 'push')

  const { body } = await call(github, `GET ~/compare/main...${pull.head}`)

  expect(body.ahead_by).toBe(2)
  expect(body.files).toMatchObject([
    { filename: 'docs/notes.md', status: 'added', patch: '@@ -0,0 +1 @@\n+Notes' },
    { filename: 'list.md', status: 'renamed', previous_filename: 'README.md' },
  ])
})

test.each([{ drop: true }, { cut: true }])('loses the answer to a merge that happened: %o', async (fault) => {
  const github = await githubForTest()
  const pull = github.openPull({ changes: adding('Gutter', '[Dewpoint]') })
  github.intercept = (request, serve) => ({ ...serve(), ...fault })

  await expect(merge(github, pull)).rejects.toThrow()
  expect(github.writes).toMatchObject([{ kind: 'merge', number: 1 }])
})

test('plays every web site behind its proxy', async () => {
  const github = await githubForTest()
  github.sites.set('gone.example.org', (request, response) => response.writeHead(410).end())
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, github.proxyUrl)
  onTestFinished(() => vi.unstubAllEnvs())
  const dispatcher = new Routes({ requestTls: { ca: readFileSync(github.caFile) } })
  const urls = ['https://fine.example.com/', 'https://gone.example.org/docs', 'http://plain.example.com/']

  const statuses = []
  for (const url of urls) statuses.push((await request(url, { dispatcher })).statusCode)

  expect(statuses).toEqual([200, 410, 200])
  expect(github.visits.map(({ url }) => url)).toEqual(urls)
})
