// Which of a rule's checks is for a change.
import { skipped, type Answer, type Answers } from '../../rules/model/answer.js'
import type { Change } from '../../rules/model/change.js'
import { changedUrls } from '../../rules/model/entry.js'
import { defineMessages, gistOf } from '../../rules/model/evidence.js'
import { answersOf } from '../../rules/model/facts.js'
import type { Check, Context, Rule } from '../../rules/model/rule.js'

type Options = Record<string, unknown>

/** A check that has its subject already. */
export type ReadyCheck = (context: Context<Options>) => Answers | Promise<Answers>

const say = defineMessages({
  asBefore: ({ reason }: { reason: string }) => `${reason}, as before`,
})

/** Equal for a fault of the old line and the same fault of the new one. */
type FaultOf = (answer: Answer) => string | undefined

const faultOfEdit: FaultOf = (answer) =>
  answer.status === 'fail' ? JSON.stringify(gistOf(answer)) : undefined

const excused = (answer: Answer): Answer => skipped(say.asBefore({ reason: answer.saw }))

/** That a project is archived or idle is no reason to close an edit of its entry, but a person should know. */
const excusedInEdit = (answer: Answer): Answer =>
  answer.status === 'fail' && answer.verdict === 'close' ? { ...answer, verdict: 'human' } : excused(answer)

/** A fault follows its link to the new address, and a site may be as silent as it was. `link-fix` asks each new one. */
function faultOfRelink(urls: ReturnType<typeof changedUrls>): FaultOf {
  return ({ data, ...answer }) => {
    if (answer.status !== 'fail' && answer.code !== 'unclear') return undefined
    const url = urls.find(({ from }) => from === data.url)?.to ?? data.url
    return JSON.stringify(gistOf({ ...answer, data: { ...data, url } }))
  }
}

async function withoutOldFaults(
  before: ReadyCheck,
  after: ReadyCheck,
  { faultOf, excuse }: { faultOf: FaultOf; excuse: (answer: Answer) => Answer },
  context: Context<Options>,
) {
  const answers = await answersOf(() => after(context))
  if (!answers.some(faultOf)) return answers
  const old = (await answersOf(() => before(context))).flatMap((answer) => faultOf(answer) ?? [])
  return answers.map((answer) => {
    // Each old fault excuses one, so that a second of its kind is new.
    const at = old.indexOf(faultOf(answer) ?? '')
    return at >= 0 && old.splice(at, 1).length > 0 ? excuse(answer) : answer
  })
}

export function checkOfChange(rule: Rule, change: Change): ReadyCheck | undefined {
  const check = rule.on?.[change.kind] as Check<Change, Options> | undefined
  if (check) return (context) => check(change, context)
  if (!rule.newLine || change.kind === 'remove' || change.kind === 'move') return undefined
  const after = rule.newLine.bind(rule, change.after)
  if (change.kind === 'add') return after
  const before = rule.newLine.bind(rule, change.before)
  const leniency =
    change.kind === 'relink'
      ? { faultOf: faultOfRelink(changedUrls(change.before.entry, change.after.entry)), excuse: excused }
      : { faultOf: faultOfEdit, excuse: excusedInEdit }
  return (context) => withoutOldFaults(before, after, leniency, context)
}
