// A mapping that finds nothing in a file, told with the paths that the file does have.
import { allOf, quote } from '../../../rules/model/phrases.js'
import type { DataFile } from './file.js'
import { slotsIn } from './slots.js'
import { pathsIn } from './values.js'

const MOST_ENTRIES_SHOWN = 50

export function misfitOf({ path, text, tree, records, rules: { mapping } }: DataFile): string | undefined {
  const nodesAt = (entries: string) => slotsIn(tree.root, text, entries, false).map(({ node }) => node)
  const tell = (key: 'entries' | 'name' | 'url', paths: string[]) =>
    `The policy’s \`data.${key}\`, ${allOf([mapping[key]].flat().map(quote))}, fits nothing in ${path}. ` +
    `Name what is there, or let \`listkeeper init\` find it: ${allOf(paths.map(quote)) || 'nothing'}.`
  const key = (['url', 'name'] as const).find(
    (field) => !records.some((each) => each.readings(field).length > 0),
  )
  if (!key) return undefined
  const entries = nodesAt(mapping.entries)
  const isWhole = mapping.entries === '.'
  if (entries.some(({ kind }) => !isWhole || kind === 'map'))
    return tell(key, pathsIn(entries.slice(0, MOST_ENTRIES_SHOWN)))
  const isEmptyYet = nodesAt(mapping.entries.replace(/(?:\[\]|\*)$/, '')).some(
    (node) => node.kind !== 'scalar' && node.members.length === 0,
  )
  return isEmptyYet ? undefined : tell('entries', pathsIn([tree.root]))
}
