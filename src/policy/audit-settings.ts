import * as z from 'zod'
import { deniedHost } from '../../rules/links/deny.js'

const isUrl = (text: string) =>
  /^\S*\/\S*$/.test(text) && URL.canParse(text.includes('://') ? text : `https://${text}`)

const urlOrHost = z
  .string()
  .refine((text) => (isUrl(text) && !text.includes('*')) || deniedHost.safeParse(text).success, {
    error: 'must be a whole URL, or a bare host such as example.com, which covers every name below it',
  })

export const auditSettings = z.strictObject({
  'grace-days': z.int().min(0).default(7).describe('How long a link must fail before it counts as dead.'),
  ignore: z.array(urlOrHost).default([]).describe('URLs and hosts that the audit leaves alone.'),
  fix: z.boolean().default(false).describe('Keep one pull request that relinks and removes entries.'),
  remove: z
    .array(z.enum(['dead', 'archived', 'idle', 'parked']))
    .default(['dead'])
    .describe('The findings for which a fix removes the entry.'),
})
