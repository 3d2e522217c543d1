// The files of a list -> globs that also fit the files still to come.
import { posix } from 'node:path'
import { pathTestOf } from '../../../policy/path-pattern.js'
import { groupsOf } from '../tally.js'

const FEWEST_FOR_GLOB = 2
/** A glob may take in this share of other files, such as a template or an entry without a link. */
const STRAY = 0.1

const literal = (folder: string) => folder.replace(/[*?[\]{}()!]/g, '?')

/** Over files that are equally deep, with `*` for each folder in which they differ. */
function globOver(paths: readonly string[]): string {
  const parts = paths.map((path) => path.split('/'))
  const [first = []] = parts
  const isShared = (at: number) => paths.length > 1 && parts.every((each) => each[at] === first[at])
  const folders = first
    .slice(0, -1)
    .map((folder, at) => (isShared(at) || paths.length === 1 ? literal(folder) : '*'))
  const isNameShared = isShared(first.length - 1)
  return [...folders, isNameShared ? (first.at(-1) ?? '') : `*${posix.extname(paths[0] ?? '')}`].join('/')
}

/** `all` are the repository's paths. */
export async function globsFor(wanted: readonly string[], all: readonly string[]): Promise<string[]> {
  const known = new Set(wanted)
  const isClean = async (glob: string) => {
    const fitting = all.filter(await pathTestOf(glob))
    return fitting.filter((path) => !known.has(path)).length <= STRAY * fitting.length
  }
  const cover = async (
    paths: readonly string[],
    splits: readonly ((path: string) => string)[],
  ): Promise<string[]> => {
    const glob = globOver(paths)
    // The root holds all kinds of files, and new ones may come.
    const isWorthIt = paths.length >= FEWEST_FOR_GLOB || wanted.length > 10
    if (isWorthIt && !glob.startsWith('*') && (await isClean(glob))) return [glob]
    const [split, ...finer] = splits
    if (!split) return [...paths]
    return (await Promise.all(groupsOf(paths, split).map((group) => cover(group, finer)))).flat()
  }
  const shapeOf = (path: string) => `${path.split('/').length} ${posix.extname(path)}`
  const splits = [(path: string) => path.replace(/\/.*/, ''), (path: string) => posix.dirname(path)]
  return (await Promise.all(groupsOf(wanted.toSorted(), shapeOf).map((group) => cover(group, splits)))).flat()
}
