import * as z from 'zod'

const names = z.array(z.string().min(1))

export const mergeSettings = z.strictObject({
  title: z
    .string()
    .regex(
      /^(?:[^{}\n]|\{(?:name|number|section)\})+$/,
      'expected one line, with no placeholder but {name}, {number} and {section}',
    )
    .default('Add {name} (#{number})')
    .describe(
      'The title of a commit that only adds entries. It may hold `{name}`, `{number}` and `{section}`.',
    ),
  comment: z
    .string()
    .default('All checks passed. Thanks for the contribution!')
    .describe('Posted once, after the merge. Empty for none.'),
  repair: z
    .boolean()
    .default(false)
    .describe('Land a pull request mended where its only faults are mechanical.'),
  approval: z
    .enum(['off', 'optional', 'required'])
    .default('off')
    .describe('Whether a maintainer’s approval can land a pull request, and whether each needs one.'),
  'approve-label': z
    .string()
    .min(1)
    .default('accepted')
    .describe('A maintainer who puts this label on approves the commit that is then the head.'),
  'decline-comment': z
    .string()
    .trim()
    .min(1)
    .default('Thanks for taking the time to propose this. The maintainers have decided not to take it.')
    .describe('Posted once, when a pull request is declined.'),
  'decline-reasons': z
    .record(
      z.string().regex(/^[a-z][\w-]*$/i, 'expected one word, such as too-new'),
      z.string().trim().min(1),
    )
    .default({})
    .describe('Texts by name. `/decline too-new` posts the one named `too-new`.'),
  'auto-decline': z
    .boolean()
    .default(false)
    .describe('Close a pull request whose verdict is `close`, and say why.'),
  dispatch: names.default([]).describe('Workflow files to start after a merge, such as `build.yml`.'),
  'wait-for-checks-seconds': z
    .int()
    .min(0)
    .max(3600)
    .default(120)
    .describe('How long to wait for running CI.'),
  'ignore-checks': names.default([]).describe('Checks or workflows that may be red, running or unapproved.'),
  'require-checks': names.default([]).describe('Checks or workflows that must appear and pass.'),
  'hold-labels': names.default(['do-not-merge']).describe('Labels that keep a pull request for a person.'),
  'min-open-hours': z
    .number()
    .min(0)
    .default(0)
    .describe('How long people get to object before a merge. A push starts it again.'),
  'max-per-run': z
    .int()
    .min(1)
    .default(10)
    .describe('The most merges in one sweep, and the most declines by `auto-decline`.'),
  'sweep-max-age-days': z.int().min(1).default(30).describe('A sweep leaves older pull requests alone.'),
})

export type MergeSettings = z.output<typeof mergeSettings>
