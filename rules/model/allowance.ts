import * as z from 'zod'

/** Past this many changes no rule looks at any of them, so that a pull request cannot run up requests. */
export const MOST_CHANGES = 50

const most = (fallback: number, what: string) =>
  z
    .int()
    .min(0)
    .max(MOST_CHANGES)
    .default(fallback)
    .describe(`The most ${what} that one pull request may hold and merge unattended.`)

export const changeLimits = z.strictObject({
  additions: most(1, 'new entries'),
  'link-fixes': most(0, 'proven link fixes'),
  removals: most(0, 'removals of dead projects'),
})

/** What the policy lets one pull request do. */
export interface Allowance extends z.output<typeof changeLimits> {
  /** A maintainer can say yes to more. */
  takesApproval: boolean
}

export const DEFAULT_ALLOWANCE: Allowance = {
  additions: 1,
  'link-fixes': 0,
  removals: 0,
  takesApproval: false,
}
