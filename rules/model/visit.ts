import { fail, pass, unknown, type Answer } from './answer.js'
import { quote } from './phrases.js'

export type Visit =
  | { outcome: 'live'; finalUrl: string }
  | { outcome: 'dead'; reason: string }
  /** The site would not say. A `lasting` one keeps bots out. */
  | { outcome: 'unclear'; reason: string; lasting: boolean }

export function answerForVisit(url: string, visit: Visit): Answer {
  switch (visit.outcome) {
    case 'live':
      return pass(`${quote(url)} answers`)
    case 'dead':
      return fail('rework', `${quote(url)} ${visit.reason}`)
    case 'unclear':
      return unknown(`${quote(url)} ${visit.reason}`, { lasting: visit.lasting })
  }
}
