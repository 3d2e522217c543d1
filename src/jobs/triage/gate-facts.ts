// What triage knows of a pull request, in the form that the gates take.
import { fail } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import type { GateFacts } from '../../judge/gate-facts.js'
import { digestOf } from '../../report/post.js'
import type { GateOverride } from './saved-state.js'
import { holdStands } from './stored-history.js'
import type { TriagedPull } from './triaged-pull.js'

const say = defineMessages({ foundByFinish: ({ reason }: { reason: string }) => reason })

/** Stands for what GitHub shows at this gate. */
export function stateAt(gate: GateOverride['gate'], { pull, red }: TriagedPull): string {
  const names = [red.own, red.inherited].map((checks) => checks.map((check) => check.name).sort())
  return digestOf(gate === 'ci' ? names : pull.mergeable)
}

function stands(hold: GateOverride, subject: TriagedPull): boolean {
  const { pull, red } = subject
  const plausible = hold.gate === 'ci' ? red.own.length + red.inherited.length > 0 : pull.mergeable === 'yes'
  return holdStands(hold, { state: stateAt(hold.gate, subject), plausible })
}

export function gateFactsOf(subject: TriagedPull): GateFacts {
  const { pull, role, saved } = subject
  const { hold, pushed } = saved.finish ?? {}
  const isCiDue = pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy
  return {
    isBot: role === 'bot',
    weighsOwnPosts: true,
    ciDue: isCiDue ? 'pushed' : undefined,
    found:
      hold && stands(hold, subject)
        ? { [hold.gate]: fail(hold.verdict, say.foundByFinish({ reason: hold.saw })) }
        : {},
  }
}
