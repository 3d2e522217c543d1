import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { deflateSync } from 'node:zlib'

// Without collection, refs stay loose files and objects that nothing points at stay readable.
const CONFIG = '[core]\nbare = true\n[gc]\nauto = 0\n[uploadpack]\nallowAnySHA1InWant = true\n'

/** A bare repository, written in git's own formats because a process per object would be too slow. */
export class ObjectStore {
  #objects = new Map()
  #answers = new Map()

  constructor(directory, branch) {
    this.directory = directory
    for (const folder of ['objects', 'refs']) mkdirSync(join(directory, folder), { recursive: true })
    this.#writeFile('config', CONFIG)
    this.#writeFile('HEAD', `ref: refs/heads/${branch}\n`)
  }

  write(type, content) {
    const raw = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content])
    const oid = createHash('sha1').update(raw).digest('hex')
    if (!this.#objects.has(oid)) {
      const path = `objects/${oid.slice(0, 2)}/${oid.slice(2)}`
      if (!existsSync(join(this.directory, path))) this.#writeFile(path, deflateSync(raw, { level: 1 }))
      this.#objects.set(oid, { type, content })
    }
    return oid
  }

  /** Only what git wrote itself, in a push or a merge, costs a process. */
  read(oid) {
    if (!this.#objects.has(oid)) {
      const { stdout } = this.#spawn(['cat-file', '--batch'], `${oid}\n`)
      const start = stdout.indexOf('\n') + 1
      const [, type, size] = stdout.toString('latin1', 0, start).split(' ')
      if (size === undefined) return undefined
      this.#objects.set(oid, { type, content: stdout.subarray(start, start + Number(size)) })
    }
    return this.#objects.get(oid)
  }

  /** Never remembered: a real push may move a ref at any time. */
  ref(name) {
    try {
      return readFileSync(join(this.directory, name), 'utf8').trim()
    } catch (error) {
      if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code)) return undefined
      throw error
    }
  }

  setRef(name, oid) {
    this.#writeFile(name, `${oid}\n`)
  }

  /** Runs git once per question, so name commits by id. Exit code 1 is an answer, such as a conflict. */
  ask(...args) {
    const question = args.join(' ')
    if (!this.#answers.has(question)) {
      const { status, stdout } = this.#spawn(args)
      this.#answers.set(question, { ok: status === 0, text: stdout.toString() })
    }
    return this.#answers.get(question)
  }

  #spawn(args, input) {
    const env = {
      PATH: process.env.PATH,
      GIT_DIR: this.directory,
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: '1',
    }
    const result = spawnSync('git', args, { env, input, cwd: this.directory, maxBuffer: Infinity })
    if (result.status === 0 || result.status === 1) return result
    throw new Error(`git ${args.join(' ')} failed: ${result.error ?? result.stderr}`)
  }

  #writeFile(name, content) {
    const path = join(this.directory, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }
}
