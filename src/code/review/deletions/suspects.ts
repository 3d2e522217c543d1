// What a change brings that the base once had, and now lacks.
import type { FileWithRows } from '../files.js'
import { linesOf, textsOf } from '../rows.js'
import { spans, type Definition } from './definitions.js'
import type { Edits, DeletionHistory } from './history.js'
import { languageOf } from './languages.js'
import { essenceOf, likeness, shareOf, tally, weightOf } from './likeness.js'

export interface Suspect {
  file: FileWithRows
  /** Absent where the whole file is back. */
  definition: Definition | undefined
  /** The thing as the base had it. */
  old: { commit: string; path: string; lines: string[]; definition: Definition | undefined }
}

export interface ReviewedChange {
  mergeBase: string
  files: readonly FileWithRows[]
}

/** Below this, it is new code under an old name. In another file, a name says less, so more must match. */
const SAME_CODE = { inPlace: 0.5, elsewhere: 0.8 }
/** In characters. Anything shorter turns up in another file by chance. */
const DISTINCTIVE = 80

export const named = (definitions: readonly Definition[], { fullName }: Definition): Definition[] =>
  definitions.filter((other) => other.fullName === fullName)

/** Its name and signature match by definition, so only its body is evidence. */
const bodyOf = ({ lines }: Definition) => (essenceOf(lines).length > 1 ? lines.slice(1) : lines)

export class Suspects {
  /** The lines of which the change leaves more than it found. Code that it only moves has none. */
  readonly #gained: Set<string>

  constructor(
    private readonly history: DeletionHistory,
    private readonly change: ReviewedChange,
  ) {
    const rows = change.files.flatMap((file) => file.rows)
    const removed = tally(essenceOf(textsOf(rows, '-')))
    const added = [...tally(essenceOf(textsOf(rows, '+')))]
    this.#gained = new Set(
      added.filter(([line, amount]) => amount > (removed.get(line) ?? 0)).map(([line]) => line),
    )
  }

  #isGained(lines: readonly string[]): boolean {
    return shareOf(essenceOf(lines), (line) => this.#gained.has(line)) >= 0.5
  }

  /** `since` is what the base did after it was at `commit`. */
  async in(file: FileWithRows, commit: string, since: Edits): Promise<Suspect[]> {
    const paths = [file.path, file.previousPath]
    const isTouched = since.files.some(
      (edit) => paths.includes(edit.previousPath) || paths.includes(edit.path),
    )
    const mayHaveChanged = isTouched || !since.hasAllFiles
    const elsewhere = this.#otherHomes(file, since)
    if (!mayHaveChanged && elsewhere.length === 0) return []
    const homes = [...(mayHaveChanged ? new Set(paths) : []), ...elsewhere]
    const found = await Promise.all([
      mayHaveChanged ? this.#wholeFile(file, commit) : [],
      ...(languageOf(file.path) ? homes.map((path) => this.#definitions(file, commit, path)) : []),
    ])
    return found.flat()
  }

  /** The other files from which the base removed a good part of what `file` gains. */
  #otherHomes(file: FileWithRows, since: Edits): string[] {
    const added = new Set(essenceOf(textsOf(file.rows, '+')))
    return since.files
      .filter(({ previousPath }) => ![file.path, file.previousPath].includes(previousPath))
      .filter(
        ({ previousPath }) => languageOf(file.path) && languageOf(previousPath) === languageOf(file.path),
      )
      .filter(({ path, removed }) => {
        const shared = weightOf([...new Set(removed)].filter((line) => added.has(line)))
        return path === file.path || shared >= DISTINCTIVE * SAME_CODE.elsewhere
      })
      .map(({ previousPath }) => previousPath)
  }

  async #wholeFile(file: FileWithRows, commit: string): Promise<Suspect[]> {
    const { history } = this
    const path = file.previousPath
    const [then, now, ours] = await Promise.all([
      history.fileAt(commit, path),
      history.fileAt(history.base, path),
      history.fileAt(history.head, file.path),
    ])
    if (!then || now || !ours) return []
    const [lines, ourLines] = [linesOf(then.text ?? ''), linesOf(ours.text ?? '')]
    const isSame = then.isBinary ? then.id === ours.id : likeness(lines, ourLines) >= SAME_CODE.inPlace
    const isBrought = file.status !== 'added' || ours.isBinary || this.#isGained(ourLines)
    if (!isSame || !isBrought) return []
    return [{ file, definition: undefined, old: { commit, path, lines, definition: undefined } }]
  }

  /** The definitions that `file` adds or edits, and that `path` had at `commit` but has no longer. */
  async #definitions(file: FileWithRows, commit: string, path: string): Promise<Suspect[]> {
    const { history, change } = this
    const [then, now, ours, nowHere] = await Promise.all([
      history.fileAt(commit, path),
      history.fileAt(history.base, path),
      history.fileAt(history.head, file.path),
      history.fileAt(history.base, file.previousPath),
    ])
    if (!then || !ours || then.id === now?.id || (now && now.text === undefined)) return []
    const written = file.rows.filter(({ sign, text }) => sign === '+' && essenceOf([text]).length > 0)
    const present = [...(now?.definitions() ?? []), ...(nowHere?.definitions() ?? [])]
    const isInPlace = path === file.path || path === file.previousPath

    const suspects: Suspect[] = []
    for (const definition of ours.definitions()) {
      if (named(present, definition).length > 0 || !written.some(({ line }) => spans(definition, line)))
        continue
      const old = named(then.definitions(), definition).find((candidate) =>
        isInPlace
          ? likeness(bodyOf(candidate), bodyOf(definition)) >= SAME_CODE.inPlace
          : likeness(candidate.lines, definition.lines) >= SAME_CODE.elsewhere &&
            weightOf(essenceOf(candidate.lines)) >= DISTINCTIVE,
      )
      if (!old) continue
      // A branch that has not seen the deletion brings the thing back just by working on it.
      const atMergeBase = (await history.fileAt(change.mergeBase, path))?.definitions() ?? []
      if (named(atMergeBase, definition).length === 0 && !this.#isGained(definition.lines)) continue
      suspects.push({ file, definition, old: { commit, path, lines: old.lines, definition: old } })
    }
    return suspects
  }
}
