// Data files -> the collections of linked entries in them. One of those may be the list.
import { posix } from 'node:path'
import type { DataMapping } from '../../../../rules/model/data-mapping.js'
import { keyText } from '../../../list/data/tree.js'
import { groupsOf, ranked, shareThat } from '../tally.js'
import { columnsOf, sampleOf } from './columns.js'
import type { ParsedFile } from './data-files.js'
import { layoutsOf, type Layout, type Specimen } from './layouts.js'
import { learnLinks } from './links.js'
import { learnMapping, nameColumnOf } from './mapping.js'

export interface Collection {
  mapping: DataMapping
  files: ParsedFile[]
  /** One for each entry that has a link. */
  urls: string[]
}

interface Weighed {
  layout: Layout
  /** About how many entries have a link and a name of their own. */
  size: number
  /** The entries have their link in a field of their own, as opposed to in a list. */
  hasOwnLink: boolean
}

function weigh(layout: Layout): Weighed {
  const specimens = sampleOf(layout.specimens, 200)
  const columns = columnsOf(specimens)
  const { urls, isInList } = learnLinks(specimens, columns)
  const linked = shareThat(urls, Boolean)
  // Items that are all called "Website" or "Source" are the links of an entry, and not entries.
  const variety = nameColumnOf({ ...layout, specimens }, columns)?.variety ?? 0.7
  const size = linked < 0.3 ? 0 : layout.specimens.length * linked * Math.min(1, variety / 0.8)
  return { layout, size, hasOwnLink: size > 0 && linked >= 0.6 && !isInList }
}

const wildcardsIn = ({ layout }: Weighed) => layout.entries.split('*').length

/** An entry may have a list of examples or of sources, each with a link. A category has many more. */
function bestLayoutOf(files: readonly ParsedFile[]): Layout | undefined {
  const all = layoutsOf(files).map(weigh)
  const isPartOfEntry = ({ layout, size }: Weighed) =>
    all.some(
      (other) =>
        layout.outer.includes(other.layout) && other.hasOwnLink && other.size >= 3 && size < 4 * other.size,
    )
  const possible = all.filter((each) => each.size > 0 && !isPartOfEntry(each))
  const most = Math.max(...possible.map(({ size }) => size))
  // A wildcard also takes in the sponsors beside the projects.
  return possible
    .filter(({ size }) => size >= 0.9 * most)
    .sort((a, b) => wildcardsIn(a) - wildcardsIn(b) || b.size - a.size)[0]?.layout
}

const keysOf = ({ node }: Specimen) => (node.kind === 'map' ? node.members.map(keyText) : [])

/** The files whose entries have a link, and most of the fields that the others have. */
function alikeAmong(specimens: readonly Specimen[], urls: readonly (string | undefined)[]): Set<string> {
  const linked = specimens.filter((_specimen, at) => urls[at])
  const usual = ranked(linked.flatMap(keysOf)).flatMap(({ value, times }) =>
    times >= 0.7 * linked.length ? value : [],
  )
  const isAlike = (specimen: Specimen) =>
    usual.length === 0 || shareThat(usual, (key) => keysOf(specimen).includes(key)) > 0.5
  const [alike, byFile] = [new Set(linked.filter(isAlike)), groupsOf(specimens, ({ file }) => file)]
  return new Set(
    byFile.flatMap((own) => (shareThat(own, (each) => alike.has(each)) >= 0.3 ? own[0].file : [])),
  )
}

export function collectionIn(files: readonly ParsedFile[]): Collection | undefined {
  const found = bestLayoutOf(files)
  if (!found) return undefined
  const paths = alikeAmong(found.specimens, learnLinks(found.specimens, columnsOf(found.specimens)).urls)
  const layout = { ...found, specimens: found.specimens.filter(({ file }) => paths.has(file)) }
  const columns = columnsOf(layout.specimens)
  const links = learnLinks(layout.specimens, columns)
  if (links.url.length === 0) return undefined
  return {
    mapping: learnMapping(layout, columns, links),
    files: files.filter(({ path }) => paths.has(path)),
    urls: links.urls.filter((url) => url !== undefined),
  }
}

const MOST_PER_FAMILY = 4

/** Files of one format under one top folder are looked at together, and then what is left of them. */
export function collectionsIn(files: readonly ParsedFile[]): Collection[] {
  const familyOf = ({ path }: ParsedFile) =>
    `${/^[^/]*\//.exec(path)?.[0] ?? ''} ${posix.extname(path).toLowerCase().replace('yaml', 'yml')}`
  return groupsOf(files, familyOf).flatMap((family) => {
    const found: Collection[] = []
    let left: ParsedFile[] = family
    while (found.length < MOST_PER_FAMILY) {
      const next = collectionIn(left)
      if (!next) break
      found.push(next)
      const taken = new Set(next.files)
      left = left.filter((file) => !taken.has(file))
    }
    return found
  })
}
