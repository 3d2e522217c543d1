// Search, filters and sorting.
import type { InboxCard, InboxPull } from '../protocol.js'

export function repositoryOn(card: InboxCard | undefined) {
  const project = card?.changes[0]?.project
  return project?.state === 'found' ? project : undefined
}

export const sectionOn = (card: InboxCard | undefined): string => card?.changes[0]?.entry.section.at(-1) ?? ''

export const ONLY: Record<string, { label: string; keeps(card: InboxCard): boolean }> = {
  additions: { label: 'Additions', keeps: ({ changes }) => changes.some(({ kind }) => kind === 'add') },
  others: { label: 'Other changes', keeps: ({ changes }) => changes.every(({ kind }) => kind !== 'add') },
  own: { label: 'Own project', keeps: ({ about }) => about?.author.ownsProject === true },
  taken: { label: 'Taken before', keeps: ({ about }) => about?.author.takenBefore === true },
  elsewhere: { label: 'Sent to other lists', keeps: ({ about }) => Boolean(about?.author.otherLists) },
  misplaced: { label: 'Fits elsewhere', keeps: ({ about }) => Boolean(about?.betterSection) },
}

type Compare = (a: InboxPull, b: InboxPull) => number

const { compare } = new Intl.Collator('en', { numeric: true })
const byText =
  (textOf: (card: InboxCard | undefined) => string | undefined): Compare =>
  (a, b) =>
    compare(textOf(a.card) ?? '', textOf(b.card) ?? '')
const starsOf = ({ card }: InboxPull) => repositoryOn(card)?.stars ?? -1

export const SORTS: Record<string, { label: string; compare: Compare }> = {
  oldest: { label: 'Oldest first', compare: () => 0 },
  newest: { label: 'Newest first', compare: (a, b) => b.number - a.number },
  stars: { label: 'Most stars', compare: (a, b) => starsOf(b) - starsOf(a) },
  name: { label: 'By name', compare: byText((card) => card?.changes[0]?.entry.name) },
  section: { label: 'By section', compare: byText(sectionOn) },
  author: { label: 'By author', compare: byText((card) => card?.author) },
}

const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
const searched = new WeakMap<InboxPull, string>()

function searchedText(pull: InboxPull): string {
  const known = searched.get(pull)
  if (known) return known
  const { card } = pull
  const texts = [
    [`#${pull.number}`, card?.heading, card?.title, card?.author, card?.about?.pitch],
    card?.changes.flatMap(({ entry }) => [entry.source, ...entry.section]),
    card?.reasons.map(({ saw }) => saw),
  ]
  const text = folded(texts.flat().join('\n'))
  searched.set(pull, text)
  return text
}

export function pullFilterOf(query: string, section: string, only: string): (pull: InboxPull) => boolean {
  const words = folded(query).split(/\s+/).filter(Boolean)
  const filter = Object.hasOwn(ONLY, only) ? ONLY[only] : undefined
  return (pull) =>
    (!section || sectionOn(pull.card) === section) &&
    (!filter || (pull.card !== undefined && filter.keeps(pull.card))) &&
    words.every((word) => searchedText(pull).includes(word))
}

/** Pull requests for one project stand together, where the first of them would. */
export function arranged(pulls: Iterable<InboxPull>, sort: string): InboxPull[] {
  const order = Object.hasOwn(SORTS, sort) ? SORTS[sort] : undefined
  const projects = new Map<string | number, InboxPull[]>()
  for (const pull of [...pulls].sort((a, b) => (order?.compare(a, b) ?? 0) || a.number - b.number)) {
    const key = pull.card?.projectKey ?? pull.number
    projects.set(key, [...(projects.get(key) ?? []), pull])
  }
  return [...projects.values()].flat()
}
