// The answer for a visit has its outcome as its code. What that means is for each rule to say.
import type { Meaning, Meanings } from './meaning.js'
import type { Trouble, Visit } from './visit.js'

export const visitMeanings = (meanings: Partial<Record<Visit['outcome'], Meaning<Trouble>>>) =>
  meanings as Meanings

/** A person can see a page that keeps programs out. */
export const keepsBotsOut = ({ code }: Trouble): boolean => code === 'bot-wall'
