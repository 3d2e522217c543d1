// Data files -> the list that they hold.
import { dataFaultsOf } from '../../../../rules/format/data/check.js'
import { customsOf } from '../../../../rules/format/data/customs.js'
import { isDataFile, type DataMapping } from '../../../../rules/model/data-mapping.js'
import { quote } from '../../../../rules/model/phrases.js'
import { dataFormatOf } from '../../../list/data/format.js'
import { listIn } from '../../../list/documents.js'
import { findName, README_PATHS } from '../../../list/locate.js'
import { RunError } from '../../../run-error.js'
import { differences } from '../departures.js'
import type { Folder } from '../folder.js'
import { readPrograms, writerOf } from '../generated/programs.js'
import { kindOfRepository } from '../is-list.js'
import type { LearntList } from '../lessons.js'
import { pathsThatFit } from '../markdown-list.js'
import { learnOrder } from '../order.js'
import type { KnownEntry } from '../samples.js'
import { DEFAULT_SHAPE } from '../shape.js'
import { ranked } from '../tally.js'
import { readGuides, textsIn } from '../texts.js'
import { block, setting } from '../yaml-lines.js'
import { isTold, listAmong, overlapOf, type Signs } from './choose.js'
import { collectionsIn, type Collection } from './collections.js'
import { mayHoldList, parseFiles, withSiblings } from './data-files.js'
import { findCompanions, findSchema } from './extras.js'
import { learnDataShape, withDataAges } from './habits.js'
import { globsFor } from './patterns.js'

export interface DataList extends LearntList {
  /** How many of the entries keep `format`. */
  accepted: number
}

export interface DataHints {
  /** The paths and globs that the user has given. */
  named?: readonly string[]
  /** Files that a generator, a notice or the guide names. */
  sources: readonly string[]
  readme?: { path: string; urls: string[]; isGenerated: boolean }
}

/** The fewest entries that make a list, where the guide names the files and where it does not. */
const FEWEST = { program: [30, 300], other: [3, 20] }

async function signsIn(folder: Folder, { readme }: DataHints): Promise<Signs> {
  const readmes = README_PATHS.flatMap((path) => findName(folder.paths, path) ?? [])
  const texts = [...(await readGuides(folder)), ...(await textsIn(folder, readmes))]
  const programs = await readPrograms(folder)
  return {
    told: texts.map(({ text }) => text).join('\n'),
    isWritten: (path) => writerOf(programs, path) !== undefined,
    shown: readme?.isGenerated ? readme.urls : [],
  }
}

function isLongEnough(list: Collection, signs: Signs, folder: Folder): boolean {
  const [ifTold = 0, otherwise = 0] =
    FEWEST[kindOfRepository(folder.paths, undefined) === 'program' ? 'program' : 'other']
  return (
    overlapOf(signs.shown, list.urls) >= 0.5 || list.urls.length >= (isTold(list, signs) ? ifTold : otherwise)
  )
}

/** One mapping, and what the product reads with it. */
async function partOf(collection: Collection, folder: Folder) {
  const listed = []
  for (const { path, text, syntax } of collection.files)
    listed.push(listIn({ path, format: await dataFormatOf(syntax, collection.mapping) }, text).entries)
  const entries = listed.flat().flatMap((each) => {
    const entry = each.read()
    const group = `${each.file} ${collection.mapping.section?.includes('$parent') ? each.headings().join() : ''}`
    return entry?.url ? { entry, file: each.file, line: each.line, group } : []
  })
  const [schema, companions] = [await findSchema(folder, collection), await findCompanions(folder, entries)]
  const paths = collection.files.map(({ path }) => path)
  return {
    entries,
    customs: customsOf(listed.flat(), collection.mapping),
    mapping: {
      ...collection.mapping,
      ...(schema && { schema }),
      ...(companions.length > 0 && { companions }),
    },
    globs: await globsFor(paths, folder.committedPaths),
  }
}

const mappingLines = (mapping: DataMapping) =>
  block(
    'data',
    Object.entries(mapping).map(([key, value]) => setting(key, value)),
  )

function shownAmong(entries: readonly KnownEntry[]): string[] {
  const three = new Set([0, entries.length >> 1, entries.length - 1].flatMap((at) => entries[at] ?? []))
  const lines = [...three].flatMap(({ entry: { syntax }, file, line }) => [
    `  ${file}, line ${line}`,
    ...Object.entries(syntax.kind === 'data' ? { ...syntax.mapped, section: syntax.sections.join(', ') } : {})
      .filter(([, text]) => text)
      .map(([field, text]) => `    ${field}: ${quote(text.replace(/\s+/g, ' '))}`),
  ])
  return ['This is how it reads them. If a field is wrong, change `data` in the policy.', ...lines]
}

export async function learnDataList(folder: Folder, hints: DataHints): Promise<DataList | undefined> {
  const { named, sources, readme } = hints
  const likely = folder.committedPaths.filter(
    (path) => mayHoldList(path) || (isDataFile(path) && sources.includes(path) && path.startsWith('.')),
  )
  const paths = named
    ? (await pathsThatFit(folder.paths, named)).filter(isDataFile)
    : withSiblings(likely, folder.committedPaths)
  const { parsed, unparsed } = await parseFiles(folder, paths)
  const [collections, signs] = [collectionsIn(parsed), await signsIn(folder, hints)]
  const chosen = listAmong(collections, signs, named !== undefined)
  if (!chosen[0] || !(named ?? isLongEnough(chosen[0], signs, folder))) {
    const broken = unparsed.find(({ path }) => named ?? (sources.includes(path) || signs.told.includes(path)))
    if (broken) throw new RunError(`${broken.path} cannot be read, so nothing was written: ${broken.why}.`)
    return undefined
  }
  const parts = await Promise.all(chosen.map((collection) => partOf(collection, folder)))
  const listPaths = ranked(parts.flatMap((part) => part.entries.map(({ file }) => file))).map(
    ({ value }) => value,
  )
  const entries = withDataAges(
    parts.flatMap((part) => part.entries),
    await folder.changesTo(listPaths),
  )
  const shape = { ...DEFAULT_SHAPE, ...learnDataShape(entries, chosen[0].mapping.description !== undefined) }
  const copies = collections
    .filter(
      (other) =>
        other.files.length === 1 &&
        overlapOf(
          other.urls,
          entries.map(({ entry }) => entry.url),
        ) >= 0.5,
    )
    .flatMap(({ files }) => files.map(({ path }) => path))
  const generated = [
    ...(readme?.isGenerated ? [readme.path] : []),
    ...copies.filter((path) => !listPaths.includes(path) && signs.isWritten(path)),
  ]
  const globs = named ?? parts.flatMap((part) => part.globs)
  const keepsFormat = (part: (typeof parts)[number]) =>
    part.entries.filter(({ entry }) => dataFaultsOf(entry, part.customs, shape).length === 0)
  return {
    paths: listPaths,
    entries,
    head: [
      setting('list', globs.length === 1 ? globs[0] : globs),
      ...parts.slice(0, 1).flatMap(({ mapping }) => mappingLines(mapping)),
      ...(generated.length > 0
        ? [setting('generated', generated, 'made from the list, so a change to it is sent back')]
        : []),
    ],
    format: Object.entries(differences(shape, DEFAULT_SHAPE)).map(([key, value]) => setting(key, value)),
    files: parts
      .slice(1)
      .flatMap((part) => part.globs.flatMap((glob) => block(glob, mappingLines(part.mapping)))),
    order: listPaths.length * 2 < entries.length ? learnOrder(entries) : undefined,
    shown: shownAmong(entries),
    accepted: parts.flatMap(keepsFormat).length,
  }
}
