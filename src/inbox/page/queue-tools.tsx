// Above the queue: the filters, or what can be done with the selection.
import type { Signal } from '@preact/signals'
import { ONLY, sectionOn, SORTS } from './arrange.js'
import { acceptTargets, askForReason, takeBack } from './commands.js'
import { rearrange, toggleAll } from './navigate.js'
import { pulls } from './server.js'
import { group, rows, selected } from './shown.js'
import { view } from './view.js'

interface MenuProps {
  id?: string
  label: string
  chosen: Signal<string>
  options: string[][]
}

const Menu = ({ id, label, chosen, options }: MenuProps) => (
  <select
    id={id}
    aria-label={label}
    class={chosen.value === options[0]?.[0] ? '' : 'set'}
    value={chosen.value}
    onChange={({ currentTarget }) => rearrange(chosen, currentTarget.value)}
  >
    {options.map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
)

const labelled = (table: Record<string, { label: string }>) =>
  Object.entries(table).map(([name, { label }]) => [name, label])

function Filters() {
  const names = new Set([view.section.value, ...[...pulls.value.values()].map(({ card }) => sectionOn(card))])
  const sections = [...names].filter(Boolean).sort()
  return (
    <>
      <Menu
        id="section-filter"
        label="Only this section"
        chosen={view.section}
        options={[['', 'Any section'], ...sections.map((name) => [name, name])]}
      />
      <Menu label="Only this kind" chosen={view.only} options={[['', 'Any kind'], ...labelled(ONLY)]} />
      <Menu label="Sort" chosen={view.sort} options={labelled(SORTS)} />
    </>
  )
}

export function QueueTools() {
  const { length } = selected.value
  return (
    <div class="tools">
      <input
        type="checkbox"
        aria-label="Select all"
        checked={length > 0 && length === rows.value.length}
        indeterminate={length > 0 && length < rows.value.length}
        onChange={toggleAll}
      />
      {length === 0 ? (
        <Filters />
      ) : (
        <>
          <strong class="grow clip">{length} selected</strong>
          {group.value === 'decided' ? (
            <button onClick={() => takeBack()}>Take back</button>
          ) : (
            <button onClick={acceptTargets}>Accept</button>
          )}
          <button onClick={askForReason}>Decline</button>
        </>
      )}
    </div>
  )
}
