import * as z from 'zod'

const command = z.string().trim()
const paths = z.array(z.string().min(1))
const A_DAY_IN_SECONDS = 86_400

const passedTo = (step: string) =>
  z
    .array(z.string().regex(/^[a-z_][\w-]*$/i, 'expected the name of a variable, not its value'))
    .default([])
    .describe(`Variables that ${step} gets, beside the ordinary ones (paths, locale, toolchains, proxies).`)

export const localSettings = z.strictObject({
  setup: command.default('').describe('Makes a fresh worktree ready, as `npm ci` does.'),
  checks: z
    .array(command.min(1))
    .default([])
    .describe(
      'What `triage --verify` runs on the merge result, and `finish` on a repair, in order: lint, types, tests.',
    ),
  repair: command
    .default('')
    .describe('Edits the worktree to mend a conflict, a review’s findings or red CI, for `finish`.'),
  recommit: command
    .default('')
    .describe('Reshapes the commits after a repair. Empty to fold the repair in as fixups.'),
  smoke: command.default('').describe('What `finish` runs before it pushes, if runtime files changed.'),
  'timeout-seconds': z
    .int()
    .min(1)
    .max(A_DAY_IN_SECONDS)
    .default(900)
    .describe('The time limit of each command.'),
  'pass-env': z
    .strictObject({
      setup: passedTo('`setup`'),
      checks: passedTo('`checks`'),
      repair: passedTo('`repair`'),
      recommit: passedTo('`recommit`'),
      smoke: passedTo('`smoke`'),
    })
    .prefault({}),
  'test-paths': paths
    .default(['test', 'tests', '__tests__', 'spec', '*.test.*', '*.spec.*', '*_test.*', 'test_*.py'])
    .describe('Globs or folders that hold tests. They are no runtime files.'),
  'doc-paths': paths
    .default(['docs', 'doc', '*.md', '*.rst', '*.adoc', 'LICENSE'])
    .describe('Globs or folders that hold docs. They are no runtime files.'),
})

export type LocalSettings = z.output<typeof localSettings>

export type StepName = keyof LocalSettings['pass-env']
