// A list that is kept as data -> the lines of policy that say how to read it.
import { dataFaultsOf } from '../../../../rules/format/data/check.js'
import { customsOf } from '../../../../rules/format/data/customs.js'
import type { DataMapping } from '../../../../rules/model/data-mapping.js'
import { quote } from '../../../../rules/model/phrases.js'
import { dataFormatOf } from '../../../list/data/format.js'
import { listIn } from '../../../list/documents.js'
import { differences } from '../departures.js'
import type { Folder } from '../folder.js'
import type { LearntList } from '../lessons.js'
import { learnOrder } from '../order.js'
import type { KnownEntry } from '../samples.js'
import { DEFAULT_SHAPE } from '../shape.js'
import { ranked } from '../tally.js'
import { block, setting } from '../yaml-lines.js'
import type { Collection } from './collections.js'
import { findCompanions, findSchema } from './extras.js'
import { learnDataShape, withDataAges } from './habits.js'
import { globsFor } from './patterns.js'
import { searchData, type DataHints } from './search.js'

export interface DataList extends LearntList {
  /** How many of the entries keep `format`. */
  accepted: number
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
  const { collections = [], generated = [] } = (await searchData(folder, hints)) ?? {}
  if (!collections[0]) return undefined
  const parts = await Promise.all(collections.map((collection) => partOf(collection, folder)))
  const listPaths = ranked(parts.flatMap((part) => part.entries.map(({ file }) => file))).map(
    ({ value }) => value,
  )
  const entries = withDataAges(
    parts.flatMap((part) => part.entries),
    await folder.changesTo(listPaths),
  )
  const shape = {
    ...DEFAULT_SHAPE,
    ...learnDataShape(entries, collections[0].mapping.description !== undefined),
  }
  const globs = hints.named ?? parts.flatMap((part) => part.globs)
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
