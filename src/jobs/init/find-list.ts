// Which of a folder's files are the list, and which are its translations.
import { posix } from 'node:path'
import { findName, README_PATHS } from '../../list/locate.js'
import { pathTestOf } from '../../policy/path-pattern.js'
import { RunError } from '../../run-error.js'
import { mayBeList, readCandidate, readCandidates, type ListCandidate } from './candidates.js'
import type { Folder } from './folder.js'
import { patternsFor } from './globs.js'
import { translationsOf } from './translations.js'

export interface MarkdownList {
  /** The one with the most entries first. */
  files: [ListCandidate, ...ListCandidate[]]
  translations: ListCandidate[]
  /** What the policy must say. `list` is empty where the action finds the file by itself. */
  patterns: Record<'list' | 'translations', string[]>
}

/** A README with fewer entries only introduces the list, if other files have several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 }
/** Another file is a list if it is mostly entries. It takes fewer of them where the README links to it. */
const LIST = { density: 0.6, entries: 10, linkedEntries: 3 }

const sizeOf = (files: readonly ListCandidate[]) =>
  files.reduce((sum, { samples }) => sum + samples.length, 0)
const pathsOf = (files: readonly ListCandidate[]) => files.map(({ path }) => path)

async function fitting(paths: readonly string[], patterns: readonly string[]): Promise<string[]> {
  const tests = await Promise.all(patterns.map(pathTestOf))
  return paths.filter((path) => tests.some((fits) => fits(path)))
}

async function readNamed(folder: Folder, named: readonly string[]): Promise<ListCandidate[]> {
  for (const pattern of named) {
    if ((await fitting(folder.paths, [pattern])).length === 0)
      throw new RunError(`The list ${pattern} is not a file in that folder. Give --list its path from there.`)
  }
  return Promise.all((await fitting(folder.paths, named)).map((path) => readCandidate(folder, path)))
}

function listsAmong(others: readonly ListCandidate[], readme: ListCandidate | undefined): ListCandidate[] {
  const lists = others.filter(({ path, samples, density }) => {
    const isLinked = readme?.text.includes(posix.basename(path))
    return density >= LIST.density && samples.length >= (isLinked ? LIST.linkedEntries : LIST.entries)
  })
  const inReadme = readme?.samples.length ?? 0
  if (lists.length === 0 && inReadme < INTRODUCTION.entries) {
    const [longest] = others.toSorted((a, b) => b.samples.length - a.samples.length)
    if (longest && longest.samples.length > INTRODUCTION.factor * inReadme) return [longest]
  }
  const introduces = inReadme < INTRODUCTION.entries && sizeOf(lists) > INTRODUCTION.factor * inReadme
  return readme && !introduces ? [readme, ...lists] : lists
}

/** A short file among many lists is a young one, so it stands in no glob's way. */
async function patternsOfList(
  folder: Folder,
  lists: ListCandidate[],
  others: ListCandidate[],
  translations: ListCandidate[],
) {
  const isYoung = ({ path, samples, density }: ListCandidate) =>
    samples.length < LIST.entries &&
    (samples.length === 0 || density >= LIST.density / 2) &&
    !/readme/i.test(path)
  const harmless = new Set(pathsOf([...lists, ...translations, ...others.filter(isYoung)]))
  return patternsFor(
    pathsOf(lists),
    folder.paths.filter((path) => !harmless.has(path)),
  )
}

/** `named` are the paths and globs that the user has given for the list. */
export async function findList(folder: Folder, named: readonly string[] | undefined): Promise<MarkdownList> {
  const readmePath = README_PATHS.map((path) => findName(folder.paths, path)).find(Boolean)
  const given = await readNamed(folder, named ?? (readmePath === undefined ? [] : [readmePath]))
  const unread = folder.committedPaths.filter((path) => mayBeList(path) && !pathsOf(given).includes(path))
  const others = await readCandidates(folder, unread)
  const chosen = named ? given : listsAmong(others, given[0])
  const translations = translationsOf(
    chosen,
    others.filter(({ path }) => path !== readmePath),
    readmePath,
  )
  const lists = chosen.filter((file) => !translations.includes(file))
  const list = named ? [...named] : await patternsOfList(folder, lists, others, translations)
  const listed = await fitting(pathsOf([...given, ...others]), list)
  const [first, ...rest] = [...given, ...others]
    .filter((file) => listed.includes(file.path) && !translations.includes(file))
    .sort((a, b) => b.samples.length - a.samples.length)
  if (!first)
    throw new RunError('That folder has no README.md. Name the list’s folder, or its file with --list.')
  if (first.samples.length === 0) {
    throw new RunError(
      `${first.path} has no entries to learn from: list items or table rows with a link, under a heading. If the list is another file, give --list.`,
    )
  }
  const untranslated = folder.paths.filter((path) => !pathsOf(translations).includes(path))
  const patterns = {
    list: rest.length === 0 && first.path === readmePath ? [] : list,
    translations: await patternsFor(pathsOf(translations), untranslated),
  }
  return { files: [first, ...rest], translations, patterns }
}
