import type * as z from 'zod'
import type { Allowance } from './allowance.js'
import type { Answer, Answers } from './answer.js'
import type { Change, ChangeKind, ChangeOf, PlacedEntry } from './change.js'
import type { Evidence } from './evidence.js'
import type { Facts } from './facts.js'
import type { Meaningful } from './meaning.js'
import type { Submission } from './submission.js'

export interface Context<Options> {
  submission: Submission
  /** As they stand for the section and the file of the change in hand. */
  options: Options
  allowance: Allowance
  /** The ids of the rules that are on for it. */
  rulesOn: readonly string[]
  facts: Facts
}

export type Check<Subject, Options> = (
  subject: Subject,
  context: Context<Options>,
) => Answers | Promise<Answers>

type ChangeChecks<Options> = { [Kind in ChangeKind]?: Check<ChangeOf<Kind>, Options> }

export interface Rule<
  Id extends string = string,
  Schema extends z.ZodObject = z.ZodObject,
> extends Meaningful {
  /** Shared by the rule's file, its test, its policy key and its ledger row. */
  id: Id
  /** `always` cannot be turned off. */
  enabled: 'always' | 'by default' | 'on request'
  /** A strict object, in which every key has a default and a description. */
  options: Schema
  /** Why these options, each valid alone, cannot hold together. */
  conflict?(options: z.output<Schema>): string | undefined
  /** What the rule asks for under these options, as the ledger and the reference state it. */
  requires(options: z.output<Schema>, allowance?: Allowance, submission?: Submission): string
  /** Checks the pull request as a whole. */
  submission?(submission: Submission, context: Context<z.output<Schema>>): Answers | Promise<Answers>
  /** Checks each line that is added, relinked or edited. A fault that the old line had too does not count. */
  newLine?(line: PlacedEntry, context: Context<z.output<Schema>>): Answers | Promise<Answers>
  /** Checks each change of these kinds, in place of `newLine`. */
  on?: ChangeChecks<z.output<Schema>>
  /** Checks each line that repeats a new entry in a translation. */
  translated?(line: PlacedEntry, context: Context<z.output<Schema>>): Answers | Promise<Answers>
  /** Its `pass` is what lets a change of this kind merge. A change that no rule vouches for is held. */
  vouchesFor?: ChangeKind
  /** Holds, in this rule's row, a change that no rule has vouched for or held. */
  ifUnvouched?(change: Change): Answer
  /** Holds, in this rule's row, where the policy keeps for a person a section or file that the list lacks. */
  ifScopeIsLost?(warning: Evidence): Answer
  /** Whether another rule's answer only repeats one of this rule's `faults`, and is left out. */
  isEcho?(answer: Answer, faults: readonly Answer[]): boolean
  /** Its sentences name their entry, so none needs the name put before it. */
  namesEntries?: true
}

/** Forgets the type of the options, which the policy parses by the rule's own schema. */
export const defineRule = <const Id extends string, Schema extends z.ZodObject>(rule: Rule<Id, Schema>) =>
  rule as unknown as Omit<Rule<Id>, 'options'> & { options: Schema }
