// What a push would make public that is not on GitHub yet: new files, and secrets.
import { quote } from '../../../../rules/model/phrases.js'
import type { Clone } from '../../../io/git/clone.js'
import { newBlobs, newCommits } from '../../../io/git/new-commits.js'
import { GitError } from '../../../io/git/command.js'
import { Memo } from '../../../io/net/memo.js'
import type { Secrets } from '../../../io/shell/secrets.js'
import { Stop } from './stop.js'
import { layersOf, Unsearchable } from './unpack.js'

/** The default branch's tip and the pull request's head, as they were fetched. */
export interface Published {
  tip: string
  head: string
}

export class Outgoing {
  readonly #isPublic = new Memo<boolean>()
  #published: Promise<{ paths: Set<string>; text: string }> | undefined

  constructor(
    private readonly clone: Clone,
    private readonly secrets: Secrets,
    private readonly fetched: Published,
  ) {}

  /** All but the files' contents. The user's name and address go on every commit, whichever variable holds them too. */
  async #readPublished(): Promise<{ paths: Set<string>; text: string }> {
    const { clone } = this
    const { tip, head } = this.fetched
    const commits = await newCommits(clone, head, [tip])
    const files = [await clone.files(tip), await clone.files(head), ...commits.map(({ files }) => files)]
    const paths = new Set(files.flat().map(({ path }) => path))
    const identity = await clone.git(['var', 'GIT_COMMITTER_IDENT'])
    return { paths, text: [identity, ...paths, ...commits.map(({ text }) => text)].join('\n') }
  }

  /** A variable may well hold the project's name, or a word of its code. To push that again gives nothing away. */
  async #isOnGitHub(text: string): Promise<boolean> {
    if ((await (this.#published ??= this.#readPublished())).text.includes(text)) return true
    // Git would take each line for a pattern of its own.
    if (/[\n\0]/.test(text)) return false
    const { tip, head } = this.fetched
    try {
      // On the input, since any process can read a command line.
      await this.clone.git(['grep', '--quiet', '--fixed-strings', '-f', '-', tip, head, '--'], text)
      return true
    } catch (error) {
      if (error instanceof GitError && error.exitCode === 1) return false
      throw error
    }
  }

  /** `where` says what `text` is. */
  async #leaksIn(text: string, where: string): Promise<string[]> {
    const leaks: string[] = []
    for (const { name, start, end } of this.secrets.sightedIn(text)) {
      const seen = text.slice(start, end)
      if (!(await this.#isPublic.get(seen, () => this.#isOnGitHub(seen)))) leaks.push(`${name}, in ${where}`)
    }
    return leaks
  }

  async #leaksInFile(oid: string, path: string, where: string): Promise<string[]> {
    const leaks: string[] = []
    try {
      for (const layer of layersOf(await this.clone.blob(oid), path))
        leaks.push(...(await this.#leaksIn(layer.toString(), where)))
      return leaks
    } catch (error) {
      if (!(error instanceof Unsearchable)) throw error
      throw new Stop(
        'its commits hold a file that cannot be searched for secrets. Have git ignore the file, or check it and push it yourself',
        `${where} ${error.message}`,
      )
    }
  }

  /** Throws `Stop` if any commit on the way to `head` holds a secret, even one that a later commit removes. */
  async requireNoSecret(head: string): Promise<void> {
    const { clone, secrets } = this
    const known = [this.fetched.tip, this.fetched.head]
    const unread = await newBlobs(clone, head, known)
    const leaks: string[] = []
    for (const { id, text, files } of await newCommits(clone, head, known)) {
      const commit = `commit ${id.slice(0, 7)}`
      leaks.push(...(await this.#leaksIn(text, `the message or the author of ${commit}`)))
      for (const { path, oid } of files) {
        leaks.push(...(await this.#leaksIn(path, `the name of a file of ${commit}`)))
        if (!unread.delete(oid)) continue
        leaks.push(...(await this.#leaksInFile(oid, path, `${quote(secrets.mask(path))} of ${commit}`)))
      }
    }
    if (leaks.length === 0) return
    throw new Stop(
      'its commits hold a value from your environment. Keep the command from writing it, or have git ignore the file. If it is no secret, unset the variable for the run',
      [...new Set(leaks)].join('\n'),
    )
  }

  /** The paths on the way to `head` that neither the pull request nor the default branch had. */
  async newFiles(head: string): Promise<string[]> {
    const { paths } = await (this.#published ??= this.#readPublished())
    const commits = await newCommits(this.clone, head, [this.fetched.tip, this.fetched.head])
    const written = new Set(commits.flatMap(({ files }) => files.map(({ path }) => path)))
    return [...written].filter((path) => !paths.has(path))
  }
}
