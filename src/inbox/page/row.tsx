import { batch } from '@preact/signals'
import type { InboxPull } from '../protocol.js'
import { repositoryOn, sectionOn } from './arrange.js'
import { openCard, select } from './navigate.js'
import { decisionOn, decisions } from './decisions.js'
import { groupLookOf } from './groups.js'
import { Icon } from './icon.js'
import { group, currentPull, rows, twinsByProject } from './shown.js'
import { isReading, selection } from './view.js'

export const ROW_REM = 4.875

interface Props {
  pull: InboxPull
  at: number
  of: number
  isOpen: boolean
}

function Standing({ pull }: Pick<Props, 'pull'>) {
  const decision = decisionOn(pull)
  if (decision?.kind === 'approve')
    return <span class="tag good">{decision.amendment ? 'Accepted, edited' : 'Accepted'}</span>
  if (decision) return <span class="tag bad">Declined</span>
  if (decisions.value.has(pull.number)) return <span class="tag warn">Set aside</span>
  const { tone, label } = groupLookOf(pull)
  // Within its own group, the reason tells more than the group's name.
  const reason = group.value === 'all' ? undefined : pull.card?.reasons[0]?.saw
  if (reason) return <small class={`reason clip ${tone}`}>{reason}</small>
  return <span class={`tag ${tone}`}>{label}</span>
}

function onClick({ pull, at }: Props, event: MouseEvent): void {
  const isOnBox = event.target instanceof Element && event.target.closest('.box') !== null
  const from = currentPull.value ? rows.value.indexOf(currentPull.value) : at
  batch(() => {
    if (event.shiftKey) select(rows.value.slice(Math.min(from, at), Math.max(from, at) + 1), true)
    else if (isOnBox || event.ctrlKey || event.metaKey) select([pull], !selection.value.has(pull.number))
    else isReading.value = true
    openCard(pull)
  })
}

export function QueueRow(props: Props) {
  const { pull, at, of, isOpen } = props
  const { number, card, failure } = pull
  const stars = repositoryOn(card)?.stars
  const twins = twinsByProject.value.get(card?.projectKey)?.length ?? 1
  const facts = [
    twins > 1 && `${twins} for this project`,
    sectionOn(card),
    stars !== undefined && `★ ${stars}`,
    card?.author,
  ]
  return (
    <div
      id={`pull-${number}`}
      class={`row ${isOpen ? 'open' : ''}`}
      style={{ top: `${at * ROW_REM}rem` }}
      role="option"
      aria-checked={selection.value.has(number)}
      aria-posinset={at + 1}
      aria-setsize={of}
      onClick={(event) => onClick(props, event)}
    >
      <span class="box">
        <span>
          <Icon name="tick" />
        </span>
      </span>
      <strong class="clip">{card?.heading ?? 'Could not be judged'}</strong>
      <small>#{number}</small>
      <small class="gist clip">{failure ?? (card?.changes[0]?.entry.description || card?.title)}</small>
      <span class="facts">
        <Standing pull={pull} />
        <small class="clip">{facts.filter(Boolean).join(' · ')}</small>
      </span>
    </div>
  )
}
