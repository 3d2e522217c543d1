// `activity.forges` holds for every rule that asks about a repository.
import * as z from 'zod'
import type { Facts } from '../model/facts.js'
import { DEFAULT_FORGES, FORGE_NAMES, type Forge } from '../model/forges.js'

export const forgesOption = z
  .array(z.enum(FORGE_NAMES))
  .min(1)
  .default([...DEFAULT_FORGES])
  .describe('Where repositories are looked up, for every rule. A link to any other forge is a plain site.')

/** `facts`, with the forges that these rules in force name. */
export function factsUnder(
  rules: readonly { rule: { id: string }; options: Record<string, unknown> }[],
  facts: Facts,
): Facts {
  const forges = rules.find(({ rule }) => rule.id === 'activity')?.options.forges as Forge[] | undefined
  return { ...facts, forges: forges ?? facts.forges }
}
