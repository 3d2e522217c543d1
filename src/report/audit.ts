// What an audit has found, and the figures that every view of it shares.
import type { Evidence } from '../../rules/model/evidence.js'
import type { Location } from '../../rules/model/list.js'
import { allOf, count, figure } from '../../rules/model/phrases.js'

/** What to act on first comes first. */
export const KINDS = [
  'dead',
  'parked',
  'moved',
  'archived',
  'duplicate',
  'idle',
  'failing',
  'unclear',
] as const

export type Kind = (typeof KINDS)[number]

/** Whether such an entry stays is the maintainer's taste, so each has a box to keep it. */
export const MATTERS_OF_TASTE: readonly Kind[] = ['archived', 'duplicate', 'idle']

/** What is wrong with one link. `saw` follows the URL in a sentence. */
export interface Fault extends Evidence {
  kind: Kind
  url: string
  /** The link's proven successor. */
  to?: string
}

export interface AuditFinding extends Fault, Location {
  name: string
  section: string
  /** The day, as `2026-03-03`, on which an audit first saw it. What is unclear has none. */
  since?: string
}

/** A change to one entry, with the findings that call for it. */
export interface Mend extends Location {
  kind: 'relink' | 'remove'
  name: string
  url: string
  findings: AuditFinding[]
}

export interface Audit {
  /** Of the repository or the folder. */
  name: string
  /** Followed by a file's path, it is the address of that file as it was audited. */
  filesUrl: string | undefined
  graceDays: number
  /** How many entries each section has, in the order of the list. */
  sections: Map<string, number>
  /** How many different links got an answer. */
  links: number
  /** How many entries have no link that did. */
  unchecked: number
  findings: AuditFinding[]
  /** Those that a maintainer has ticked `Keep` for. They call for nothing. */
  kept: AuditFinding[]
  notes: string[]
}

export const TITLES: Record<Kind, string> = {
  dead: 'Dead',
  parked: 'Parked',
  moved: 'Moved',
  archived: 'Archived',
  duplicate: 'Listed twice',
  idle: 'Idle',
  failing: 'Failing',
  unclear: 'Unclear',
}

export const adviceOn = (kind: Kind, { graceDays }: Audit): string =>
  ({
    dead: `Gone${graceDays > 0 ? ` for ${count(graceDays, 'day')} or more` : ''}. Find the new address, or remove the entry.`,
    parked:
      'The site answers, but the project is no longer there. Find the new address, or remove the entry.',
    moved: 'Use the new address where it is proven. Look at the others: a domain may have changed hands.',
    archived: 'The owners have stopped work. Remove the entry, or mark it.',
    duplicate: 'Two entries are one project. Remove one, unless both are meant.',
    idle: 'No push for longer than a new entry is allowed. Finished software may stay.',
    failing: `These may come back. Each counts as dead after ${count(graceDays, 'day')} with no good answer.`,
    unclear: 'No telling answer came, so nothing is asked of you.',
  })[kind]

export const isDue = ({ kind }: Pick<AuditFinding, 'kind'>): boolean => kind !== 'unclear'

export const byKind = (findings: readonly AuditFinding[]): [Kind, AuditFinding[]][] =>
  KINDS.map((kind): [Kind, AuditFinding[]] => [
    kind,
    findings.filter((finding) => finding.kind === kind),
  ]).filter(([, some]) => some.length > 0)

export const entriesIn = ({ sections }: Audit): number =>
  [...sections.values()].reduce((sum, n) => sum + n, 0)

const counted = (amount: number, one: string, many: string) =>
  `${figure(amount)} ${amount === 1 ? one : many}`

export const scopeOf = (audit: Audit): string =>
  `Checked ${counted(audit.links, 'link', 'links')} in ${counted(entriesIn(audit), 'entry', 'entries')}.`

/** "3 to act on: 1 dead and 2 moved." */
export function tallyOfFindings({ findings, kept }: Audit): string {
  const due = findings.filter(isDue)
  const kinds = byKind(due).map(([kind, some]) => `${figure(some.length)} ${TITLES[kind].toLowerCase()}`)
  const tally = due.length > 0 ? `${figure(due.length)} to act on: ${allOf(kinds)}.` : 'Nothing to act on.'
  return kept.length > 0 ? `${tally} ${figure(kept.length)} kept.` : tally
}

/** "Relink 2 entries and remove 1". */
export function titleOfMends(mends: readonly Mend[]): string {
  const [relinks, removals] = (['relink', 'remove'] as const).map(
    (kind) => mends.filter((mend) => mend.kind === kind).length,
  )
  if (!relinks) return `Remove ${counted(removals ?? 0, 'entry', 'entries')}`
  return `Relink ${counted(relinks, 'entry', 'entries')}${removals ? ` and remove ${figure(removals)}` : ''}`
}

export const lineUrlOf = ({ filesUrl }: Audit, { file, line }: Location): string | undefined =>
  filesUrl && `${filesUrl}${file.split('/').map(encodeURIComponent).join('/')}?plain=1#L${line}`

/** Each key here is in schema 1 for good, so none is spread in. */
export const auditAsJson = (audit: Audit, mends: readonly Mend[]) => ({
  entries: entriesIn(audit),
  links: audit.links,
  findings: audit.findings.map(({ kind, file, line, section, name, url, to, since, code, saw }) => ({
    ...{ kind, file, line, section, name, url, to, since, code },
    saw: `${url} ${saw}`,
  })),
  kept: audit.kept.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
  fixes: mends.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
})
