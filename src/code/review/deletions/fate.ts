// What became of a thing that the base no longer has in its old place: was it deleted, or did it move?
import { posix } from 'node:path'
import { linesOf } from '../rows.js'
import type { LoggedCommit } from '../source.js'
import type { Definition } from './definitions.js'
import { OverBudget, type FileEdit, type Edits, type DeletionHistory, type Version } from './history.js'
import { languageOf } from './languages.js'
import { essenceOf, likeness, shareOf, weightOf } from './likeness.js'
import { named, type Suspect } from './suspects.js'

export type Fate = { is: 'deleted'; by: LoggedCommit | undefined } | { is: 'moved' | 'unclear' }

type Old = Suspect['old']

/** Of the commits that changed the file, newest first. */
const MOST_VERSIONS = 40
const MOST_DESTINATIONS = 8
const MOVED = { lines: 0.6, sameName: 0.4, otherName: 0.7 }
/** In characters. A shorter body, such as `return None`, is found anywhere. */
const TELLING_BODY = 30

const has = (version: Version | undefined, { definition }: Old) =>
  version !== undefined && (!definition || named(version.definitions(), definition).length > 0)

async function findRemoval(history: DeletionHistory, old: Old): Promise<LoggedCommit | undefined> {
  const commits = await history.log(history.base, { path: old.path })
  // A file that is gone was last touched by its removal.
  const recent = commits.slice(0, old.definition ? MOST_VERSIONS : 1)
  const hadIt = await Promise.all(
    recent.map(async ({ parents: [parent] }) => parent && has(await history.fileAt(parent, old.path), old)),
  )
  return recent[hadIt.indexOf(true)]
}

/** What identifies it under another name. */
function tellingLines({ lines, definition }: Old): string[] {
  const body = essenceOf(definition ? lines.slice(1) : lines)
  return weightOf(body) >= TELLING_BODY ? body : essenceOf(lines)
}

const stemOf = (path: string) => posix.parse(path).name

const ownerOf = ({ fullName, name }: Definition) => fullName.slice(0, -name.length)

/** A function may go on as a value, as in `parse = cached(_parse)`. */
const binds = (line: string, { fullName }: Definition) =>
  /^(?:export )?(?:(?:const|let|var|type) )?([\w$]+)(?::[^=]*)? ?=/.exec(line)?.[1] === fullName

/** Within one commit, a name that leaves one file and arrives in another has moved, however it was rewritten. */
function succeeds(newcomer: Definition, old: Definition, isOneCommit: boolean): boolean {
  if (newcomer.fullName === old.fullName) {
    return isOneCommit || likeness(newcomer.lines, old.lines) >= MOVED.sameName
  }
  const renamed = old.lines.map((line) => line.replace(old.name, () => newcomer.name))
  if (ownerOf(newcomer) === ownerOf(old) && likeness(newcomer.lines, renamed) === 1) return true
  const body = newcomer.lines.slice(1)
  const isTelling = newcomer.name === old.name || weightOf(essenceOf(body)) >= TELLING_BODY
  return isTelling && likeness(body, old.lines.slice(1)) >= MOVED.otherName
}

/** Whether `edit` gave the thing a new home, name or form that the base still has. */
async function takes(history: DeletionHistory, edits: Edits, edit: FileEdit, old: Old): Promise<boolean> {
  const { definition } = old
  const now = await history.fileAt(history.base, edit.path)
  if (!now) return false
  const lines = linesOf(now.text ?? '')
  const isOldHome = edit.previousPath === old.path
  if (!definition) return isOldHome || likeness(lines, old.lines) >= MOVED.sameName
  if (isOldHome && (has(now, old) || lines.some((line) => binds(line, definition)))) return true
  const before = (await history.fileAt(edits.mergeBase, edit.previousPath))?.definitions() ?? []
  const known = new Set(before.map(({ fullName }) => fullName))
  const newcomers = now.definitions().filter(({ fullName }) => !known.has(fullName))
  return newcomers.some((newcomer) => succeeds(newcomer, definition, edits.commitCount === 1))
}

async function hasMoved(history: DeletionHistory, old: Old, edits: Edits): Promise<boolean> {
  const { definition } = old
  const lines = tellingLines(old)
  const targets = edits.files.filter(({ status }) => status !== 'removed')
  const shareIn = (homes: readonly FileEdit[]) =>
    shareOf(lines, (line) => homes.some(({ added }) => added.has(line)))
  // A file may be split up. A function's lines, scattered over many files, are chance.
  const heirs = targets.filter((edit) => shareIn([edit]) >= (definition ? MOVED.lines : 0.1))
  const living = async (homes: readonly FileEdit[]) => {
    const versions = await Promise.all(homes.map(({ path }) => history.fileAt(history.base, path)))
    return homes.filter((_, index) => versions[index])
  }
  if (shareIn(await living(heirs.slice(0, MOST_DESTINATIONS))) >= MOVED.lines) return true

  const successors = targets.filter(({ previousPath }) => previousPath === old.path)
  const isLikely = (edit: FileEdit) =>
    definition
      ? languageOf(edit.path) === languageOf(old.path) &&
        (edit.patch === undefined || [...edit.added].some((line) => line.includes(definition.name)))
      : edit.status === 'added' && (edit.patch === undefined || stemOf(edit.path) === stemOf(old.path))
  const likely = targets.filter(isLikely).sort((a, b) => shareIn([b]) - shareIn([a]))
  const destinations = [...new Set([...successors, ...likely.slice(0, MOST_DESTINATIONS)])]
  return (await Promise.all(destinations.map((edit) => takes(history, edits, edit, old)))).some(Boolean)
}

async function asLastSeen(history: DeletionHistory, old: Old, { mergeBase: commit }: Edits): Promise<Old> {
  const version = await history.fileAt(commit, old.path)
  const [definition] = old.definition ? named(version?.definitions() ?? [], old.definition) : []
  if (old.definition && !definition) return old
  return { commit, path: old.path, definition, lines: definition?.lines ?? linesOf(version?.text ?? '') }
}

/** `since` is all that the base did after `old.commit`. It shows a move that took several commits. */
export async function fateOf(history: DeletionHistory, old: Old, since: Edits): Promise<Fate> {
  if (await hasMoved(history, old, since)) return { is: 'moved' }
  // The removal itself shows a move that later edits have disguised, or that a long list of files left out.
  const by = await findRemoval(history, old).catch((error: unknown) => {
    if (!since.hasAllFiles || !(error instanceof OverBudget)) throw error
    return undefined
  })
  const removal = by?.parents[0] === undefined ? undefined : await history.compare(by.parents[0], by.sha)
  if (removal && (await hasMoved(history, await asLastSeen(history, old, removal), removal)))
    return { is: 'moved' }
  return since.hasAllFiles || removal?.hasAllFiles ? { is: 'deleted', by } : { is: 'unclear' }
}
