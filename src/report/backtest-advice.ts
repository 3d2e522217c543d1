// What would let in more of what the maintainers took, in the words that the text and the page share.
import { count } from '../../rules/model/phrases.js'

interface Held {
  /** A policy key such as `format.badges`, or else a rule and the code of its answer. */
  cause: string
  title: string
  /** The pull requests that were taken, and that this holds. */
  held: number[]
  /** Those that were not taken, and that it holds too. */
  heldNotTaken: number[]
}

export interface AdvisedLine extends Held {
  remedy: 'line'
  line: string
  /** Those that merge when they are judged again, with this line as the only change to the policy. */
  letsIn: Record<'taken' | 'notTaken' | 'open', number[]>
}

export type PolicyAdvice = AdvisedLine | (Held & { remedy: keyof typeof WITHOUT_LINE })

const WITHOUT_LINE = {
  several: 'A line for these would let in nothing by itself, since more holds the same pull requests',
  check: 'These need the author or a person. No option covers them, and the check is worth keeping',
  none: 'No policy would merge these unattended',
}

export const HOW_TO_USE_LINES =
  'Each line is counted alone, by judging again under it. Where the policy has one of its keys already, set the value there.'

export const linesIn = (advice: readonly PolicyAdvice[]): AdvisedLine[] =>
  advice.filter((each) => each.remedy === 'line')

export const groupsWithoutLine = (advice: readonly PolicyAdvice[]): { heading: string; causes: Held[] }[] =>
  Object.entries(WITHOUT_LINE)
    .map(([remedy, heading]) => ({ heading, causes: advice.filter((each) => each.remedy === remedy) }))
    .filter(({ causes }) => causes.length > 0)

export function adviceOpening(advice: readonly PolicyAdvice[]): string {
  const { size } = new Set(advice.flatMap(({ held }) => held))
  if (size === 0) return 'Nothing that was taken would be held.'
  const verb = size === 1 ? 'was' : 'were'
  return `${count(size, 'pull request')} that ${verb} taken would be held. One may have several causes.`
}

/** Both sides of a cause that no line would lift. */
export const heldOf = ({ held, heldNotTaken }: Held): string =>
  `holds ${held.length} taken and ${heldNotTaken.length} not taken`

export const effectOf = ({ letsIn: { taken, notTaken, open } }: AdvisedLine): string =>
  `would let in ${taken.length} taken and ${notTaken.length} not taken${open.length > 0 ? `, and ${open.length} still open` : ''}`
