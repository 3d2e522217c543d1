// Files by commit and path. Those that are asked for together are read in one request.
import DataLoader from 'dataloader'
import pLimit from 'p-limit'
import * as z from 'zod'
import { Memo } from '../net/memo.js'
import type { GitHub } from './client.js'
import type { GitObjects } from './objects.js'
import { sha } from './shapes.js'

export interface FileVersion {
  id: string
  isBinary: boolean
  /** Absent if the file is binary, or too large to read. */
  text: string | undefined
}

const FILES_PER_REQUEST = 40
const LARGEST_TEXT_BYTES = 2_000_000

const blob = z.object({
  __typename: z.literal('Blob'),
  oid: sha,
  byteSize: z.int(),
  isBinary: z.boolean().nullable(),
  isTruncated: z.boolean(),
  text: z.string().nullable(),
})
const notBlob = z.object({ __typename: z.enum(['Tree', 'Commit']) }).nullable()

type Blob = z.output<typeof blob>

export class FileVersions {
  readonly #known = new Memo<FileVersion | undefined>()
  /** GitHub asks for one request at a time. */
  readonly #inTurn = pLimit(1)
  /** Its own cache would keep a failure. It waits a whole turn, to gather those who had another answer to await first. */
  readonly #blobs = new DataLoader<string, Blob | undefined>(
    (expressions) => this.#inTurn(() => this.#read(expressions)),
    { cache: false, maxBatchSize: FILES_PER_REQUEST, batchScheduleFn: setImmediate },
  )

  constructor(
    private readonly github: GitHub,
    private readonly objects: GitObjects,
  ) {}

  at(commit: string, path: string): Promise<FileVersion | undefined> {
    const expression = `${commit}:${path}`
    return this.#known.get(expression, async () => {
      const found = await this.#blobs.load(expression)
      return found && { id: found.oid, isBinary: found.isBinary === true, text: await this.#textOf(found) }
    })
  }

  async #textOf({ oid, byteSize, isBinary, isTruncated, text }: Blob): Promise<string | undefined> {
    if (isBinary || byteSize > LARGEST_TEXT_BYTES) return undefined
    return text === null || isTruncated ? (await this.objects.blob(oid)).toString() : text
  }

  async #read(expressions: readonly string[]): Promise<(Blob | undefined)[]> {
    const aliases = expressions.map((_, index) => `f${index}`)
    const fields = '__typename ... on Blob { oid byteSize isBinary isTruncated text }'
    const { repository } = await this.github.query({
      doing: `read files of ${this.github.repository}`,
      needs: 'contents: read',
      query: `query Files($owner: String!, $repo: String!, ${aliases.map((alias) => `$${alias}: String!`).join(', ')}) {
        repository(owner: $owner, name: $repo) {
          ${aliases.map((alias) => `${alias}: object(expression: $${alias}) { ${fields} }`).join('\n')}
        }
      }`,
      variables: {
        ...this.github.repo,
        ...Object.fromEntries(expressions.map((expression, index) => [`f${index}`, expression])),
      },
      schema: z.object({ repository: z.record(z.enum(aliases), z.union([blob, notBlob])) }),
    })
    return aliases.map((alias) => {
      const found = repository[alias]
      return found?.__typename === 'Blob' ? found : undefined
    })
  }
}
