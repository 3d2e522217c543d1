// Trees and blobs by object id. An id names its content, so whatever brought an object, it is pinned.
import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import * as z from 'zod'
import { findName } from '../list/locate.js'
import { Memo } from '../net/memo.js'
import type { GitHub } from './client.js'
import { sha } from './shapes.js'

export interface TreeEntry {
  name: string
  /** In octal, as git writes it: `100644`. */
  mode: string
  oid: string
  size: number
}

export type FileEntry = TreeEntry & { path: string }

export const isRegularFile = ({ mode }: TreeEntry): boolean => mode.startsWith('100')
const isFolder = ({ mode }: TreeEntry) => mode.endsWith('40000')

export const TREE_FIELDS = 'oid entries { name mode oid size }'

export const graphqlTree = z.object({
  oid: sha,
  entries: z.array(
    z.object({
      name: z.string(),
      mode: z.int().transform((mode) => mode.toString(8)),
      oid: sha,
      size: z.int(),
    }),
  ),
})

const restTree = z.object({
  truncated: z.literal(false),
  tree: z.array(z.object({ path: z.string(), mode: z.string(), sha, size: z.int().default(0) })),
})

/** Octokit would decode the body as text, which drops a byte order mark and mends what is not UTF-8. */
const AS_BYTES = { mediaType: { format: 'raw' }, request: { parseSuccessResponseBody: false } }

function blobId(bytes: Buffer, like: string): string {
  const hash = createHash(like.length === 40 ? 'sha1' : 'sha256')
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

export class GitObjects {
  readonly #trees = new Memo<TreeEntry[]>()
  readonly #blobs = new Memo<Buffer>()

  constructor(private readonly github: GitHub) {}

  /** `id` is the tree's own, or that of the commit whose root it is. */
  rememberTree(id: string, entries: TreeEntry[]): void {
    this.#trees.set(id, entries)
  }

  /** Keeps `text` only if it hashes to `oid`: GraphQL cuts long files, and re-encodes odd ones. */
  rememberBlob(oid: string, text: string): void {
    const bytes = Buffer.from(text)
    if (blobId(bytes, oid) === oid) this.#blobs.set(oid, bytes)
  }

  tree(id: string): Promise<TreeEntry[]> {
    return this.#trees.get(id, async () => {
      const { tree } = await this.github.read({
        doing: `read the tree ${id}`,
        needs: 'contents: read',
        schema: restTree,
        send: (rest) => rest.git.getTree({ ...this.github.repo, tree_sha: id }),
      })
      return tree.map(({ path, mode, sha, size }) => ({ name: path, mode, oid: sha, size }))
    })
  }

  blob(oid: string): Promise<Buffer> {
    return this.#blobs.get(oid, () =>
      this.github.read({
        doing: `read the file ${oid}`,
        needs: 'contents: read',
        schema: z.instanceof(Buffer).refine((bytes) => blobId(bytes, oid) === oid),
        send: async (rest) => {
          const { data, headers } = await rest.git.getBlob({
            ...this.github.repo,
            file_sha: oid,
            ...AS_BYTES,
          })
          return { headers, data: data instanceof ReadableStream ? await buffer(data) : Buffer.alloc(0) }
        },
      }),
    )
  }

  /** What `commit` holds at `path`. With `anyCase`, the result's `path` is as the commit spells it. */
  async find(commit: string, path: string, { anyCase = false } = {}): Promise<FileEntry | undefined> {
    let found: FileEntry | undefined
    for (const step of path.split('/').filter((name) => name !== '' && name !== '.')) {
      if (found && !isFolder(found)) return undefined
      const entries = await this.tree(found?.oid ?? commit)
      const name = anyCase
        ? findName(
            entries.map((entry) => entry.name),
            step,
          )
        : step
      const entry = entries.find((candidate) => candidate.name === name)
      if (!entry) return undefined
      found = { ...entry, path: found ? `${found.path}/${entry.name}` : entry.name }
    }
    return found
  }
}
