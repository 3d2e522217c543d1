// Asks why, for one pull request or for many.
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { count } from '../../../rules/model/phrases.js'
import type { Overview } from '../protocol.js'
import { declineAll } from './commands.js'
import { Dialog, Key } from './parts.js'
import { targets } from './shown.js'

export function DeclineDialog({ declineComment, declineReasons }: Overview) {
  // Cards that arrive or change while this is open are not among those declined.
  const [some] = useState(targets.value)
  const [words, setWords] = useState('')
  const [first, own] = [useRef<HTMLButtonElement>(null), useRef<HTMLTextAreaElement>(null)]
  const causes = some.flatMap(({ card }) => card?.cause ?? [])
  const reasons = Object.entries(declineReasons)
  useLayoutEffect(() => queueMicrotask(() => first.current?.focus()), [])

  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = event.target === own.current
    const [name] = reasons[Number(event.key) - 1] ?? []
    if (event.isComposing || event.ctrlKey || event.metaKey) return
    if (isTyping && event.key === 'Enter' && !event.shiftKey) declineAll(some, words.trim() || undefined)
    else if (!isTyping && name) declineAll(some, name)
    else if (!isTyping && event.key === 't') own.current?.focus()
    else return
    event.preventDefault()
  }

  const title = some.length === 1 ? `#${some[0]?.number ?? ''}` : count(some.length, 'pull request')
  return (
    <Dialog title={`Decline ${title}`} onKeyDown={onKeyDown}>
      <p class="lead soft">“{declineComment}” is followed by:</p>
      <div class="body reasons">
        <button ref={first} onClick={() => declineAll(some, undefined)}>
          <Key>↵</Key>
          <span>
            {causes.length > 0 ? 'Its own cause' : 'No reason'}
            <small>
              {some.length === 1
                ? causes[0]
                : causes.length > 0 && `For the ${causes.length} that are recommended to close.`}
            </small>
          </span>
        </button>
        {reasons.map(([name, text], at) => (
          <button key={name} onClick={() => declineAll(some, name)}>
            <Key>{at < 9 ? at + 1 : '·'}</Key>
            <span>
              {name}
              <small>{text}</small>
            </span>
          </button>
        ))}
        <label class="field">
          <span>
            Your own words <Key>t</Key>
          </span>
          <textarea
            ref={own}
            rows={2}
            maxLength={2000}
            value={words}
            onInput={({ currentTarget }) => setWords(currentTarget.value)}
          />
        </label>
      </div>
      <div class="buttons">
        <button class="primary bad" disabled={!words.trim()} onClick={() => declineAll(some, words.trim())}>
          Decline with these words
        </button>
      </div>
    </Dialog>
  )
}
