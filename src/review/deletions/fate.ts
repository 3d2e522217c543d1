// What became of a thing that the base no longer has in its old place: was it deleted, or did it move?
import { posix } from 'node:path'
import { linesOf } from '../rows.js'
import type { LoggedCommit } from '../source.js'
import type { Definition } from './definitions.js'
import { OverBudget, type Edit, type Edits, type History, type Version } from './history.js'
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

async function findRemoval(history: History, old: Old): Promise<LoggedCommit | undefined> {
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

/** Whether `edit` gave the definition a new home, name or form that the base still has. */
async function takesDefinition(history: History, from: string, edit: Edit, old: Old, definition: Definition) {
  const [before, now] = await Promise.all([
    history.fileAt(from, edit.previousPath),
    history.fileAt(history.base, edit.path),
  ])
  const isOldHome = edit.previousPath === old.path
  const isRebound = (line: string) =>
    /^(?:export )?(?:(?:const|let|var|type) )?([\w$]+)(?::[^=]*)? ?=/.exec(line)?.[1] === definition.fullName
  if (isOldHome && linesOf(now?.text ?? '').some(isRebound)) return true
  const inherited = isOldHome && edit.path !== old.path ? named(now?.definitions() ?? [], definition) : []
  const newcomers = (now?.definitions() ?? []).filter(
    (each) => !named(before?.definitions() ?? [], each).length,
  )
  return (
    inherited.length > 0 ||
    newcomers.some(({ name, fullName, lines }) => {
      const bodies = likeness(lines.slice(1), old.lines.slice(1))
      if (fullName === definition.fullName) return likeness(lines, old.lines) >= MOVED.sameName
      const isTelling = name === definition.name || weightOf(essenceOf(lines.slice(1))) >= TELLING_BODY
      return isTelling && bodies >= MOVED.otherName
    })
  )
}

async function hasMoved(history: History, old: Old, { mergeBase: from, files }: Edits): Promise<boolean> {
  const { definition } = old
  const lines = tellingLines(old)
  const targets = files.filter(({ status }) => status !== 'removed')
  const shareIn = (edits: readonly Edit[]) =>
    shareOf(lines, (line) => edits.some(({ added }) => added.has(line)))
  // A file may be split up. A function's lines, scattered over many files, are chance.
  const heirs = targets.filter((edit) => shareIn([edit]) >= (definition ? MOVED.lines : 0.1))
  const living = async (edits: readonly Edit[]) => {
    const versions = await Promise.all(edits.map(({ path }) => history.fileAt(history.base, path)))
    return edits.filter((_, index) => versions[index])
  }
  if (shareIn(await living(heirs.slice(0, MOST_DESTINATIONS))) >= MOVED.lines) return true

  const successors = targets.filter(({ previousPath }) => previousPath === old.path)
  const isLikely = (edit: Edit) =>
    definition
      ? languageOf(edit.path) === languageOf(old.path) &&
        (edit.patch === undefined || [...edit.added].some((line) => line.includes(definition.name)))
      : edit.status === 'added' && (edit.patch === undefined || stemOf(edit.path) === stemOf(old.path))
  const likely = targets.filter(isLikely).sort((a, b) => shareIn([b]) - shareIn([a]))
  const destinations = [...new Set([...successors, ...likely.slice(0, MOST_DESTINATIONS)])]
  const takes = async (edit: Edit) => {
    if (definition) return takesDefinition(history, from, edit, old, definition)
    const now = await history.fileAt(history.base, edit.path)
    return (
      now && (successors.includes(edit) || likeness(linesOf(now.text ?? ''), old.lines) >= MOVED.sameName)
    )
  }
  return (await Promise.all(destinations.map(takes))).some(Boolean)
}

const stemOf = (path: string) => posix.parse(path).name

/** `since` is all that the base did after `old.commit`. It shows a move that took several commits. */
export async function fateOf(history: History, old: Old, since: Edits): Promise<Fate> {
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

async function asLastSeen(history: History, old: Old, { mergeBase: commit }: Edits): Promise<Old> {
  const version = await history.fileAt(commit, old.path)
  const [definition] = old.definition ? named(version?.definitions() ?? [], old.definition) : []
  return { ...old, commit, lines: definition?.lines ?? linesOf(version?.text ?? '') }
}
