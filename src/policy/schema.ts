// What a policy file may say. The types, the JSON Schema and the reference all come from here.
import * as z from 'zod'
import { RULES } from '../../rules/index.js'
import { changeLimits } from '../../rules/model/allowance.js'
import { dataMapping } from '../../rules/model/data-mapping.js'
import type { Rule } from '../../rules/model/rule.js'
import { auditSettings } from './audit-settings.js'
import { localSettings } from './local-settings.js'
import { mergeSettings } from './merge-settings.js'
import { PRESET_NAMES } from './presets.js'
import { reviewSettings } from './review-settings.js'
import { triageSettings } from './triage-settings.js'

const path = z.string().min(1)

/** The groups of keys that are not about rules. */
export const settings = z.object({
  list: z
    .union([path, z.array(path).min(1)])
    .optional()
    .describe(
      'The list’s file, or several paths and globs. Default: the README of the root, `.github` or `docs`.',
    ),
  translations: z
    .array(path)
    .default([])
    .describe('Paths and globs of files that repeat the list in another language.'),
  generated: z
    .array(path)
    .default([])
    .describe('Paths and globs of files that a program makes from the list.'),
  data: dataMapping.optional().describe('How to read a list that is kept as YAML, JSON, TOML or CSV.'),
  changes: changeLimits.prefault({}),
  merge: mergeSettings.prefault({}),
  triage: triageSettings.prefault({}),
  audit: auditSettings.prefault({}),
  review: reviewSettings.prefault({}),
  local: localSettings.prefault({}),
})

export type Settings = z.output<typeof settings>

function ruleSetting(rule: Rule) {
  const switches = rule.enabled === 'always' ? (['on', true] as const) : (['on', 'off', true, false] as const)
  const setting = z.union([z.literal(switches), rule.options])
  return setting.optional().describe(`Requires ${rule.requires(rule.options.parse({}))}.`)
}

/** Built on demand, since a repository without a policy needs none of it. */
export function policyFileSchema() {
  const rules = z.strictObject(Object.fromEntries(RULES.map((rule) => [rule.id, ruleSetting(rule)])))
  const section = z.strictObject({
    'needs-person': z.boolean().optional().describe('A person decides on every entry of this section.'),
    rules: rules.optional(),
  })
  const sections = z
    .record(z.string(), section)
    .optional()
    .describe('What differs under a heading and its subheadings, by the text of the heading.')
  const file = z.strictObject({
    'needs-person': z.boolean().optional().describe('A person decides on every entry of these files.'),
    data: dataMapping.optional().describe('How to read these files, in place of the list’s `data`.'),
    rules: rules.optional(),
    sections,
  })
  return z.strictObject({
    extends: z.enum(PRESET_NAMES).default('default').describe('The preset that this file builds on.'),
    rules: rules.optional(),
    sections,
    files: z
      .record(path, file)
      .optional()
      .describe(
        'What differs in some files, by path or glob. The later wins, and a section wins over its file.',
      ),
    ...settings.shape,
  })
}
