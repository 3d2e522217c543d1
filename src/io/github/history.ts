// The headlines of the default branch's recent commits. The cache keeps them, so a run reads only the new ones.
import * as z from 'zod'
import type { GitHub } from './client.js'
import { nextCursor, PAGE_INFO, sha, timestamp } from './shapes.js'

const MOST_COMMITS = 3000

export const historyFields = (after = '', directive = '') =>
  `history(first: 100${after}) ${directive} { ${PAGE_INFO} nodes { oid messageHeadline committedDate } }`

export const historyPage = z.object({
  pageInfo: nextCursor,
  nodes: z.array(
    z.object({ oid: sha, messageHeadline: z.string(), committedDate: timestamp }).transform((commit) => ({
      sha: commit.oid,
      headline: commit.messageHeadline,
      at: commit.committedDate,
    })),
  ),
})

export type HistoryPage = z.output<typeof historyPage>

export interface History {
  /** No commit since then is missing. */
  since: Date
  /** Newest first. */
  commits: HistoryPage['nodes']
}

async function readPage(github: GitHub, tip: string, after: string | undefined): Promise<HistoryPage> {
  const { repository } = await github.query({
    doing: `read the history of ${tip}`,
    needs: 'contents: read',
    query: `query History($owner: String!, $repo: String!, $tip: GitObjectID!, $after: String) {
      repository(owner: $owner, name: $repo) { object(oid: $tip) { ... on Commit { ${historyFields(', after: $after')} } } }
    }`,
    variables: { ...github.repo, tip, after },
    schema: z.object({ repository: z.object({ object: z.object({ history: historyPage }) }) }),
  })
  return repository.object.history
}

/** `first` is the page that came with the tip, and `known` what was read before. */
export async function readHistory(
  github: GitHub,
  { tip, since }: { tip: string; since: Date },
  { first, known }: { first: HistoryPage | undefined; known: History | undefined },
): Promise<History> {
  const older = known && known.since <= since ? known.commits : []
  const isKnown = (commit: { sha: string }) => commit.sha === older[0]?.sha
  const commits: History['commits'] = []
  let page = isKnown({ sha: tip }) ? undefined : (first ?? (await readPage(github, tip, undefined)))
  while (page) {
    commits.push(...page.nodes)
    const isEnough =
      page.nodes.some((commit) => isKnown(commit) || commit.at < since) || commits.length >= MOST_COMMITS
    page = isEnough || !page.pageInfo ? undefined : await readPage(github, tip, page.pageInfo)
  }
  // If the old tip is not among them, the branch was rewritten, and what was known is no part of it.
  const kept = commits.length === 0 || commits.some(isKnown) ? older : []
  const all = new Map([...commits, ...kept].map((commit) => [commit.sha, commit]))
  return { since, commits: [...all.values()].filter(({ at }) => at >= since) }
}

/** A repository's first commit has none. */
export async function readFirstParent(github: GitHub, commit: string): Promise<string | undefined> {
  const { parents } = await github.read({
    doing: `read the commit ${commit}`,
    needs: 'contents: read',
    schema: z.object({ parents: z.array(z.object({ sha })) }),
    send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: commit }),
  })
  return parents[0]?.sha
}
