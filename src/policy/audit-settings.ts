import * as z from 'zod'

export const auditSettings = z.strictObject({
  'grace-days': z.int().min(0).default(7).describe('How long a link must fail before it counts as dead.'),
  ignore: z.array(z.string().min(1)).default([]).describe('URLs and hosts that the audit leaves alone.'),
  fix: z.boolean().default(false).describe('Keep one pull request that relinks and removes entries.'),
  remove: z
    .array(z.enum(['dead', 'archived', 'idle', 'parked']))
    .default(['dead'])
    .describe('The findings for which a fix removes the entry.'),
})
