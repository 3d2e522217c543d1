// The sections of a list, found by the name that a person gives them.
import { distance } from 'fastest-levenshtein'
import { headingKey } from '../../rules/model/heading.js'
import type { ListedEntry } from '../../rules/model/list.js'
import type { ListDocument } from './format.js'

/** One that holds entries. */
export interface ListSection {
  /** Its heading behind those above it. */
  path: string[]
  document: ListDocument
  entries: ListedEntry[]
}

const MOST_NEAREST = 3

export function sectionsOf(document: ListDocument): ListSection[] {
  const sections = new Map<string, ListSection>()
  for (const entry of document.entries) {
    const { form, headings, isContents } = document.placementOf(entry)
    // An entry of data may name several sections, and none is inside another.
    const paths = isContents ? [] : form === 'data' ? headings.map((heading) => [heading]) : [headings]
    for (const path of paths.filter(({ length }) => length > 0)) {
      const section = sections.get(path.join('\n')) ?? { path, document, entries: [] }
      sections.set(path.join('\n'), section)
      section.entries.push(entry)
    }
  }
  return [...sections.values()]
}

const stepsOf = (name: string) => name.split(/\s*[>›]\s*/).map(headingKey)

/** `name` is a heading as a policy would give it, or `Parent > Child`, which may skip levels. */
function isNamed(path: readonly string[], name: string): boolean {
  const [keys, steps] = [path.map(headingKey), stepsOf(name)]
  if (keys.at(-1) === headingKey(name)) return true
  const unmet = keys
    .slice(0, -1)
    .reduce((left, key) => (key === left[0] ? left.slice(1) : left), steps.slice(0, -1))
  return keys.at(-1) === steps.at(-1) && unmet.length === 0
}

/** Headings that differ only in their marks, such as `C` and `C*`, are told apart by their exact text. */
export function sectionsNamed(sections: readonly ListSection[], name: string): ListSection[] {
  const named = sections.filter(({ path }) => isNamed(path, name))
  const exact = named.filter(({ path }) => path.at(-1) === name)
  return exact.length > 0 ? exact : named
}

/** As much of its path as it takes to tell it from the others. */
export function nameOfSection({ path }: ListSection, among: readonly ListSection[]): string {
  const names = path.map((_, at) => path.slice(-1 - at).join(' > '))
  const isOwn = (name: string) => sectionsNamed(among, name).every((it) => it.path.join() === path.join())
  return names.find(isOwn) ?? path.join(' > ')
}

export function nearestSections(sections: readonly ListSection[], name: string): string[] {
  const wanted = stepsOf(name).at(-1) ?? ''
  const remoteness = ({ path }: ListSection) => {
    const key = headingKey(path.at(-1) ?? '')
    const share = distance(key, wanted) / Math.max(key.length, wanted.length, 1)
    return key.includes(wanted) || wanted.includes(key) ? share - 1 : share
  }
  const distinct = [...new Map(sections.map((section) => [section.path.join('\n'), section])).values()]
  return distinct
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, MOST_NEAREST)
    .map((section) => nameOfSection(section, distinct))
}

/** The last of its own entries, as opposed to those under a label or nested in another. */
export function lastEntryOf({ document, entries }: ListSection): ListedEntry | undefined {
  const levels = entries.map((entry) => {
    const { labels, parents } = document.placementOf(entry)
    return [...labels, ...parents]
  })
  const top = levels.reduce((best, level) => (level.length < best.length ? level : best), levels[0] ?? [])
  return entries.findLast((_, at) => levels[at]?.join('\n') === top.join('\n'))
}
