import { fail, pass, unknown, type Answer } from './answer.js'
import { defineMessages } from './evidence.js'
import { quote } from './phrases.js'

/** One redirect. `permanent` is 301 or 308, and never a page that sends its reader on. */
export interface Hop {
  to: string
  permanent: boolean
}

export interface Trouble {
  /** The status, such as `404`, or the kind of trouble, such as `timeout` or `for-sale`. */
  code: string
  /** For people alone. It follows the URL in a sentence. */
  reason: string
}

export type VisitOutcome =
  /** The `title` and `description` are the page's own words: a stranger's text, to be escaped where it is shown. */
  | { outcome: 'live'; finalUrl: string; title?: string; description?: string }
  /** It answers, but with no project: the page is for sale, shut down, an error or a host's default. */
  | ({ outcome: 'parked'; finalUrl: string } & Trouble)
  /** `gone` is 404 or 410, and nothing else. */
  | ({ outcome: 'dead'; cause: 'gone' | 'no-host' | 'other' } & Trouble)
  /** The site would not say. Waiting will not cure a `lasting` one, such as a wall against bots. */
  | ({ outcome: 'unclear'; lasting: boolean } & Trouble)

export type Visit = VisitOutcome & { redirects: Hop[] }

const troubleAt = ({ url, reason }: { url: string } & Trouble) => `${quote(url)} ${reason}`

const say = defineMessages({
  live: ({ url }: { url: string }) => `${quote(url)} answers`,
  parked: troubleAt,
  dead: troubleAt,
  unclear: troubleAt,
})

export function answerForVisit(url: string, visit: Visit): Answer {
  if (visit.outcome === 'live') return pass(say.live({ url }))
  const evidence = say[visit.outcome]({ url, code: visit.code, reason: visit.reason })
  return visit.outcome === 'unclear' ? unknown(evidence, visit) : fail('rework', evidence)
}
