import * as z from 'zod'

const paths = z.array(z.string().min(1))

const STANDARDS = [
  'AGENTS.md',
  'CLAUDE.md',
  'CONTRIBUTING.md',
  '.github/CONTRIBUTING.md',
  'docs/CONTRIBUTING.md',
  '.github/copilot-instructions.md',
  'ARCHITECTURE.md',
  'CODING_STANDARDS.md',
  'CONVENTIONS.md',
  'STYLE.md',
  'STYLEGUIDE.md',
]

export const reviewSettings = z.strictObject({
  deep: z.boolean().default(false).describe('Add an adversarial read of the whole changed files.'),
  reviewer: z
    .string()
    .regex(/^(?:@?[a-z\d][\w-]*(?:\/[\w.-]+)?)?$/i, 'expected a login, or a team as org/name')
    .default('')
    .describe('The login or `org/team` to mention when a person must decide. Empty for the token’s user.'),
  paths: paths.default([]).describe('Globs or folders that the model reads. Empty for every changed file.'),
  'ignore-paths': paths.default([]).describe('Globs or folders to skip as generated, beside the usual ones.'),
  'max-files': z
    .int()
    .min(1)
    .default(50)
    .describe('Above this many files, no model is asked without consent.'),
  'max-lines': z.int().min(1).default(5000).describe('The same, for added and removed lines.'),
  'allow-large': z
    .boolean()
    .default(false)
    .describe('Go on above `max-files` and `max-lines` without asking.'),
  standards: paths
    .default(STANDARDS)
    .describe('Files on the default branch that say how code is written here. Missing ones are passed over.'),
  'context-tokens': z
    .int()
    .min(2000)
    .default(32_000)
    .describe('The size of the model’s context. The diff is split to fit it.'),
  'reply-tokens': z
    .int()
    .min(100)
    .default(4000)
    .describe('The most tokens in one reply. At most a quarter of the context is used for it.'),
  'max-calls': z.int().min(1).default(120).describe('The most model calls in one review, retries included.'),
  'max-tokens': z.int().min(1).default(1_000_000).describe('The most tokens, in and out, in one review.'),
})

export type ReviewSettings = z.output<typeof reviewSettings>
