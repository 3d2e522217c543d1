// Which of a folder's Markdown files are the list, which translate it, and which are made from it.
import { posix } from 'node:path'
import { pathTestOf } from '../../policy/path-pattern.js'
import type { ListCandidate } from './candidates.js'
import { patternsFor } from './globs.js'
import { isList, type RepositoryKind } from './is-list.js'
import { translationsOf } from './translations.js'

export interface MarkdownList {
  /** The one with the most entries first. */
  files: [ListCandidate, ...ListCandidate[]]
  translations: ListCandidate[]
  /** What the policy must say. `list` is empty where the action finds the file by itself. */
  patterns: Record<'list' | 'translations' | 'generated', string[]>
}

export interface MarkdownFiles {
  /** Of every file in the folder. */
  paths: readonly string[]
  readmePath: string | undefined
  /** Those that people edit. */
  edited: readonly ListCandidate[]
  generated: readonly ListCandidate[]
}

/** A README with fewer entries only introduces the list, if other files have several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 }
/** Another file is a list if it is mostly entries. It takes fewer of them where the README links to it. */
const LIST = { density: 0.6, entries: 10, linkedEntries: 3 }

const sizeOf = (files: readonly ListCandidate[]) =>
  files.reduce((sum, { samples }) => sum + samples.length, 0)
const pathsOf = (files: readonly ListCandidate[]) => files.map(({ path }) => path)

export const longestFirst = (files: readonly ListCandidate[]): ListCandidate[] =>
  files.toSorted((a, b) => b.samples.length - a.samples.length)

export async function pathsThatFit(paths: readonly string[], patterns: readonly string[]): Promise<string[]> {
  const tests = await Promise.all(patterns.map(pathTestOf))
  return paths.filter((path) => tests.some((fits) => fits(path)))
}

/** A program's manual has pages of further reading, so there only the README can be a list unasked. */
export function listsAmong(
  others: readonly ListCandidate[],
  readme: ListCandidate | undefined,
  kind: RepositoryKind,
): ListCandidate[] {
  const isReadmeList = readme !== undefined && isList(readme, kind)
  if (kind === 'program' && !isReadmeList) return []
  const lists = others.filter(({ path, samples, density }) => {
    const isLinked = readme?.text.includes(posix.basename(path))
    return density >= LIST.density && samples.length >= (isLinked ? LIST.linkedEntries : LIST.entries)
  })
  const inReadme = readme?.samples.length ?? 0
  const isIntroducedBy = (files: readonly ListCandidate[]) =>
    inReadme < INTRODUCTION.entries && sizeOf(files) > INTRODUCTION.factor * inReadme
  const longest = longestFirst(others)
    .slice(0, 1)
    .filter((file) => isList(file, kind))
  if (lists.length === 0 && isIntroducedBy(longest)) return longest
  if (readme && !isIntroducedBy(lists) && (isReadmeList || lists.length > 0)) return [readme, ...lists]
  return kind === 'list' || sizeOf(lists) >= LIST.entries ? lists : []
}

/** A short file among many lists is a young one, so it stands in no glob's way. */
const isYoung = ({ path, samples, density }: ListCandidate) =>
  samples.length < LIST.entries &&
  (samples.length === 0 || density >= LIST.density / 2) &&
  !/readme/i.test(path)

/** `named` are the paths and globs by which the user has chosen. */
export async function markdownListOf(
  chosen: readonly ListCandidate[],
  { paths, readmePath, edited, generated }: MarkdownFiles,
  named?: readonly string[],
): Promise<MarkdownList | undefined> {
  const patternsOf = (wanted: readonly ListCandidate[], harmless: readonly ListCandidate[] = []) => {
    const allowed = new Set(pathsOf([...wanted, ...harmless]))
    return patternsFor(
      pathsOf(wanted),
      paths.filter((path) => !allowed.has(path)),
    )
  }
  const translations = translationsOf(
    chosen,
    edited.filter(({ path }) => path !== readmePath),
    readmePath,
  )
  const lists = chosen.filter((file) => !translations.includes(file))
  const list = named ? [...named] : await patternsOf(lists, [...translations, ...edited.filter(isYoung)])
  const listed = await pathsThatFit(pathsOf(edited), list)
  const [first, ...rest] = longestFirst(
    edited.filter((file) => listed.includes(file.path) && !translations.includes(file)),
  )
  if (!first?.samples.length) return undefined
  const patterns = {
    list: rest.length === 0 && first.path === readmePath ? [] : list,
    translations: await patternsOf(translations),
    generated: await patternsOf(generated),
  }
  return { files: [first, ...rest], translations, patterns }
}
