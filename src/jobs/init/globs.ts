// Many paths -> a few patterns.
import { posix } from 'node:path'
import { pathTestOf } from '../../policy/path-pattern.js'

const FEWEST_FOR_GLOB = 3
const PLAIN = /^[\p{L}\p{N} ._/-]+$/u

/** The widest first. The root holds all kinds of files, so there a glob needs a start of a name. */
function globsOver(path: string): string[] {
  if (!PLAIN.test(path)) return []
  const { dir, name, ext } = posix.parse(path)
  const starts = [...name.matchAll(/[-_.]/g)].map(({ index }) => name.slice(0, index + 1))
  const [top = '', below] = dir.split('/')
  return [
    ...(below === undefined ? [] : [`${top}/**/*${ext}`]),
    ...(dir ? [`${dir}/*${ext}`] : []),
    ...starts.map((start) => posix.join(dir, `${start}*${ext}`)),
  ]
}

/** Patterns that fit every one of `wanted`, and none of `unwanted`. */
export async function patternsFor(wanted: readonly string[], unwanted: readonly string[]): Promise<string[]> {
  const patterns: string[] = []
  let left = wanted.toSorted()
  for (const glob of new Set(left.flatMap(globsOver))) {
    const fits = await pathTestOf(glob)
    if (left.filter(fits).length < FEWEST_FOR_GLOB || unwanted.some(fits)) continue
    patterns.push(glob)
    left = left.filter((path) => !fits(path))
  }
  return [...left, ...patterns]
}
