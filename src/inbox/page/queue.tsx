// The queue. Only the rows in sight are drawn, so a thousand cost no more than twenty.
import { useSignal } from '@preact/signals'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { count } from '../../../rules/model/phrases.js'
import { queuedCount } from './apply.js'
import { clearFilters } from './navigate.js'
import { GROUPS } from './groups.js'
import { Empty } from './parts.js'
import { QueueTools } from './queue-tools.js'
import { QueueRow, ROW_REM } from './row.js'
import { overview, pulls } from './server.js'
import { group, isFiltered, matchesIn, currentPull, rows } from './shown.js'
import { dialog } from './view.js'

const SPARE_ROWS = 4
const rowPixels = ROW_REM * parseFloat(getComputedStyle(document.documentElement).fontSize)

function NothingHere() {
  const { judging, failure } = overview.value ?? {}
  if (isFiltered.value)
    return (
      <Empty tone="plain" icon="search" title="Nothing matches">
        <button onClick={clearFilters}>Clear the search and filters</button>
      </Empty>
    )
  if (group.value === 'decided')
    return (
      <Empty tone="plain" icon="send" title="No decisions yet">
        What you accept or decline waits here until you apply it.
      </Empty>
    )
  if (judging)
    return (
      <Empty tone="plain" icon="clock" title="Judging…">
        Cards appear as they are ready.
      </Empty>
    )
  if (failure)
    return (
      <Empty tone="bad" icon="alert" title="The queue could not be read">
        The notice above says why.
      </Empty>
    )
  if (pulls.value.size === 0)
    return (
      <Empty tone="good" icon="tick" title="Inbox zero">
        No pull request waits for you.
      </Empty>
    )
  const left = matchesIn('all').length
  return (
    <Empty tone="good" icon="tick" title={left > 0 ? 'Nothing in this group' : 'All decided'}>
      {left > 0
        ? `The other groups hold ${count(left, 'pull request')}.`
        : 'Nothing is written until you apply.'}
      {left === 0 && (
        <button class="primary" onClick={() => (dialog.value = 'apply')}>
          Review {count(queuedCount.value, 'decision')}
        </button>
      )}
    </Empty>
  )
}

export function QueuePane() {
  const scroller = useRef<HTMLDivElement>(null)
  const firstInSight = useSignal(0)
  const [all, open] = [rows.value, currentPull.value]
  const openAt = open ? all.indexOf(open) : -1
  const noteScroll = () => (firstInSight.value = Math.floor((scroller.current?.scrollTop ?? 0) / rowPixels))

  useLayoutEffect(() => scroller.current?.focus(), [])
  useLayoutEffect(() => {
    scroller.current?.querySelector('.open')?.scrollIntoView({ block: 'nearest' })
    noteScroll()
  }, [open?.number, openAt])

  const first = firstInSight.value - SPARE_ROWS
  const last = first + Math.max(screen.height, innerHeight) / rowPixels + 2 * SPARE_ROWS
  const isDrawn = (at: number) => at === openAt || (at >= first && at <= last)
  return (
    <section class="queue" aria-label="Queue">
      <QueueTools />
      <div
        id="rows"
        class="rows"
        ref={scroller}
        tabIndex={0}
        role={open ? 'listbox' : 'group'}
        aria-label={GROUPS[group.value].label}
        aria-multiselectable={open && true}
        aria-activedescendant={open && `pull-${open.number}`}
        onScroll={noteScroll}
      >
        {open ? (
          <div role="presentation" style={{ height: `${all.length * ROW_REM}rem`, '--row': `${ROW_REM}rem` }}>
            {all.flatMap((pull, at) =>
              isDrawn(at) ? (
                <QueueRow key={pull.number} pull={pull} at={at} of={all.length} isOpen={pull === open} />
              ) : (
                []
              ),
            )}
          </div>
        ) : (
          <NothingHere />
        )}
      </div>
    </section>
  )
}
