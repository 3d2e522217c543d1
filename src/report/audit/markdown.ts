// The pieces of the audit's Markdown. Nothing in it mentions a person or refers to another issue.
import { dateOf } from '../../../rules/model/days.js'
import { parseUrl, repositoryPageOf } from '../../../rules/model/identity.js'
import type { Location } from '../../../rules/model/list.js'
import { figure } from '../../../rules/model/phrases.js'
import { lineUrlOf, type Audit, type AuditFinding } from '../audit.js'
import { forMarkdown } from '../escape.js'
import { asCode } from '../prose.js'

const LONGEST = { label: 70, target: 500, sentence: 400 }

/** A link to one of these would leave a note on that page. */
const THREAD = /^\/(?:issues|pull|discussions|commit)\//

const cut = (text: string, longest: number) => (text.length > longest ? `${text.slice(0, longest)}…` : text)

const target = (url: string) =>
  url.replace(/[^\w.~:/?#=%+,;&-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)

function linkTo(url: string): string {
  const parsed = parseUrl(url)
  const label = asCode(cut(url.replace(/^https:\/\/(?:www\.)?/, ''), LONGEST.label))
  const isPlain = parsed && !parsed.username && parsed.href.length <= LONGEST.target
  return isPlain && !THREAD.test(repositoryPageOf(url)?.below ?? '')
    ? `[${label}](${target(parsed.href)})`
    : label
}

export function entryLink(audit: Audit, entry: Location & { name: string }): string {
  const [name, url] = [forMarkdown(cut(entry.name, LONGEST.label)) || 'no name', lineUrlOf(audit, entry)]
  return url ? `[${name}](${target(url)})` : name
}

/** The link, and what was seen of it. Only a proven successor is offered for a click. */
export function sentenceOn({ url, saw, to }: AuditFinding): string {
  const [before = '', ...after] = to ? saw.split(to) : [cut(saw, LONGEST.sentence)]
  const successor = to ? ` ${linkTo(to)}${forMarkdown(after.join(to))}` : ''
  return `${linkTo(url)} ${forMarkdown(before)}${successor}`
}

export const sinceOf = ({ since }: AuditFinding): string => (since ? dateOf(new Date(since)) : '')

export interface Table {
  above: string
  /** Without them it is a list, which alone can hold a box. */
  columns?: string[]
  rows: string[][]
  below?: string
}

/** For each table's frame, and its line on what was left out. */
const FRAME = 250

const lineOf = (cells: readonly string[]) => `| ${cells.join(' | ')} |`

/** Within `room` characters. The tables take a row each in turn, so that a long one crowds out no other. */
export function tablesWithin(room: number, tables: readonly Table[], restIsIn: string): string {
  let left = tables.reduce((sum, { above, below = '' }) => sum - above.length - below.length - FRAME, room)
  const shown = tables.map((): string[] => [])
  for (let at = 0; left > 0 && tables.some(({ rows }) => at < rows.length); at++) {
    for (const [index, { columns, rows }] of tables.entries()) {
      const line = columns ? rows[at] && lineOf(rows[at] ?? []) : rows[at]?.join(' ')
      if (line && (left -= line.length + 1) > 0) shown[index]?.push(line)
    }
  }
  const blocks = tables.flatMap(({ above, columns, rows, below }, index) => {
    const lines = shown[index] ?? []
    const rest = rows.length - lines.length
    const head = columns ? [lineOf(columns), lineOf(columns.map(() => '---'))] : []
    const table = [...head, ...lines].join('\n')
    return [above, table, rest > 0 && `And ${figure(rest)} more, in ${restIsIn}.`, below]
  })
  return blocks.filter(Boolean).join('\n\n')
}
