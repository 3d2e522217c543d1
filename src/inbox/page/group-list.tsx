import { count } from '../../../rules/model/phrases.js'
import type { Overview } from '../protocol.js'
import { focusOn, showGroup } from './navigate.js'
import { GROUP_NAMES, GROUPS, type GroupName } from './groups.js'
import { Icon } from './icon.js'
import { pulls } from './server.js'
import { group, isFiltered, isIn, matchesIn } from './shown.js'

function GroupButton({ name }: { name: GroupName }) {
  const { label, tone, icon } = GROUPS[name]
  const total = [...pulls.value.values()].filter((pull) => isIn(name, pull)).length
  if (name === 'pending' && total === 0 && group.value !== name) return null
  return (
    <>
      {name === 'decided' && <hr />}
      <button
        class={`quiet ${tone}`}
        aria-current={group.value === name}
        title={`${label} (${GROUP_NAMES.indexOf(name) + 1})`}
        onClick={() => {
          showGroup(name)
          focusOn('rows')
        }}
      >
        <Icon name={icon} />
        <span class="grow clip">{label}</span>{' '}
        <span class="count">{isFiltered.value ? `${matchesIn(name).length}/${total}` : total}</span>
      </button>
    </>
  )
}

export const GroupList = ({ judging, leftOut, viewer }: Overview) => (
  <nav class="groups" aria-label="Groups">
    {GROUP_NAMES.map((name) => (
      <GroupButton key={name} name={name} />
    ))}
    <div class="standing">
      {judging ? (
        <>
          {judging.total ? `Judged ${judging.done} of ${judging.total}` : 'Listing the pull requests…'}
          <progress aria-label="Judging" value={judging.done} max={judging.total ?? 1} />
        </>
      ) : (
        <>
          {leftOut > 0 && (
            <p>Not shown: {count(leftOut, 'draft or skipped one', 'drafts or skipped ones')}</p>
          )}
          <p>Deciding as {viewer}</p>
        </>
      )}
    </div>
  </nav>
)
