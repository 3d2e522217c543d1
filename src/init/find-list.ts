// Which of a folder's files is the list.
import { posix } from 'node:path'
import { LIMITS } from '../list/limits.js'
import { decodeList, findName, README_PATHS } from '../list/locate.js'
import { RunError } from '../run-error.js'
import type { Folder } from './folder.js'
import { samplesOf, type Sample } from './samples.js'

export interface FoundList {
  path: string
  /** The action finds it with no `list` in the policy. */
  isDefault: boolean
  samples: Sample[]
}

/** A README with fewer entries may only introduce a list in another file, if that has several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 }
const ABOUT_THE_PROJECT =
  /^\.github\/|(?:^|\/)(?:change|history|contribut|code.of.conduct|licen[cs]e|security)[^/]*$/i

const readmeOf = ({ paths }: Folder) => README_PATHS.map((path) => findName(paths, path)).find(Boolean)

async function read(folder: Folder, path: string): Promise<FoundList> {
  const bytes = await folder.read(path)
  if (bytes.length > LIMITS.listBytes) {
    throw new RunError(`${path} is over the limit of ${LIMITS.listBytes} bytes. Split it, or give --list.`)
  }
  const text = decodeList(bytes)
  if (text === undefined || text.includes('\0')) {
    throw new RunError(`${path} is not UTF-8 text. Save it as UTF-8, and run again.`)
  }
  return { path, isDefault: path === readmeOf(folder), samples: samplesOf(text) }
}

function readNamed(folder: Folder, named: string): Promise<FoundList> {
  const path = findName(folder.paths, posix.normalize(named.replaceAll('\\', '/')))
  if (path) return read(folder, path)
  throw new RunError(`The list ${named} is not a file in that folder. Give --list its path from there.`)
}

async function search(folder: Folder): Promise<FoundList | undefined> {
  const readmePath = readmeOf(folder)
  const readme = readmePath === undefined ? undefined : await read(folder, readmePath)
  const inReadme = readme?.samples.length ?? 0
  if (inReadme >= INTRODUCTION.entries) return readme
  let longest: FoundList | undefined
  for (const path of folder.paths) {
    if (!/\.(?:md|markdown)$/i.test(path) || ABOUT_THE_PROJECT.test(path)) continue
    const other = await read(folder, path).catch(() => undefined)
    if (other && other.samples.length > (longest?.samples.length ?? INTRODUCTION.factor * inReadme))
      longest = other
  }
  return longest ?? readme
}

export async function findList(folder: Folder, named: string | undefined): Promise<FoundList> {
  const list = await (named === undefined ? search(folder) : readNamed(folder, named))
  if (!list)
    throw new RunError('That folder has no README.md. Name the list’s folder, or its file with --list.')
  if (list.samples.length > 0) return list
  throw new RunError(
    `${list.path} has no entries to learn from: list items or table rows with a link, under a heading. If the list is another file, give --list.`,
  )
}
