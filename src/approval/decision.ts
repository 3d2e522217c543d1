// A maintainer's yes or no to one commit. Every source makes this, and `carryOut` alone acts on it.
import * as z from 'zod'

const LONGEST_VALUE = 2000

const oneLine = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(LONGEST_VALUE, `is longer than ${LONGEST_VALUE} characters`)
  .regex(/^.*$/, 'has more than one line')

/** What a maintainer changes in the one entry that a pull request adds. The link is not among it. */
export const amendmentSchema = z
  .strictObject({ name: oneLine, description: oneLine, section: oneLine, file: oneLine })
  .partial()

export type Amendment = z.output<typeof amendmentSchema>

const SOURCES = {
  review: 'in a review',
  label: 'with a label',
  tick: 'on the dashboard',
  comment: 'in a comment',
  answer: 'in triage',
  'command-line': 'on the command line',
  inbox: 'in the inbox',
  policy: 'as `merge.auto-decline` says',
}

export type DecisionSource = keyof typeof SOURCES

export interface CommandPost {
  /** The pull request or the dashboard. */
  thread: number
  id: number
  at: Date
}

export interface Given {
  pull: number
  /** The commit that they were shown. */
  head: string
  by: string
  source: DecisionSource
  /** The comment that gave it, where that is a command. */
  command?: CommandPost | undefined
  /** When it was given, where a comment has kept it from the command line. */
  keptAt?: Date | undefined
}

export interface Approval extends Given {
  kind: 'approve'
  amendment?: Amendment | undefined
  /** Where it was given to a card: the `reasonKey` of each hold that the card gave. It lifts no other. */
  shown?: readonly string[] | undefined
}

export interface Decline extends Given {
  kind: 'decline'
  /** A name from `merge.decline-reasons`, or the maintainer's own Markdown. */
  reason?: string | undefined
  /** What the rules have against it, as plain text. It is posted where there is no `reason`. */
  cause?: string | undefined
}

export type Decision = Approval | Decline

export const howGiven = ({ source }: Pick<Decision, 'source'>): string => SOURCES[source]
