// What the page has to say: lasting notices at the top, and a passing word on the last key.
import { useEffect, useState } from 'preact/hooks'
import { tellServer, undo } from './commands.js'
import { Key, Note, WithCode } from './parts.js'
import { isLost, LOST, overview } from './server.js'
import { toast } from './view.js'

const TOAST_MS = 6000

export function Notices() {
  const { failure, delay, cannotApply, notices = [] } = overview.value ?? {}
  const warnings = [cannotApply ?? [], delay ?? []].flat().map((text) => ({ kind: 'warning', text }))
  const [dismissed, setDismissed] = useState<string[]>([])
  const again = <button onClick={() => tellServer('refresh')}>Try again</button>
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {(isLost.value || failure) && (
        <Note tone="bad" icon="alert" action={!isLost.value && again}>
          <WithCode text={isLost.value ? LOST : (failure ?? '')} />
        </Note>
      )}
      {[...warnings, ...notices.filter(({ text }) => !dismissed.includes(text))].map(({ kind, text }) => (
        <Note
          key={text}
          tone={kind === 'info' ? 'calm' : 'warn'}
          icon={kind === 'info' ? 'info' : 'alert'}
          action={
            notices.some((notice) => notice.text === text) && (
              <button onClick={() => setDismissed([...dismissed, text])}>Dismiss</button>
            )
          }
        >
          <WithCode text={text} />
        </Note>
      ))}
    </section>
  )
}

export function Toast() {
  const shown = toast.value
  useEffect(() => {
    const timer = setTimeout(() => (toast.value = undefined), TOAST_MS)
    return () => clearTimeout(timer)
  }, [shown])
  return (
    <div class="toast" role="status">
      {shown && (
        <div>
          {shown.text}
          {shown.canUndo && (
            <button class="quiet" onClick={undo}>
              Undo <Key>z</Key>
            </button>
          )}
        </div>
      )}
    </div>
  )
}
