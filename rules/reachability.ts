import * as z from 'zod'
import { advise } from './model/advice.js'
import { defineRule } from './model/rule.js'
import { keepsBotsOut, visitMeanings } from './model/visit-meanings.js'
import { answerForVisit } from './model/visit.js'

const VISIT_IT = advise.later('its site could not be checked, so visit it first')

export const reachability = defineRule({
  id: 'reachability',
  enabled: 'by default',
  options: z.strictObject({}),
  requires: () =>
    'the primary URL is public, and ends in a 2xx answer that is no parked, shut-down or error page',
  newLine: async ({ entry }, { facts }) => answerForVisit(entry.url, await facts.visit(entry.url)),
  meanings: visitMeanings({
    unclear: {
      approvable: keepsBotsOut,
      advice: (_data, around) =>
        around.hasPassed('activity')
          ? advise.merge('its repository is alive, though its site could not be checked')
          : VISIT_IT,
    },
  }),
  otherwise: { advice: VISIT_IT, cause: { title: 'A link that does not answer' } },
})
