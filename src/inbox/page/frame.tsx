// The page as a whole: the bar at the top, the notices, and the three panes.
import { useEffect } from 'preact/hooks'
import type { Overview } from '../protocol.js'
import { Apply, queuedCount } from './apply.js'
import { CardPane } from './card.js'
import { focusOn, tellServer, undo } from './commands.js'
import { Decline } from './decline.js'
import { GroupList } from './group-list.js'
import { Help } from './help.js'
import { Icon } from './icon.js'
import { Key, Note, WithCode } from './parts.js'
import { Queue } from './queue.js'
import { isLost, LOST, overview } from './server.js'
import { dialog, isReading, toast, view } from './view.js'

const TOAST_MS = 6000

const Search = () => (
  <div class="search" role="search">
    <Icon name="search" />
    <input
      id="search"
      aria-label="Search"
      placeholder="Search names, authors, reasons"
      autocomplete="off"
      value={view.q.value}
      onInput={({ currentTarget }) => (view.q.value = currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'ArrowDown') return
        event.preventDefault()
        focusOn('rows')
      }}
    />
    <Key>/</Key>
  </div>
)

function Top({ repository, applying, isDryRun }: Overview) {
  const isApplying = applying && applying.stage !== 'ended'
  return (
    <header class="top">
      <h1>
        <img src="inbox.svg" alt="" width="28" height="28" />
        <span class="clip" title={repository}>
          <small>Listkeeper{isDryRun && ' · dry run'}</small>
          {repository}
        </span>
      </h1>
      <Search />
      <button
        class="quiet"
        aria-label="Judge all again"
        title="Judge all again (r)"
        onClick={() => tellServer('refresh')}
      >
        <Icon name="refresh" />
      </button>
      <button class="quiet" aria-label="Keys" title="Keys (?)" onClick={() => (dialog.value = 'help')}>
        <Icon name="help" />
      </button>
      <button
        class={isApplying || queuedCount.value > 0 ? 'primary' : ''}
        onClick={() => (dialog.value = 'apply')}
      >
        <Icon name="send" />
        {isApplying ? 'Applying…' : `Apply${queuedCount.value > 0 ? ` ${queuedCount.value}` : ''}`}
        <Key>p</Key>
      </button>
    </header>
  )
}

function Notices() {
  const { failure, delay, cannotApply, notices = [] } = overview.value ?? {}
  const warnings = [cannotApply ?? [], delay ?? []].flat().map((text) => ({ kind: 'warning', text }))
  const again = <button onClick={() => tellServer('refresh')}>Try again</button>
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {(isLost.value || failure) && (
        <Note tone="bad" icon="alert" action={!isLost.value && again}>
          <WithCode text={isLost.value ? LOST : (failure ?? '')} />
        </Note>
      )}
      {[...warnings, ...notices].map(({ kind, text }) => (
        <Note key={text} tone={kind === 'info' ? 'calm' : 'warn'} icon={kind === 'info' ? 'info' : 'alert'}>
          <WithCode text={text} />
        </Note>
      ))}
    </section>
  )
}

function Toast() {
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

const DIALOGS = { help: Help, decline: Decline, apply: Apply }

export function Frame() {
  const Open = dialog.value && DIALOGS[dialog.value]
  if (!overview.value) return <Notices />
  return (
    <div class={`frame ${isReading.value ? 'reading' : ''}`}>
      <Top {...overview.value} />
      <Notices />
      <GroupList {...overview.value} />
      <main>
        <Queue />
        <CardPane />
      </main>
      <Toast />
      {Open && <Open {...overview.value} />}
    </div>
  )
}
