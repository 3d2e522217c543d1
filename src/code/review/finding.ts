import * as z from 'zod'

export const AUDITS = ['architecture', 'tests', 'defensive', 'bugs', 'cohesion', 'leftovers'] as const
export const SEVERITIES = ['critical', 'moderate', 'minor'] as const
export const CONFIDENCES = ['high', 'medium', 'low'] as const

export const finding = z.object({
  file: z.string(),
  /** In the new file. For removed code, the line that now follows it. */
  line: z.int(),
  /** The code that it is about. Lines move with a push; this finds the place again. */
  quote: z.string(),
  isOnRemovedCode: z.boolean(),
  dimension: z.enum([...AUDITS, 'adversarial', 'deletions']),
  severity: z.enum(SEVERITIES),
  confidence: z.enum(CONFIDENCES),
  /** A few words. Empty if the model gave none, and in what earlier releases stored. */
  title: z.string().default(''),
  /** This, `title` and `suggestion` are plain text with `code` spans, and may be a model's. Escape them. */
  message: z.string(),
  suggestion: z.string(),
  needsDecision: z.boolean(),
  /** It is about the whole change, and its line is only an example. */
  isOutOfScope: z.literal(true).optional(),
  /** An earlier review made it already. */
  isKnown: z.boolean(),
})

export type Finding = z.output<typeof finding>
export type Dimension = Finding['dimension']
export type Audit = Exclude<Dimension, 'deletions'>

export const isSerious = ({ severity }: Finding): boolean => severity !== 'minor'

export const asksForChange = (found: Finding): boolean => isSerious(found) && !found.needsDecision

export const holdsBack = (found: Finding): boolean => isSerious(found) || found.needsDecision

export const placeOf = ({ file, line }: Finding): string => `${file}:${line}`

/** A review keeps one finding a subject: each line, and the scope of the whole. */
export const subjectOf = (found: Finding): string => (found.isOutOfScope ? 'scope' : placeOf(found))

export const bySeverity = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)

export const inReadingOrder = (a: Finding, b: Finding): number =>
  bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line
