// Layers of settings -> the policy in force.
import { RULES } from '../../rules/index.js'
import { headingKey } from '../../rules/model/heading.js'
import type { Rule } from '../../rules/model/rule.js'
import type { PresetName } from './presets.js'
import { settings, type Settings } from './schema.js'

type Options = Record<string, unknown>
type RuleSettings = Partial<Record<string, 'on' | 'off' | boolean | Options>>

/** One valid file, holding only the keys that it sets. */
export interface Layer extends Options {
  extends?: PresetName
  rules?: RuleSettings
  sections?: Record<string, { 'needs-person'?: boolean; rules?: RuleSettings }>
}

export interface RuleInForce {
  rule: Rule
  on: boolean
  options: Options
}

export interface Policy extends Settings {
  /** Every rule in ledger order, as it applies under these headings (outermost first) of this file. */
  rulesUnder(headings: readonly string[], file?: string): RuleInForce[]
}

export const isMapping = (value: unknown): value is Options =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Mappings merge key by key. Anything else, lists included, is replaced. */
function overlay(lower: Options, upper: Options): Options {
  const merged = { ...lower }
  for (const [key, value] of Object.entries(upper)) {
    const below = merged[key]
    merged[key] = isMapping(below) && isMapping(value) ? overlay(below, value) : value
  }
  return merged
}

function inForce(rule: Rule, stack: readonly (RuleSettings | undefined)[]): RuleInForce {
  let on = rule.enabled !== 'on request'
  let options: Options = {}
  for (const setting of stack.map((rules) => rules?.[rule.id])) {
    if (setting !== undefined) on = setting !== 'off' && setting !== false
    if (isMapping(setting)) options = overlay(options, setting)
  }
  return { rule, on, options: rule.options.parse(options) }
}

function sectionSettings(layer: Layer, heading: string): (RuleSettings | undefined)[] {
  return Object.entries(layer.sections ?? {})
    .filter(([name]) => headingKey(name) === headingKey(heading))
    .flatMap(([, { rules, 'needs-person': needsPerson }]) => [
      rules,
      needsPerson === undefined ? undefined : { section: { 'needs-person': needsPerson } },
    ])
}

/** Later layers win, and a section's settings win over the whole list's. */
export function policyOf(layers: readonly Layer[]): Policy {
  return {
    ...settings.parse(layers.reduce<Options>(overlay, {})),
    rulesUnder(headings) {
      const stack = [
        ...layers.map((layer) => layer.rules),
        ...headings.flatMap((heading) => layers.flatMap((layer) => sectionSettings(layer, heading))),
      ]
      return RULES.map((rule) => inForce(rule, stack))
    },
  }
}
