import { fail, pass, unknown, type Answer } from './answer.js'
import type { Visit } from './facts.js'
import { quote } from './phrases.js'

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
