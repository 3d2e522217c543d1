// The open card.
import { useLayoutEffect, useRef } from 'preact/hooks'
import { dayOf } from '../../report/card/wording.js'
import type { InboxPull } from '../protocol.js'
import { AboutFacts } from './about.js'
import { Changes } from './changes.js'
import { acceptTargets, askForReason, isAmendable, startEditing, whyNotAccept } from './commands.js'
import { decisionOn } from './decisions.js'
import { Editor } from './editor.js'
import { Icon } from './icon.js'
import { LedgerTable } from './ledger.js'
import { Key, Outside } from './parts.js'
import { usePreview } from './preview.js'
import { currentPull, rows, selected, targets } from './shown.js'
import { DecisionNote, Twins, VerdictNote } from './standing.js'
import { editing, isReading } from './view.js'

function Actions({ pull }: { pull: InboxPull }) {
  const many = selected.value.length > 0 ? ` ${selected.value.length}` : ''
  const isEditing = editing.value === pull.number
  const canAccept = targets.value.some((each) => !whyNotAccept(each) && decisionOn(each)?.kind !== 'approve')
  return (
    <div class="actions">
      <button class="quiet back" aria-label="Back to the queue" onClick={() => (isReading.value = false)}>
        <Icon name="back" />
      </button>
      <button class="primary good" disabled={isEditing || !canAccept} onClick={acceptTargets}>
        <Icon name="tick" /> Accept{many} <Key>a</Key>
      </button>
      <button disabled={isEditing || !isAmendable(pull)} onClick={startEditing}>
        <Icon name="pen" /> Edit <Key>e</Key>
      </button>
      <button class="bad" disabled={isEditing} onClick={askForReason}>
        <Icon name="cross" /> Decline{many} <Key>d</Key>
      </button>
      <span class="grow" />
      <small class="place">
        {rows.value.indexOf(pull) + 1} of {rows.value.length}
      </small>
    </div>
  )
}

/** With an amendment in the queue, it shows the entry as amended. */
function Judged({ pull }: { pull: InboxPull }) {
  const decision = decisionOn(pull)
  const { preview, isStale } = usePreview(pull, decision?.kind === 'approve' ? decision.amendment : undefined)
  const card = preview?.card ?? pull.card
  return (
    <>
      <DecisionNote pull={pull} />
      {!preview && <VerdictNote pull={pull} />}
      {card && <Changes card={card} isStale={isStale} />}
      <Twins pull={pull} />
      {pull.card?.about && <AboutFacts about={pull.card.about} author={pull.card.author} />}
      {card && <LedgerTable ledger={card.ledger} />}
    </>
  )
}

export function CardPane() {
  const sheet = useRef<HTMLDivElement>(null)
  const pull = currentPull.value
  useLayoutEffect(() => {
    if (sheet.current) sheet.current.scrollTop = 0
  }, [pull?.number])
  if (!pull) return <div class="card vacant" />
  const { number, head, card } = pull
  return (
    <section class="card" aria-labelledby="heading">
      <Actions pull={pull} />
      <div id="sheet" class="sheet" ref={sheet} tabIndex={0} role="group" aria-labelledby="heading">
        <header>
          <h2 id="heading">{card?.heading ?? `#${number} could not be judged`}</h2>
          {card && (
            <p class="soft">
              <Outside url={card.url}>#{number}</Outside>{' '}
              {card.title !== card.heading && <bdi>“{card.title}” </bdi>}
              by {card.author} · {dayOf(card.createdAt)} · <code>{head.slice(0, 7)}</code>
            </p>
          )}
        </header>
        {editing.value === number && card ? (
          <Editor key={`${number} ${head}`} pull={pull} card={card} />
        ) : (
          <Judged pull={pull} />
        )}
      </div>
    </section>
  )
}
