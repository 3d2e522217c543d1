// Amends the one entry that a pull request adds.
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Amendment } from '../../approval/decision.js'
import type { InboxCard, InboxPull } from '../protocol.js'
import { AboutFacts } from './about.js'
import { Changes } from './changes.js'
import { acceptAmended, whyNotAccept } from './commands.js'
import { focusOn } from './navigate.js'
import { decisions } from './decisions.js'
import { LedgerTable } from './ledger.js'
import { Key, Note } from './parts.js'
import { usePreview } from './preview.js'
import { overview } from './server.js'
import { editing } from './view.js'

type Fields = Record<keyof Amendment, string>

/** An empty `section` leaves the entry where its author put it. */
function fieldsOf({ changes: [change] }: InboxCard): Fields {
  const { name = '', description = '', file = '' } = change?.entry ?? {}
  return { name, description, file, section: '' }
}

function amendmentOf(typed: Fields, proposed: Fields): Amendment | undefined {
  const changed = (Object.keys(typed) as (keyof Fields)[])
    .map((key) => [key, typed[key].replace(/\s+/g, ' ').trim()] as const)
    .filter(([key, text]) => text !== '' && text !== proposed[key])
  return changed.length > 0 ? Object.fromEntries(changed) : undefined
}

const options = (values: readonly string[]) => values.map((value) => <option key={value}>{value}</option>)

function leave(): void {
  editing.value = undefined
  focusOn('rows')
}

export function Editor({ pull, card }: { pull: InboxPull; card: InboxCard }) {
  const proposed = fieldsOf(card)
  const earlier = decisions.value.get(pull.number)
  const [typed, setTyped] = useState({
    ...proposed,
    ...(earlier?.kind === 'approve' && earlier.amendment),
  })
  /** Enter was pressed before the judge had answered. */
  const [isSubmitted, setSubmitted] = useState(false)
  const description = useRef<HTMLTextAreaElement>(null)
  const amendment = amendmentOf(typed, proposed)
  const { preview, isStale } = usePreview(pull, amendment)
  const whyNot = whyNotAccept(pull)
  const refusal = amendment ? preview?.refusal : whyNot && `It cannot be accepted as it is: ${whyNot}.`
  const shown = preview?.card ?? card
  const reasons = [...new Set(shown.reasons.map(({ saw }) => saw))]
  const sections = overview.value?.sections ?? {}

  useLayoutEffect(() => {
    description.current?.focus()
    description.current?.setSelectionRange(typed.description.length, typed.description.length)
  }, [])
  useLayoutEffect(() => {
    if (!isSubmitted || isStale) return
    setSubmitted(false)
    if (refusal) return
    acceptAmended(shown, amendment)
    leave()
  }, [isSubmitted, isStale])

  const field = (key: keyof Fields) => ({
    value: typed[key],
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      setTyped((before) => ({ ...before, [key]: value, ...(key === 'file' && { section: '' }) }))
      setSubmitted(false)
    },
  })

  function onKeyDown(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)
    if (event.isComposing || (!isEnter && event.key !== 'Escape')) return
    event.preventDefault()
    if (isEnter) setSubmitted(true)
    else leave()
  }

  return (
    <>
      <div class="editor" role="group" aria-label="Edit the entry" onKeyDown={onKeyDown}>
        <label class="field">
          Name <input {...field('name')} placeholder={proposed.name} />
        </label>
        <label class="field">
          Section
          <select {...field('section')}>
            <option value="">{card.changes[0]?.entry.section.at(-1)} (as proposed)</option>
            {options(sections[typed.file] ?? Object.values(sections)[0] ?? [])}
          </select>
        </label>
        <label class="field">
          File{' '}
          <select {...field('file')}>
            {options([...new Set([proposed.file, ...Object.keys(sections)])].filter(Boolean))}
          </select>
        </label>
        <label class="field wide">
          Description{' '}
          <textarea {...field('description')} ref={description} rows={2} placeholder={proposed.description} />
        </label>
        <div class="wide" role="status">
          <Note
            tone={refusal ? 'bad' : reasons.length > 0 ? 'warn' : 'good'}
            icon={refusal ? 'alert' : 'ready'}
          >
            {refusal ??
              (reasons.length > 0 ? `Your yes settles this: ${reasons.join('; ')}.` : 'It keeps every rule.')}
          </Note>
        </div>
        <div class="buttons wide">
          <small class="grow">{isStale && 'Judging…'}</small>
          <button onClick={leave}>
            Cancel <Key>Esc</Key>
          </button>
          <button
            class="primary good"
            disabled={!isStale && Boolean(refusal)}
            onClick={() => setSubmitted(true)}
          >
            Accept like this <Key>↵</Key>
          </button>
        </div>
      </div>
      <Changes card={shown} isStale={isStale} />
      {card.about && <AboutFacts about={card.about} author={card.author} />}
      <LedgerTable ledger={shown.ledger} />
    </>
  )
}
