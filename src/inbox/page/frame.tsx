// The page as a whole: the bar at the top and the three panes.
import type { Overview } from '../protocol.js'
import { Apply, queuedCount } from './apply.js'
import { CardPane } from './card.js'
import { tellServer } from './commands.js'
import { focusOn, rearrange } from './navigate.js'
import { DeclineDialog } from './decline.js'
import { GroupList } from './group-list.js'
import { Help } from './help.js'
import { Icon } from './icon.js'
import { Notices, Toast } from './messages.js'
import { Key } from './parts.js'
import { QueuePane } from './queue.js'
import { overview } from './server.js'
import { dialog, isReading, view } from './view.js'

const Search = () => (
  <div class="search" role="search">
    <Icon name="search" />
    <input
      id="search"
      aria-label="Search"
      placeholder="Search names, authors, reasons"
      autocomplete="off"
      value={view.q.value}
      onInput={({ currentTarget }) => rearrange(view.q, currentTarget.value)}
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

const DIALOGS = { help: Help, decline: DeclineDialog, apply: Apply }

export function Frame() {
  const Open = dialog.value && DIALOGS[dialog.value]
  if (!overview.value) return <Notices />
  return (
    <div class={`frame ${isReading.value ? 'reading' : ''}`}>
      <Top {...overview.value} />
      <Notices />
      <GroupList {...overview.value} />
      <main>
        <QueuePane />
        <CardPane />
      </main>
      <Toast />
      {Open && <Open {...overview.value} />}
    </div>
  )
}
