import * as z from 'zod'
import { defineRule } from './model/rule.js'
import { answerForVisit } from './model/visit.js'

export const reachability = defineRule({
  id: 'reachability',
  enabled: 'by default',
  options: z.strictObject({}),
  requires: () =>
    'the primary URL is public, and ends in a 2xx answer that is no parked, shut-down or error page',
  newLine: async ({ entry }, { facts }) => answerForVisit(entry.url, await facts.visit(entry.url)),
})
