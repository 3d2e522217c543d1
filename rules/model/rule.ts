import type * as z from 'zod'
import { skipped, type Answers } from './answer.js'
import type { Facts } from './facts.js'
import { additionOf, type Addition, type Submission } from './submission.js'

export interface Context<Options> {
  submission: Submission
  options: Options
  facts: Facts
}

export interface Rule<Id extends string = string, Schema extends z.ZodObject = z.ZodObject> {
  /** Shared by the rule's file, its test, its policy key and its ledger row. */
  id: Id
  /** `always` cannot be turned off. */
  enabled: 'always' | 'by default' | 'on request'
  /** A strict object, in which every key has a default and a description. */
  options: Schema
  /** Why these options, each valid alone, cannot hold together. */
  conflict?(options: z.output<Schema>): string | undefined
  /** What the rule asks for under these options, as the ledger and the reference state it. */
  requires(options: z.output<Schema>): string
  check(context: Context<z.output<Schema>>): Answers | Promise<Answers>
}

export const defineRule = <const Id extends string, Schema extends z.ZodObject>(rule: Rule<Id, Schema>) =>
  rule

/** A check of the new entry. Where there is no single one it is skipped, and `single-entry` or `files` holds. */
export const ofEntry =
  <Options>(check: (addition: Addition, context: Context<Options>) => Answers | Promise<Answers>) =>
  (context: Context<Options>) => {
    const addition = additionOf(context.submission)
    return addition ? check(addition, context) : skipped('there is no single new entry to judge')
  }
