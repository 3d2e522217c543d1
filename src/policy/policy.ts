// Layers of settings -> the policy in force.
import { RULES } from '../../rules/index.js'
import type { DataMapping } from '../../rules/model/data-mapping.js'
import type { Rule } from '../../rules/model/rule.js'
import type { PathTest } from './path-pattern.js'
import type { PresetName } from './presets.js'
import { settings, type Settings } from './schema.js'
import { scopesOf, scopesOver, type RuleSettings, type Scope, type ScopedSettings } from './scopes.js'

type Options = Record<string, unknown>

/** One valid file, holding only the keys that it sets. */
export interface Layer extends Options, ScopedSettings {
  extends?: PresetName
}

export interface RuleInForce {
  rule: Rule
  on: boolean
  options: Options
}

export interface Policy extends Settings {
  /** What its own file sets, as opposed to a preset. */
  ownScopes: readonly Scope[]
  /** Every rule in ledger order, as it applies under these headings (outermost first) of this file. */
  rulesUnder(headings: readonly string[], file?: string): RuleInForce[]
  /** How to read this file, if it is data: by its own `data` under `files`, or else by the list's. */
  mappingOf(file: string): DataMapping | undefined
}

export const isMapping = (value: unknown): value is Options =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Mappings merge key by key. Anything else, lists included, is replaced. */
export function overlay(lower: Options, upper: Options): Options {
  const merged = { ...lower }
  for (const [key, value] of Object.entries(upper)) {
    const below = merged[key]
    merged[key] = isMapping(below) && isMapping(value) ? overlay(below, value) : value
  }
  return merged
}

function inForce(rule: Rule, stack: readonly RuleSettings[]): RuleInForce {
  let on = rule.enabled !== 'on request'
  let options: Options = {}
  for (const setting of stack.map((rules) => rules[rule.id])) {
    if (setting !== undefined) on = setting !== 'off' && setting !== false
    if (isMapping(setting)) options = overlay(options, setting)
  }
  return { rule, on, options: rule.options.parse(options) }
}

export function rulesIn(scopes: readonly Scope[]): RuleInForce[] {
  const stack = scopes.flatMap((scope) => scope.settings)
  return RULES.map((rule) => inForce(rule, stack))
}

/** Later layers win, and the last is the policy's own file. `globs` has a test for each glob under `files`. */
export function policyOf(layers: readonly Layer[], globs: ReadonlyMap<string, PathTest> = new Map()): Policy {
  const byLayer = layers.map((layer) => scopesOf(layer, globs))
  const scopes = byLayer.flat()
  return {
    ...settings.parse(layers.reduce<Options>(overlay, {})),
    ownScopes: byLayer.at(-1) ?? [],
    rulesUnder: (headings, file) => rulesIn(scopesOver(scopes, headings, file)),
    mappingOf: (file) => scopesOver(scopes, [], file).findLast(({ data }) => data)?.data,
  }
}
