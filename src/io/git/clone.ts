// A clone on this machine, bare or not. Git is asked in batches, since starting it costs more than most answers.
import { stat } from 'node:fs/promises'
import type { TreeFile } from '../../repository/reader.js'
import { RunError } from '../../run-error.js'
import { git, gitBytes, GitError } from './command.js'

export const SUBMODULE = '160000'

/** How far git itself looks for the zero that makes a file binary. */
const SNIFFED_BYTES = 8000

export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SNIFFED_BYTES).includes(0)

export async function requireDirectory(directory: string): Promise<void> {
  const found = await stat(directory).catch(() => undefined)
  if (!found?.isDirectory())
    throw new RunError(`${directory} is not a folder. Name the folder that holds the list.`)
}

export class Clone {
  constructor(
    /** The top of the working tree, or the repository itself if it is bare. */
    readonly root: string,
    readonly isBare: boolean,
    private readonly env: NodeJS.ProcessEnv = {},
    private readonly signal?: AbortSignal,
  ) {}

  /** The clone that `directory` is in. */
  static async open(directory: string): Promise<Clone> {
    await requireDirectory(directory)
    const ask = (flag: string) => git(directory, ['rev-parse', flag], { env: { LC_ALL: 'C' } })
    try {
      const isBare = (await ask('--is-inside-work-tree')) !== 'true'
      return new Clone(await ask(isBare ? '--absolute-git-dir' : '--show-toplevel'), isBare)
    } catch (error) {
      if (!(error instanceof GitError && /not a git repository/i.test(error.message))) throw error
      throw new RunError(`${directory} is not in a git clone. Clone the list, and run there.`)
    }
  }

  git(args: readonly string[], input?: string): Promise<string> {
    return git(this.root, args, { input, env: this.env, signal: this.signal })
  }

  /** The commit that `revision` names, if there is one. */
  async commit(revision: string): Promise<string | undefined> {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]
    return this.git(args).catch(() => undefined)
  }

  /** Every best common ancestor: none for unrelated histories, several for tangled ones. */
  async mergeBases(one: string, other: string): Promise<string[]> {
    try {
      return (await this.git(['merge-base', '--all', one, other])).split('\n')
    } catch (error) {
      if (error instanceof GitError && error.exitCode === 1) return []
      throw error
    }
  }

  async files(commit: string): Promise<TreeFile[]> {
    const listing = await this.git(['ls-tree', '-r', '-z', commit])
    return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(
      ([, mode = '', oid = '', path = '']) => ({ mode, oid, path }),
    )
  }

  /** The content of each of `oids`, by its id. */
  async blobs(oids: readonly string[]): Promise<Map<string, Buffer>> {
    const wanted = [...new Set(oids)]
    const input = wanted.map((oid) => `${oid}\n`).join('')
    const output = await gitBytes(this.root, ['cat-file', '--batch'], { input, env: this.env })
    const blobs = new Map<string, Buffer>()
    let offset = 0
    for (const oid of wanted) {
      const start = output.indexOf('\n', offset) + 1
      const [, size] = / blob (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? []
      if (!size) throw new RunError(`${this.root} lacks the object ${oid}. Clone it again, in full.`)
      blobs.set(oid, output.subarray(start, start + Number(size)))
      offset = start + Number(size) + 1
    }
    return blobs
  }

  blob(oid: string): Promise<Buffer> {
    return gitBytes(this.root, ['cat-file', 'blob', oid], { env: this.env })
  }
}
