// The schema that a list keeps, and the files that come with its entries.
import { posix } from 'node:path'
import { isDataFile } from '../../../../rules/model/data-mapping.js'
import type { Entry } from '../../../../rules/model/entry.js'
import { loadSchema } from '../../../list/data/format.js'
import { fieldOf } from '../../../list/data/tree.js'
import { pathTestOf } from '../../../policy/path-pattern.js'
import { RunError } from '../../../run-error.js'
import type { Folder } from '../folder.js'
import { shareThat } from '../tally.js'
import type { Collection } from './collections.js'
import { sampleOf } from './columns.js'
import { parseFiles, type ParsedFile } from './data-files.js'
import { globsFor } from './patterns.js'

const MOST_SCHEMAS = 20
const MOST_FILES_TRIED = 50
/** Old entries may break a schema that came after them. */
const MOST_BROKEN = 0.1

/** It names the field of the link, and nearly all that is listed keeps it. */
async function isKept(file: ParsedFile, { mapping, files, urls }: Collection): Promise<boolean> {
  if (!['$schema', 'type', 'properties', 'items'].some((key) => fieldOf(file.root, key))) return false
  const schema = await loadSchema(file).catch((error: unknown) => {
    if (!(error instanceof RunError)) throw error
  })
  const keys = [mapping.url].flat().flatMap((field) => field.split(/[.{}]/))
  if (!schema || !keys.some((key) => schema.keys.has(key))) return false
  const perFile = urls.length / files.length
  const keeps = ({ root, text }: ParsedFile) => {
    const findings = schema.check(root, text.length)
    if ('unchecked' in findings) return false
    return findings.length <= MOST_BROKEN * perFile && findings.every(({ nodes }) => nodes.length > 1)
  }
  return shareThat(sampleOf(files, MOST_FILES_TRIED), keeps) >= 1 - MOST_BROKEN
}

export async function findSchema(folder: Folder, collection: Collection): Promise<string | undefined> {
  const paths = folder.committedPaths.filter((path) => isDataFile(path) && /schema/i.test(path))
  const { parsed } = await parseFiles(
    folder,
    paths.toSorted((a, b) => a.length - b.length).slice(0, MOST_SCHEMAS),
  )
  for (const file of parsed) if (await isKept(file, collection)) return file.path
  return undefined
}

const PICTURE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico)$/i
const FEWEST_COMPANIONS = 3

const stemOf = (text: string) =>
  posix
    .basename(text)
    .replace(PICTURE, '')
    .toLowerCase()
    .replace(/[-_.](?:icon|logo|screenshot)$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '')

/** Pictures that entries name, or that are named after an entry or its file. */
export async function findCompanions(
  { committedPaths }: Folder,
  entries: readonly { entry: Entry; file: string }[],
): Promise<string[]> {
  const stems = new Set(
    entries.flatMap(({ entry, file }) => [...entry.texts, posix.parse(file).name].map(stemOf)),
  )
  const pictures = committedPaths.filter((path) => PICTURE.test(path))
  const named = pictures.filter((path) => path.includes('/') && stems.has(stemOf(path)))
  if (named.length < Math.max(FEWEST_COMPANIONS, 0.05 * entries.length)) return []
  const folders = new Set(named.map((path) => posix.dirname(path)))
  const beside = pictures.filter((path) => folders.has(posix.dirname(path)))
  const globs = await globsFor(beside, committedPaths)
  const tests = await Promise.all(globs.map(pathTestOf))
  return globs.filter(
    (glob, at) => glob.includes('*') && named.filter((path) => tests[at]?.(path)).length >= FEWEST_COMPANIONS,
  )
}
