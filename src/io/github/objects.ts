// Trees and blobs by object id. An id names its content, so whatever brought an object, it is pinned.
import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import DataLoader from 'dataloader'
import * as z from 'zod'
import { findName } from '../../list/locate.js'
import { Memo } from '../net/memo.js'
import type { RepositoryReader, TreeFile } from '../../repository/reader.js'
import { guessTexts } from './blob-texts.js'
import type { GitHub } from './client.js'
import { sha } from './shapes.js'

export interface TreeEntry {
  name: string
  /** In octal, as git writes it: `100644`. */
  mode: string
  oid: string
  size: number
}

type FileEntry = TreeEntry & { path: string }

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

/** Up to this many files, a request for each costs no more than asking for them together. */
const FEW_FILES = 2
/** From this many, they are worth keeping for the next run. */
const MANY_FILES = 50

export class GitObjects implements RepositoryReader {
  readonly #trees = new Memo<TreeEntry[]>()
  readonly #listings = new Memo<TreeFile[]>()
  readonly #blobs = new Memo<Buffer>()
  readonly #together = new DataLoader((files: readonly TreeFile[]) => this.#readTogether(files), {
    cache: false,
  })

  readonly #readInBulk = new Set<string>()

  /** `kept` has the texts that an earlier run read in bulk, by object id. */
  constructor(
    private readonly github: GitHub,
    private readonly kept: Readonly<Record<string, string>> = {},
  ) {}

  /** `id` is the tree's own, or that of the commit whose root it is. */
  rememberTree(id: string, entries: TreeEntry[]): void {
    this.#trees.set(id, entries)
  }

  /** Keeps `text` only if it hashes to `oid`: GraphQL cuts long files, and re-encodes odd ones. */
  rememberBlob(oid: string, text: string): void {
    const bytes = Buffer.from(text)
    if (blobId(bytes, oid) === oid) this.#blobs.set(oid, bytes)
  }

  forgetBlob(oid: string): void {
    this.#readInBulk.delete(oid)
    this.#blobs.forget(oid)
  }

  async #readTree(id: string, recursive?: 'true'): Promise<TreeEntry[]> {
    const { tree } = await this.github.read({
      doing: `read the tree ${id}`,
      needs: 'contents: read',
      schema: restTree,
      send: (rest) => rest.git.getTree({ ...this.github.repo, tree_sha: id, recursive }),
    })
    return tree.map(({ path, mode, sha, size }) => ({ name: path, mode, oid: sha, size }))
  }

  files(commit: string): Promise<TreeFile[]> {
    return this.#listings.get(commit, () => this.#list(commit))
  }

  /** Whether every file of `commit` has been asked for. */
  hasListed(commit: string): boolean {
    return this.#listings.has(commit)
  }

  /** As `files`, but not kept: the heads of a long queue would fill the memory. */
  filesOnce(commit: string): Promise<TreeFile[]> {
    return this.hasListed(commit) ? this.files(commit) : this.#list(commit)
  }

  async #list(commit: string): Promise<TreeFile[]> {
    return (await this.#readTree(commit, 'true'))
      .filter((entry) => !isFolder(entry))
      .map(({ name, ...entry }) => ({ ...entry, path: name }))
  }

  /** For the next run: what this one read in bulk, or if that is nothing, what it was given. */
  async textsToKeep(): Promise<Record<string, string>> {
    if (this.#readInBulk.size === 0) return this.kept
    const texts = [...this.#readInBulk].map(async (oid) => [oid, (await this.blob(oid)).toString()] as const)
    return Object.fromEntries(await Promise.all(texts))
  }

  async #readTogether(files: readonly TreeFile[]): Promise<Buffer[]> {
    for (const { oid } of files)
      if (Object.hasOwn(this.kept, oid)) this.rememberBlob(oid, this.kept[oid] ?? '')
    const unknown = [...new Map(files.map((file) => [file.oid, file])).values()].filter(
      ({ oid }) => !this.#blobs.has(oid),
    )
    if (unknown.length > FEW_FILES) {
      for (const [oid, text] of await guessTexts(this.github, unknown)) this.rememberBlob(oid, text)
    }
    const blobs = await Promise.all(files.map(({ oid }) => this.blob(oid)))
    if (files.length >= MANY_FILES) for (const { oid } of files) this.#readInBulk.add(oid)
    return blobs
  }

  bytes(file: TreeFile): Promise<Buffer> {
    return this.#blobs.has(file.oid) ? this.blob(file.oid) : this.#together.load(file)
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

  /** What stands directly in a folder, if there is one. */
  async folder(commit: string, path: string): Promise<TreeFile[]> {
    const found = await this.find(commit, path)
    if (!found || !isFolder(found)) return []
    const entries = await this.#trees.get(found.oid, () => this.#readTree(found.oid))
    return entries.map(({ name, ...entry }) => ({ ...entry, path: `${found.path}/${name}` }))
  }

  async find(commit: string, path: string): Promise<FileEntry | undefined> {
    let found: FileEntry | undefined
    for (const step of path.split('/').filter((name) => name !== '' && name !== '.')) {
      if (found && !isFolder(found)) return undefined
      const id: string = found?.oid ?? commit
      const entries = await this.#trees.get(id, () => this.#readTree(id))
      const name = findName(
        entries.map((entry) => entry.name),
        step,
      )
      const entry = entries.find((candidate) => candidate.name === name)
      if (!entry) return undefined
      found = { ...entry, path: found ? `${found.path}/${entry.name}` : entry.name }
    }
    return found
  }
}
