// Where a name belongs among others that are mostly in order.
import { readingsOf, type NameReading } from './readings.js'

interface Ranked {
  index: number
  name: string
  previous: Ranked | undefined
}

/** The longest subsequence that is in order. What it leaves out is old disorder, which blocks nobody. */
function inOrder(names: readonly string[], compare: NameReading): Ranked[] {
  const tails: Ranked[] = []
  names.forEach((name, index) => {
    const length = tails.findLastIndex((tail) => compare(tail.name, name) <= 0) + 1
    tails[length] = { index, name, previous: tails[length - 1] }
  })
  const run: Ranked[] = []
  for (let item = tails.at(-1); item; item = item.previous) run.push(item)
  return run.reverse()
}

/** The name fits between its neighbours, or keeps as much of the list in order as any place could. */
export function isInPlace(name: string, above: readonly string[], below: readonly string[]): boolean {
  const [before = name, after = name] = [above.at(-1), below[0]]
  const fitsBetween = (compare: NameReading) => compare(before, name) <= 0 && compare(name, after) <= 0
  const keepsOrder = (compare: NameReading) => {
    const agreeing = [
      ...above.filter((other) => compare(other, name) <= 0),
      ...below.filter((other) => compare(other, name) >= 0),
    ]
    return inOrder(agreeing, compare).length === inOrder([...above, ...below], compare).length
  }
  const readings = readingsOf([before, name, after])
  return readings.some(fitsBetween) || readings.some(keepsOrder)
}

/** How many of `names` go above `name`, by the reading that they keep best. */
export function rankAmong(name: string, names: readonly string[]): number {
  const [best] = readingsOf([name, ...names])
    .map((compare) => {
      const run = inOrder(names, compare)
      return {
        kept: run.length,
        rank: run.find((other) => compare(other.name, name) > 0)?.index ?? names.length,
      }
    })
    .filter(({ rank }) => isInPlace(name, names.slice(0, rank), names.slice(rank)))
    .sort((a, b) => b.kept - a.kept)
  return best?.rank ?? names.length
}
