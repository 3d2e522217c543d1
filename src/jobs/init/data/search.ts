// A folder -> the collections of data that are its list, if it is kept so.
import { isDataFile } from '../../../../rules/model/data-mapping.js'
import { findName, README_PATHS } from '../../../list/locate.js'
import { RunError } from '../../../run-error.js'
import type { Folder } from '../folder.js'
import { readPrograms, writerOf } from '../generated/programs.js'
import { sendsToReadme } from '../generated/told.js'
import { kindOfRepository } from '../is-list.js'
import { pathsThatFit } from '../markdown-list.js'
import { readGuides, textsIn } from '../texts.js'
import { isOutput, isTold, listAmong, overlapOf, type Signs } from './choose.js'
import { collectionsIn, type Collection } from './collections.js'
import { mayHoldList, parseFiles, withSiblings } from './data-files.js'

export interface DataHints {
  /** The paths and globs that the user has given. */
  named?: readonly string[]
  /** Files that a generator, a notice or the guide names. */
  sources: readonly string[]
  readme?: { path: string; urls: string[]; isGenerated: boolean }
  /** The links of a Markdown list, which is the list unless the data is clearly more so. */
  rival?: readonly string[] | undefined
}

export interface FoundData {
  /** The main one first. */
  collections: Collection[]
  /** The files that a program makes from them. */
  generated: string[]
}

/** The fewest entries that make a list, where the guide names the files and where it does not. */
const FEWEST = { program: { told: 30, untold: 300 }, other: { told: 3, untold: 20 } }
const COPIED = 0.8
const TIMES_LONGER = 5

async function signsIn(folder: Folder, { readme }: DataHints): Promise<Signs> {
  const readmes = README_PATHS.flatMap((path) => findName(folder.paths, path) ?? [])
  const guides = await readGuides(folder)
  const programs = await readPrograms(folder)
  return {
    told: [...guides, ...(await textsIn(folder, readmes))].map(({ text }) => text).join('\n'),
    isReadmeEdited: sendsToReadme(guides),
    isWritten: (path) => writerOf(programs, path) !== undefined,
    shown: readme?.isGenerated ? readme.urls : [],
  }
}

async function pathsToRead(
  folder: Folder,
  { named, sources }: DataHints,
  { told }: Signs,
): Promise<string[]> {
  if (named) return (await pathsThatFit(folder.paths, named)).filter(isDataFile)
  const isPointedAt = (path: string) =>
    !path.startsWith('.github/workflows/') &&
    (told.includes(path) || (path.startsWith('.') && sources.includes(path)))
  const likely = folder.committedPaths.filter(
    (path) => isDataFile(path) && (mayHoldList(path) || isPointedAt(path)),
  )
  // So much is read and no more, and a program's output may be large.
  return withSiblings(likely, folder.committedPaths).sort((a, b) => Number(isOutput(a)) - Number(isOutput(b)))
}

function isLongEnough(list: Collection, signs: Signs, folder: Folder): boolean {
  const fewest = FEWEST[kindOfRepository(folder.paths, undefined) === 'program' ? 'program' : 'other']
  return (
    overlapOf(signs.shown, list.urls) >= 0.5 ||
    list.urls.length >= (isTold(list, signs) ? fewest.told : fewest.untold)
  )
}

/** A README may be made by a program that is kept elsewhere, or show only a few of the entries. */
function outweighs(list: Collection, rival: readonly string[], signs: Signs): boolean {
  const [{ path } = { path: '' }, second] = list.files
  if (signs.isReadmeEdited || isOutput(path) || signs.isWritten(path)) return false
  const isCopied = overlapOf(rival, list.urls) >= COPIED
  return isTold(list, signs)
    ? isCopied || list.urls.length >= TIMES_LONGER * rival.length
    : isCopied && !!second
}

export async function searchData(folder: Folder, hints: DataHints): Promise<FoundData | undefined> {
  const { named, sources, readme, rival } = hints
  const signs = await signsIn(folder, hints)
  const { parsed, unparsed } = await parseFiles(folder, await pathsToRead(folder, hints, signs))
  const all = collectionsIn(parsed)
  const collections = listAmong(all, signs, named !== undefined)
  const [main] = collections
  if (rival && !(main && outweighs(main, rival, signs))) return undefined
  if (!main || !(named ?? isLongEnough(main, signs, folder))) {
    const broken = unparsed.find(
      ({ path }) => named ?? (mayHoldList(path) && (sources.includes(path) || signs.told.includes(path))),
    )
    if (broken && !rival)
      throw new RunError(`${broken.path} cannot be read, so nothing was written: ${broken.why}.`)
    return undefined
  }
  const copies = all
    .filter((other) => !collections.includes(other) && other.files.length === 1)
    .flatMap(({ files, urls }) => (overlapOf(urls, main.urls) >= 0.5 ? files : []))
    .flatMap(({ path }) => (signs.isWritten(path) ? path : []))
  const isReadmeMade =
    readme && (readme.isGenerated || (rival && overlapOf(main.urls, readme.urls) >= COPIED))
  return { collections, generated: [...(isReadmeMade ? [readme.path] : []), ...copies] }
}
