import * as z from 'zod'
import { proofOf } from './link-fix/successor.js'
import { fail, pass, unknown, type Answer, type Answers } from './model/answer.js'
import { changedUrls, type Entry } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import { answersOf, Unavailable, type Facts } from './model/facts.js'
import { underAnyPolicy } from './model/hold-cause.js'
import { defineMeanings } from './model/meaning.js'
import { quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { keepsBotsOut, visitMeanings } from './model/visit-meanings.js'
import { answerForVisit } from './model/visit.js'

const say = defineMessages({
  unproven: ({ from, to }: { from: string; to: string }) =>
    `nothing proves that ${quote(to)} is what ${quote(from)} has become`,
  proofUnavailable: ({ reason }: { reason: string }) => reason,
})

async function prove(from: string, to: string, before: Entry, facts: Facts): Promise<Answer> {
  try {
    const proof = await proofOf(from, to, before, facts)
    return proof ? pass(proof) : fail('human', say.unproven({ from, to }))
  } catch (error) {
    // A maintainer's approval can stand in for the proof, but not for the new URL's answer.
    if (error instanceof Unavailable) return unknown(say.proofUnavailable({ reason: error.message }), error)
    throw error
  }
}

async function checkOne(from: string, to: string, before: Entry, facts: Facts): Promise<Answers> {
  const [proven, visit] = await Promise.all([prove(from, to, before, facts), facts.visit(to)])
  return visit.outcome === 'live' ? proven : [proven, answerForVisit(to, visit)]
}

export const linkFix = defineRule({
  id: 'link-fix',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () => 'each changed URL answers, and is proven to be the successor of the old one',
  on: {
    async relink({ before, after }, { facts }) {
      const checks = changedUrls(before.entry, after.entry).map(({ from, to }) =>
        answersOf(() => checkOne(from, to, before.entry, facts)),
      )
      return (await Promise.all(checks)).flat()
    },
  },
  vouchesFor: 'relink',
  meanings: {
    ...visitMeanings({ unclear: { approvable: keepsBotsOut } }),
    ...defineMeanings(say, {
      unproven: {
        approvable: true,
        cause: underAnyPolicy('A new link that is not proven to succeed the old one'),
      },
      proofUnavailable: { approvable: true },
    }),
  },
})
