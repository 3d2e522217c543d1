// Which of a rule's checks is for a change.
import { skipped, type Answer, type Answers } from '../../rules/model/answer.js'
import type { Change } from '../../rules/model/change.js'
import { defineMessages, gistOf } from '../../rules/model/evidence.js'
import { answersOf } from '../../rules/model/facts.js'
import type { Check, Context, Rule } from '../../rules/model/rule.js'

type Options = Record<string, unknown>

/** A check that has its subject already. */
export type ReadyCheck = (context: Context<Options>) => Answers | Promise<Answers>

const say = defineMessages({
  asBefore: ({ reason }: { reason: string }) => `${reason}, as before`,
})

const faultOf = (answer: Answer) => (answer.status === 'fail' ? JSON.stringify(gistOf(answer)) : undefined)

async function withoutOldFaults(before: ReadyCheck, after: ReadyCheck, context: Context<Options>) {
  const answers = await answersOf(() => after(context))
  if (!answers.some(faultOf)) return answers
  const old = (await answersOf(() => before(context))).flatMap((answer) => faultOf(answer) ?? [])
  return answers.map((answer) => {
    // Each old fault excuses one, so that a second of its kind is new.
    const at = old.indexOf(faultOf(answer) ?? '')
    return at >= 0 && old.splice(at, 1).length > 0 ? skipped(say.asBefore({ reason: answer.saw })) : answer
  })
}

export function checkOfChange(rule: Rule, change: Change): ReadyCheck | undefined {
  const check = rule.on?.[change.kind] as Check<Change, Options> | undefined
  if (check) return (context) => check(change, context)
  if (!rule.newLine || change.kind === 'remove' || change.kind === 'move') return undefined
  const [before, after] = [
    change.before && rule.newLine.bind(rule, change.before),
    rule.newLine.bind(rule, change.after),
  ]
  return before ? (context) => withoutOldFaults(before, after, context) : after
}
