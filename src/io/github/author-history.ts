// What else the authors of pull requests have sent, here and to other repositories. 50 go into a query, for one point.
import * as z from 'zod'
import type { GitHub, Query } from './client.js'
import { nodesOf, timestamp } from './shapes.js'

const PER_QUERY = 50
const LATEST_PULLS = 50

const sentPull = z.object({
  number: z.int(),
  createdAt: timestamp,
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  repository: z.object({ nameWithOwner: z.string() }).transform(({ nameWithOwner }) => nameWithOwner),
})

export type SentPull = z.output<typeof sentPull>

export interface AuthorHistory {
  /** GitHub knows of a commit of theirs in this repository. */
  hasContributed: boolean
  /** The newest first. Absent for an account that is gone. */
  sent: SentPull[] | undefined
}

/** One field of a query. `$` and a key of `texts` stand for that text. */
interface Asked {
  field: string
  texts: Record<string, string>
}

/** One answer for each of the fields of each key. What GitHub withholds about one of them is `null`. */
function askAbout<K, T>(
  github: GitHub,
  keys: readonly K[],
  { name, schema, fieldsOf }: { name: string; schema: z.ZodType<T>; fieldsOf: (key: K) => Asked[] },
): Promise<T[]> {
  const queryFor = (some: readonly K[]): Query<T[]> => {
    const aliased = some.map((key, at) =>
      fieldsOf(key).map((asked, nth) => ({ ...asked, alias: `a${at}_${nth}` })),
    )
    const all = aliased.flat()
    const texts = all.flatMap(({ texts, alias }) =>
      Object.entries(texts).map(([key, text]) => [`${alias}_${key}`, text] as const),
    )
    const fields = all.map(({ field, alias }) => `${alias}: ${field.replaceAll('$', () => `$${alias}_`)}`)
    return {
      doing: 'read what the authors have sent before',
      needs: 'pull-requests: read',
      query: `query ${name}(${texts.map(([key]) => `$${key}: String!`).join(', ')}) { ${fields.join('\n')} }`,
      variables: Object.fromEntries(texts),
      schema: z
        .record(z.string(), z.unknown())
        .transform((data): unknown[] => aliased.map((own) => own.map(({ alias }) => data[alias])))
        .pipe(z.array(schema)),
      tolerate: ({ type, path }) => Boolean(path) && (type === 'NOT_FOUND' || type === 'FORBIDDEN'),
    }
  }
  return github.queryInBatches(keys, PER_QUERY, queryFor)
}

function inRepository(repository: string, fields: string): Asked {
  const [owner = '', name = ''] = repository.split('/')
  return { field: `repository(owner: $owner, name: $name) { ${fields} }`, texts: { owner, name } }
}

const ofPull = <T>(fields: z.ZodType<T>) => z.object({ pullRequest: fields.nullable() }).nullable()

export const readAuthorHistories = (
  github: GitHub,
  pulls: readonly { number: number; author: string }[],
): Promise<AuthorHistory[]> =>
  askAbout(github, pulls, {
    name: 'Authors',
    fieldsOf: ({ number, author }) => [
      inRepository(github.repository, `pullRequest(number: ${number}) { authorAssociation }`),
      {
        field: `user(login: $author) {
          pullRequests(first: ${LATEST_PULLS}, orderBy: { field: CREATED_AT, direction: DESC }) {
            nodes { number createdAt state repository { nameWithOwner } }
          }
        }`,
        texts: { author },
      },
    ],
    schema: z
      .tuple([
        ofPull(z.object({ authorAssociation: z.string() })),
        z.object({ pullRequests: nodesOf(sentPull.nullable()) }).nullable(),
      ])
      .transform(([here, user]) => ({
        hasContributed: here?.pullRequest?.authorAssociation === 'CONTRIBUTOR',
        sent: user?.pullRequests.filter((pull) => pull !== null),
      })),
  })

export const readTopics = (github: GitHub, repositories: readonly string[]): Promise<string[][]> =>
  askAbout(github, repositories, {
    name: 'Topics',
    fieldsOf: (repository) => [
      inRepository(repository, 'repositoryTopics(first: 20) { nodes { topic { name } } }'),
    ],
    schema: z
      .tuple([
        z
          .object({ repositoryTopics: nodesOf(z.object({ topic: z.object({ name: z.string() }) })) })
          .nullable(),
      ])
      .transform(([found]) => found?.repositoryTopics.map(({ topic }) => topic.name) ?? []),
  })

const CLOSER =
  'timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer { __typename } } } }'

/** For each, whether a commit closed it, as when it landed mended. GitHub does not call that a merge. */
export const readClosedByCommit = (github: GitHub, numbers: readonly number[]): Promise<boolean[]> =>
  askAbout(github, numbers, {
    name: 'Closers',
    fieldsOf: (number) => [inRepository(github.repository, `pullRequest(number: ${number}) { ${CLOSER} }`)],
    schema: z
      .tuple([
        ofPull(
          z.object({
            timelineItems: nodesOf(z.object({ closer: z.object({ __typename: z.string() }).nullable() })),
          }),
        ),
      ])
      .transform(([found]) => found?.pullRequest?.timelineItems[0]?.closer?.__typename === 'Commit'),
  })
