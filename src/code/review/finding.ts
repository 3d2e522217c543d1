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

export type ReviewFinding = z.output<typeof finding>
export type Dimension = ReviewFinding['dimension']
export type ReviewAudit = Exclude<Dimension, 'deletions'>

export const isSerious = ({ severity }: ReviewFinding): boolean => severity !== 'minor'

export const asksForChange = (found: ReviewFinding): boolean => isSerious(found) && !found.needsDecision

export const holdsBack = (found: ReviewFinding): boolean => isSerious(found) || found.needsDecision

export const placeOf = ({ file, line }: ReviewFinding): string => `${file}:${line}`

/** A review keeps one finding a subject: each line, and the scope of the whole. */
export const matterOf = (found: ReviewFinding): string => (found.isOutOfScope ? 'scope' : placeOf(found))

export const bySeverity = (a: ReviewFinding, b: ReviewFinding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)

export const inReadingOrder = (a: ReviewFinding, b: ReviewFinding): number =>
  bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line
