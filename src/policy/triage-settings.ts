import * as z from 'zod'

const names = z.array(z.string().min(1))

export const triageSettings = z.strictObject({
  'skip-authors': names.default([]).describe('A pass leaves out the pull requests of these accounts.'),
  'skip-labels': names.default([]).describe('A pass leaves out pull requests with one of these labels.'),
  'skip-branches': names
    .default([])
    .describe(
      'A pass leaves out pull requests from these branches. `*` stands for any text, as in `release/*`.',
    ),
  bots: names
    .default(['dependabot[bot]', 'renovate[bot]'])
    .describe(
      'The accounts of Dependabot and Renovate, whose pull requests are judged by their version bumps.',
    ),
  'update-branches': z
    .boolean()
    .default(false)
    .describe('Update one maintainer’s branch a pass, where it needs it. This takes `contents: write`.'),
  'max-posts': z.int().min(0).default(20).describe('The most posts in one pass. The rest wait for the next.'),
  'abandoned-days': z
    .int()
    .min(0)
    .default(0)
    .describe(
      'Recommend closing a pull request whose author has neither pushed nor replied for this long after a request. 0 is never.',
    ),
  dashboard: z
    .boolean()
    .default(false)
    .describe('Keep one issue that shows what awaits the maintainer, with boxes to merge or decline.'),
  'spin-offs': z
    .boolean()
    .default(false)
    .describe('File issues for follow-ups that should not block a pull request. This takes `issues: write`.'),
  'max-spin-offs': z.int().min(0).default(3).describe('The most issues filed in one pass.'),
})

export type TriageSettings = z.output<typeof triageSettings>
