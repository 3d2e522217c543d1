import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startApi } from './api-server.js'
import { readCommit, writeCommit } from './git/commits.js'
import { ObjectStore } from './git/object-store.js'
import { entryAt } from './git/trees.js'
import { openPull, pushTo } from './model/pulls.js'
import { findRepository, resolveRevision } from './model/repositories.js'
import { adminSettings } from './rest/settings.js'
import { sampleList } from './sample-list.js'
import { authorityCertificate } from './web/certificates.js'
import { startProxy } from './web/proxy.js'

/** A GitHub on loopback, over a real bare repository. Its fields are plain data: change them at any time. */
export async function startGitHub({
  files = { 'README.md': sampleList },
  branch = 'main',
  name = 'example/awesome-list',
} = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'local-github-'))
  const store = new ObjectStore(join(directory, 'list.git'), branch)

  const github = {
    name,
    branch,
    directory,
    store,
    gitDir: store.directory,
    caFile: join(directory, 'authority.pem'),
    token: 'local-github-token',

    viewer: 'github-actions[bot]',
    writers: ['maintainer'],
    pulls: [],
    issues: [],
    labels: [],
    /** The checks on the tip of the default branch. */
    checks: [],
    projects: new Map(),
    sites: new Map(),
    settings: {
      squashAllowed: true,
      mergeQueue: false,
      /** The message with which branch protection refuses every merge. */
      protection: null,
      upToDateRequired: false,
      requiredChecks: [],
      issuesEnabled: true,
      withheld: [],
      ...adminSettings(),
    },

    requests: [],
    writes: [],
    visits: [],
    gaps: [],
    /** `(request, serve) => reply | undefined`. A reply is `{ status, body, headers, cut }` or `{ drop }`. */
    intercept: undefined,
    latencyMs: 0,
    /** `{ rest, graphql }`: what the hour had left before `requests`. Without it, the limit is told of and not enforced. */
    budget: undefined,

    get tip() {
      return store.ref(`refs/heads/${branch}`)
    },

    read(path, ref) {
      const commit = resolveRevision(store, findRepository(github, name), ref)
      const entry = commit && entryAt(store, readCommit(store, commit).tree, path)
      return entry?.type === 'blob' ? store.read(entry.oid).content.toString() : undefined
    },

    /** Writes a commit, on the tip unless `parents` says otherwise, and moves no ref. */
    commit: (options) => writeCommit(store, { parents: [github.tip], ...options }),

    push(changes, message) {
      store.setRef(`refs/heads/${branch}`, github.commit({ changes, message }))
      return github.tip
    },

    openPull: (options) => openPull(github, options),
    pushTo: (pull, changes, commit) => pushTo(github, pull, changes, commit),

    async close() {
      await Promise.all([api.close(), proxy.close()])
      rmSync(directory, { recursive: true, force: true })
    },
  }

  store.setRef(`refs/heads/${branch}`, writeCommit(store, { changes: files, message: 'Start the list' }))
  writeFileSync(github.caFile, authorityCertificate)
  const [api, proxy] = await Promise.all([startApi(github), startProxy(github)])
  return Object.assign(github, { apiUrl: api.url, graphqlUrl: `${api.url}/graphql`, proxyUrl: proxy.url })
}
