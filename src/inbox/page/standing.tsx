// Where the open pull request stands: what was decided, and what the judge makes of it.
import { describeAdvice } from '../../report/card/wording.js'
import type { InboxPull } from '../protocol.js'
import { isAmendable, takeBack, whyNotAccept } from './commands.js'
import { goTo } from './navigate.js'
import { decisionOn, decisions } from './decisions.js'
import { groupLookOf } from './groups.js'
import { Key, Note } from './parts.js'
import { twinsByProject } from './shown.js'

interface Props {
  pull: InboxPull
}

export function DecisionNote({ pull }: Props) {
  const decision = decisions.value.get(pull.number)
  if (!decision) return null
  const isYes = decision.kind === 'approve'
  const action = (
    <button onClick={() => takeBack([pull])}>
      {decisionOn(pull) ? 'Take back' : 'Dismiss'} <Key>u</Key>
    </button>
  )
  if (!decisionOn(pull))
    return (
      <Note tone="warn" icon="alert" action={action}>
        <strong>Your {isYes ? 'yes' : 'no'} is set aside.</strong>{' '}
        {decision.head === pull.head ? decision.refusal : 'The author has pushed since, so look at it again.'}
      </Note>
    )
  return (
    <Note tone={isYes ? 'good' : 'bad'} icon={isYes ? 'tick' : 'cross'} action={action}>
      <strong>{isYes ? 'Accepted' : 'Declined'}.</strong>{' '}
      {decision.isBegun ? 'Apply began on it, and has yet to finish.' : 'It waits for Apply.'}
      {!isYes && decision.reason && <p>Reason: {decision.reason}</p>}
    </Note>
  )
}

export function VerdictNote({ pull }: Props) {
  const { card, failure, isProvisional } = pull
  const { label, ...look } = groupLookOf(pull)
  if (!card)
    return (
      <Note tone="bad" icon="alert">
        {failure}
      </Note>
    )
  if (isProvisional)
    return (
      <Note {...look}>
        <strong>{label}.</strong> The search for duplicates waits for the other pull requests.
      </Note>
    )
  const reasons = [...new Set([...card.reasons.map(({ saw }) => saw), ...card.waitsFor])]
  const whyNot = whyNotAccept(pull)
  return (
    <Note {...look}>
      <strong>{label}.</strong> {reasons.length === 0 && !whyNot && 'It keeps every rule.'}
      <ul>
        {reasons.map((saw) => (
          <li key={saw}>{saw}</li>
        ))}
      </ul>
      {card.advice && <p class="soft">{describeAdvice(card.advice)}</p>}
      {whyNot && (
        <small>
          It cannot be accepted as it is: {whyNot}.
          {card.verdict === 'rework' && isAmendable(pull) && ' An edit may cure a fault in the entry.'}
        </small>
      )}
    </Note>
  )
}

export function Twins({ pull }: Props) {
  const twins = twinsByProject.value.get(pull.card?.projectKey)?.filter((twin) => twin !== pull) ?? []
  if (twins.length === 0) return null
  return (
    <p class="twins">
      For the same project:
      {twins.map((twin) => (
        <button key={twin.number} onClick={() => goTo(twin)}>
          #{twin.number} by {twin.card?.author}
          {decisionOn(twin) && `, ${decisionOn(twin)?.kind === 'approve' ? 'accepted' : 'declined'}`}
        </button>
      ))}
    </p>
  )
}
