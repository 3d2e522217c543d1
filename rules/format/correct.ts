// Mends mechanical faults by trial: an edit is kept only if the line then has fewer faults.
import type { MarkdownLine } from '../model/entry.js'
import { identityOf } from '../model/identity.js'
import { faultsOf, type Position } from './faults.js'
import { REPAIRS } from './repairs.js'
import type { Shape } from './shape.js'

const MOST_ROUNDS = 8

/** A period can turn a link behind the description into one inside it, which hides a fault and mends none. */
const linksOf = ({ url, links }: MarkdownLine) =>
  JSON.stringify([url, links.map((link) => [identityOf(link.url).page, link.isOwn])])

/** The entry's line with its faults mended, or `undefined` unless every one of them could be. */
export function correct(
  entry: MarkdownLine,
  shape: Shape,
  position: Position,
  readLine: (line: string) => MarkdownLine | undefined,
): string | undefined {
  if (entry.source.length > 2 * shape['max-length']) return undefined
  const links = linksOf(entry)
  const tryOut = (line: string) => {
    const candidate = readLine(line)
    if (!candidate || linksOf(candidate) !== links) return undefined
    const { depth, indent, columns } = position
    const faults = faultsOf(candidate, shape, { depth: /^\s/.test(line) ? depth : 0, indent, columns }).length
    return { candidate, faults }
  }
  let best = tryOut(entry.source.trimEnd())
  for (let round = 0; best && round < MOST_ROUNDS; round++) {
    const { candidate, faults } = best
    if (faults === 0) return candidate.source === entry.source ? undefined : candidate.source
    best = REPAIRS[shape.layout]
      .flatMap((repair) => repair(candidate, shape))
      .map(tryOut)
      .find((tried) => tried && tried.faults < faults)
  }
  return undefined
}
