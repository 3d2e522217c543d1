// The pull requests that this tab shows, and which of them a key is meant for.
import { computed } from '@preact/signals'
import type { InboxPull } from '../protocol.js'
import { arranged, pullFilterOf } from './arrange.js'
import { decisionOn } from './decisions.js'
import { GROUP_NAMES, inboxGroupOf, type GroupName } from './groups.js'
import { pulls } from './server.js'
import { selection, view } from './view.js'

export const group = computed(() => GROUP_NAMES.find((name) => name === view.group.value) ?? 'all')

export const isFiltered = computed(() => Boolean(view.q.value || view.section.value || view.only.value))

const sorted = computed(() => arranged(pulls.value.values(), view.sort.value))

const matching = computed(() =>
  sorted.value.filter(pullFilterOf(view.q.value, view.section.value, view.only.value)),
)

export const isIn = (name: GroupName, pull: InboxPull): boolean =>
  decisionOn(pull) ? name === 'decided' : name === 'all' || name === inboxGroupOf(pull)

export const matchesIn = (name: GroupName): InboxPull[] => matching.value.filter((pull) => isIn(name, pull))

export const rows = computed(() => matchesIn(group.value))

export const currentPull = computed(
  () => rows.value.find(({ number }) => String(number) === view.pull.value) ?? rows.value[0],
)

/** A row that is out of sight is never acted on. */
export const selected = computed(() => rows.value.filter(({ number }) => selection.value.has(number)))

export const targets = computed(() =>
  selected.value.length > 0 ? selected.value : [currentPull.value ?? []].flat(),
)

export const twinsByProject = computed(() => {
  const twins = new Map<string | undefined, InboxPull[]>()
  for (const pull of sorted.value) {
    const key = pull.card?.projectKey
    if (key) twins.set(key, [...(twins.get(key) ?? []), pull])
  }
  return twins
})
