// The parts of a policy that set rules: for the whole list, for some files, or under a heading.
import type { DataMapping } from '../../rules/model/data-mapping.js'
import { headingKey } from '../../rules/model/heading.js'
import { isPath, type PathTest } from './path-pattern.js'

export type RuleSettings = Partial<Record<string, 'on' | 'off' | boolean | Record<string, unknown>>>

interface Settings {
  'needs-person'?: boolean
  rules?: RuleSettings
}

interface WithSections extends Settings {
  data?: DataMapping
  sections?: Record<string, Settings>
}

export interface ScopedSettings extends WithSections {
  files?: Record<string, WithSections>
}

export interface Scope {
  /** Where it stands in the policy, such as `sections`, `Books`. */
  keys: string[]
  files?: { pattern: string; fit: PathTest }
  heading?: { text: string; key: string }
  data?: DataMapping | undefined
  /** The later ones win. */
  settings: RuleSettings[]
}

function settingsOf({ rules = {}, 'needs-person': needsPerson }: Settings): RuleSettings[] {
  return needsPerson === undefined ? [rules] : [rules, { section: { 'needs-person': needsPerson } }]
}

function withSections(given: WithSections, place: Pick<Scope, 'keys' | 'files'>): Scope[] {
  const sections = Object.entries(given.sections ?? {}).map(([text, section]) => ({
    ...place,
    keys: [...place.keys, 'sections', text],
    heading: { text, key: headingKey(text) },
    settings: settingsOf(section),
  }))
  return [{ ...place, data: given.data, settings: settingsOf(given) }, ...sections]
}

/** `globs` has a test for each pattern that is no plain path. */
export function scopesOf(layer: ScopedSettings, globs: ReadonlyMap<string, PathTest>): Scope[] {
  const ofFiles = Object.entries(layer.files ?? {}).flatMap(([pattern, given]) =>
    withSections(given, {
      keys: ['files', pattern],
      files: { pattern, fit: globs.get(pattern) ?? isPath(pattern) },
    }),
  )
  return [...withSections(layer, { keys: [] }), ...ofFiles]
}

/** The narrowest last: the whole list, then the file, then each heading from the outermost in. */
export function scopesOver(scopes: readonly Scope[], headings: readonly string[], file?: string): Scope[] {
  const inFile = scopes.filter(({ files }) => !files || (file !== undefined && files.fit(file)))
  const keys = inFile.some(({ heading }) => heading) ? headings.map(headingKey) : []
  return [undefined, ...keys].flatMap((key) => inFile.filter(({ heading }) => heading?.key === key))
}
