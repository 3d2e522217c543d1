// What a Dependabot or Renovate pull request says that it updates.
import { STEPS, stepBetween, type VersionStep } from './versions.js'

export interface Bump {
  name: string
  step: VersionStep
  /** As in `1.2.0 to 1.3.0`, where the bot gives both. */
  versions?: string | undefined
}

export interface BotText {
  title: string
  body: string
  messages: readonly string[]
}

const SENTENCE =
  /^(?:[^:\n]{1,40}: |\[security\] |[^\w\s]{1,4} ){0,3}(?:bump|update|upgrade)s? (\S+)(?: requirement)? from (.{1,60}?) to (.{1,60}?)(?: in .*| \(.*)?\.?$/gim
const ARROW = /`([^`]+)` *(?:->|→) *`([^`]+)`/
const DECLARED = ['patch', 'minor', 'major'] as const

const unlinked = (markdown: string) => markdown.replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, '$1')
const bare = (text: string) => text.replace(/^[`"']|[`"']$/g, '')
const declaredStep = (word: string | undefined) => DECLARED.find((step) => step === word)

const between = (name: string, from: string, to: string): Bump => ({
  name: bare(name),
  step: stepBetween(from, to),
  versions: `${from} to ${to}`,
})

/** Release notes tell of the dependency's own bumps, which are not this pull request's. */
function withoutNotes(body: string): string {
  let depth = 0
  const outside = body.split(/(<\/?details\b[^<>]*>)/i).filter((part, index) => {
    if (index % 2 === 0) return depth === 0
    depth = Math.max(0, depth + (part.startsWith('</') ? -1 : 1))
    return false
  })
  return outside.join('\n')
}

const inSentences = (text: string): Bump[] =>
  [...text.matchAll(SENTENCE)].map(([, name = '', from = '', to = '']) => between(name, bare(from), bare(to)))

/** Renovate's table has a `Change` column, and Dependabot's has `From` and `To`. */
function inTables(text: string): Bump[] {
  return (text.match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
    const [header = [], , ...rows] = table
      .trim()
      .split('\n')
      .map((row) => row.split(/(?<!\\)\|/).map((cell) => cell.trim()))
    if (!header.includes('Change') && !header.includes('From')) return []
    return rows.flatMap((row): Bump[] => {
      const cell = (heading: string) => row[header.indexOf(heading)] ?? ''
      const [name = ''] = (cell('Package') || cell('Update')).split(' ')
      const [, from = bare(cell('From')), to = bare(cell('To'))] = ARROW.exec(cell('Change')) ?? []
      const declared = declaredStep(cell('Update'))
      const bump: Bump = from && to ? between(name, from, to) : { name, step: 'unreadable' }
      return declared ? [bump, { name, step: declared }] : [bump]
    })
  })
}

/** Dependabot's `updated-dependencies`. It leaves out the type of some updates, which other text must then give. */
function inTrailer(message: string, told: readonly Bump[]): Bump[] {
  return message
    .split(/^- (?=dependency-name:)/m)
    .slice(1)
    .flatMap((block): Bump[] => {
      const field = (key: string) => bare(new RegExp(`^ *${key}: *(\\S+)`, 'm').exec(block)?.[1] ?? '')
      const name = field('dependency-name')
      const step = declaredStep(field('update-type').split('semver-')[1])
      if (step === 'minor' && /^v?0\./.test(field('dependency-version')))
        return [{ name, step: 'early-minor' }]
      if (step) return [{ name, step }]
      return told.some((bump) => bump.name === name) ? [] : [{ name, step: 'unreadable' }]
    })
}

export function gravestOfEach(found: readonly Bump[]): Bump[] {
  const bumps = new Map<string, Bump>()
  for (const bump of found) {
    const known = bumps.get(bump.name)
    if (known && STEPS.indexOf(known.step) >= STEPS.indexOf(bump.step)) continue
    bumps.set(bump.name, { versions: known?.versions, ...bump })
  }
  return [...bumps.values()]
}

/** One for each dependency. Where the title, the description and the commits differ, the gravest counts. */
export function readBumps({ title, body, messages }: BotText): Bump[] {
  const texts = [title, withoutNotes(body), ...messages].map((text) => unlinked(text.replaceAll('\r', '')))
  const told = texts.flatMap((text) => [...inSentences(text), ...inTables(text)])
  return gravestOfEach([...told, ...messages.flatMap((message) => inTrailer(message, told))])
}

/** How many updates a group's title promises. */
export const groupSize = (title: string): number => Number(/\bwith (\d+) updates?\b/.exec(title)?.[1] ?? 1)

const DENIAL = /\b(?:no|non|not?(?: a| an)?|without(?: any)?|zero)[ -](?:known |\w+ly )?breaking\b/gi
const WARNINGS = [
  /\bBREAKING\b/,
  /\bbreaking(?:[ _-](?:api )?changes?\b| *(?:[:\]*<)]|$))|\bbackwards?[ -]incompatible\b/im,
  /\b(?:feat|fix|refactor|perf|chore|build)(?:\([^()\n]*\))?!:/,
]

export function warnsOfBreakage(changelog: string): boolean {
  const text = changelog.replace(DENIAL, '')
  return WARNINGS.some((warning) => warning.test(text))
}
