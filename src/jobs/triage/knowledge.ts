// What triage knows of a pull request, in the form that the gates take.
import { fail } from '../../../rules/model/answer.js'
import { defineMessages } from '../../../rules/model/evidence.js'
import type { Knowledge } from '../../judge/knowledge.js'
import { keyOf } from '../../report/post.js'
import type { GateOverride } from './saved-state.js'
import type { Subject } from './subject.js'

const say = defineMessages({ foundByFinish: ({ reason }: { reason: string }) => reason })

/** Stands for what GitHub shows at this gate. */
export function stateAt(gate: GateOverride['gate'], { pull, red }: Subject): string {
  const names = [red.own, red.inherited].map((checks) => checks.map((check) => check.name).sort())
  return keyOf(gate === 'ci' ? names : pull.mergeable)
}

function stands({ gate, over }: GateOverride, subject: Subject): boolean {
  if (over !== undefined) return over === stateAt(gate, subject)
  const { pull, red } = subject
  return gate === 'ci' ? red.own.length + red.inherited.length > 0 : pull.mergeable === 'yes'
}

export function knowledgeOf(subject: Subject): Knowledge {
  const { home, pull, role, red, saved } = subject
  const { hold, pushed } = saved.finish ?? {}
  const isCiDue = pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy
  return {
    isBot: role === 'bot',
    onBase: { branch: home.branch, failed: red.inherited },
    ciDue: isCiDue ? 'pushed' : undefined,
    found:
      hold && stands(hold, subject)
        ? { [hold.gate]: fail(hold.verdict, say.foundByFinish({ reason: hold.saw })) }
        : {},
  }
}
