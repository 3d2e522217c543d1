// GraphQL has no diff. But of a plain branch it tells the branch point and the files, for many at once.
import * as z from 'zod'
import type { GitHub, Query } from './client.js'
import type { KnownDiff } from './known-diff.js'
import { readPulls } from './pull-batches.js'
import { sha } from './shapes.js'

/** Each commit that is asked for costs a hundredth of a point. */
const MOST = { commits: 10, files: 5 }
const FILES_PER_QUERY = 100

/** A line of commits without a merge, which only modifies and adds files. */
export interface PlainBranch {
  head: string
  mergeBase: string
  commitCount: number
  files: { path: string; isNew: boolean }[]
}

const whole = <T>(node: z.ZodType<T>) =>
  z
    .object({ totalCount: z.int(), nodes: z.array(node) })
    .nullable()
    .transform((list) => (list?.nodes.length === list?.totalCount ? (list?.nodes ?? []) : []))

const branch = z
  .object({
    headRefOid: sha,
    commits: whole(z.object({ commit: z.object({ oid: sha, parents: whole(z.object({ oid: sha })) }) })),
    files: whole(z.object({ path: z.string(), changeType: z.string() })),
  })
  .transform(({ headRefOid: head, commits, files }): PlainBranch | undefined => {
    const parentOf = new Map(commits.map(({ commit }) => [commit.oid, commit.parents[0]?.oid]))
    const mergeBase = commits.reduce<string | undefined>((commit) => commit && parentOf.get(commit), head)
    const isPlain =
      files.length > 0 && files.every(({ changeType }) => ['MODIFIED', 'ADDED'].includes(changeType))
    if (!mergeBase || mergeBase === head || !isPlain) return undefined
    return {
      head,
      mergeBase,
      commitCount: commits.length,
      files: files.map(({ path, changeType }) => ({ path, isNew: changeType === 'ADDED' })),
    }
  })

export const readPlainBranches = (github: GitHub, numbers: readonly number[]) =>
  readPulls(github, numbers, {
    doing: `read the commits of ${numbers.length} pull requests`,
    needs: 'pull-requests: read',
    name: 'Branches',
    // With room for one parent, a merge commit has none that is whole.
    fields: `headRefOid
      commits(first: ${MOST.commits}) { totalCount nodes { commit { oid parents(first: 1) { totalCount nodes { oid } } } } }
      files(first: ${MOST.files}) { totalCount nodes { path changeType } }`,
    schema: branch,
  })

export interface FileAt {
  commit: string
  path: string
}

type Found = KnownDiff['sides'][number]['base'] | undefined

const entry = z
  .object({ file: z.object({ mode: z.int(), oid: sha, size: z.int() }).nullable() })
  .nullable()
  .transform((commit) => commit?.file)

/** In the order of `wanted`. */
export function findFiles(github: GitHub, wanted: readonly FileAt[]): Promise<Found[]> {
  const queryFor = (some: readonly FileAt[]): Query<Found[]> => ({
    doing: `read files of ${github.repository}`,
    needs: 'contents: read',
    query: `query Entries($owner: String!, $repo: String!, ${some.map((_, at) => `$c${at}: GitObjectID!, $p${at}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) {
        ${some.map((_, at) => `f${at}: object(oid: $c${at}) { ... on Commit { file(path: $p${at}) { mode oid size } } }`).join('\n')}
      }
    }`,
    variables: {
      ...github.repo,
      ...Object.fromEntries(some.map(({ commit }, at) => [`c${at}`, commit])),
      ...Object.fromEntries(some.map(({ path }, at) => [`p${at}`, path])),
    },
    tolerate: ({ type, path }) => type === 'NOT_FOUND' && path?.at(-1) === 'file',
    schema: z.object({ repository: z.record(z.string(), entry) }).transform(({ repository }) =>
      some.map(({ path }, at) => {
        const file = repository[`f${at}`]
        return file ? { ...file, path, mode: file.mode.toString(8) } : undefined
      }),
    ),
  })
  return github.queryInBatches(wanted, FILES_PER_QUERY, queryFor)
}
