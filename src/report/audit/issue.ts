// An audit as Markdown, for its issue and for the job summary.
import { figure } from '../../../rules/model/phrases.js'
import {
  adviceOn,
  byKind,
  MATTERS_OF_TASTE,
  scopeOf,
  tallyOfFindings,
  TITLES,
  type Audit,
  type AuditFinding,
  type Kind,
} from '../audit.js'
import { asProse } from '../prose.js'
import { keepBox } from './keep-box.js'
import { entryLink, sentenceOn, sinceOf, tablesWithin, type Table } from './markdown.js'
import { pointerToProposal, type AuditProposal } from './proposal.js'

const HOW_IT_WORKS =
  'Each audit brings this issue up to date, and closes it when nothing is left to act on. Tick `Keep` for an entry that may stay as it is. To leave a link unchecked, put its URL or host under `audit.ignore` in the policy.'

type TagOf = (finding: AuditFinding) => string

const boxesOf = (audit: Audit, findings: readonly AuditFinding[], tagOf: TagOf, isTicked: boolean) =>
  findings.map((it) => {
    const since = it.since ? ` First seen ${sinceOf(it)}.` : ''
    return [keepBox(`${entryLink(audit, it)}: ${sentenceOn(it)}.${since}`, tagOf(it), isTicked)]
  })

const keptTable = (audit: Audit, tagOf: TagOf): Table => ({
  above: `<details><summary>Kept (${figure(audit.kept.length)}). Untick one to hear of it again.</summary>`,
  rows: boxesOf(audit, audit.kept, tagOf, true),
  below: '</details>',
})

function tableOf(
  audit: Audit,
  kind: Kind,
  findings: readonly AuditFinding[],
  tagOf: TagOf | undefined,
): Table {
  const [title, advice] = [`${TITLES[kind]} (${figure(findings.length)})`, adviceOn(kind, audit)]
  const cellsOf = (finding: AuditFinding) => [entryLink(audit, finding), sentenceOn(finding)]
  if (kind === 'unclear') {
    const above = `<details><summary>${title}. ${advice}</summary>`
    return { above, columns: ['Entry', 'Link'], rows: findings.map(cellsOf), below: '</details>' }
  }
  if (tagOf && MATTERS_OF_TASTE.includes(kind))
    return { above: `### ${title}\n\n${advice}`, rows: boxesOf(audit, findings, tagOf, false) }
  // A move that is not proven takes a person's eye.
  const ordered = findings.toSorted((a, b) => Number(!!a.to) - Number(!!b.to))
  return {
    above: `### ${title}\n\n${advice}`,
    columns: ['Entry', 'Link', 'First seen'],
    rows: ordered.map((finding) => [...cellsOf(finding), sinceOf(finding)]),
  }
}

/** The issue gives `tagOf`, which names each of its boxes. A job summary has none. */
export function auditAsMarkdown(
  audit: Audit,
  proposal: AuditProposal | undefined,
  room: number,
  { tagOf }: { tagOf?: TagOf } = {},
): string {
  const isIssue = tagOf !== undefined
  const above = [
    `**${tallyOfFindings(audit)}** ${scopeOf(audit)}`,
    ...(proposal ? [pointerToProposal(proposal)] : []),
    ...audit.notes.map((note) => `> ${asProse(note)}`),
  ].join('\n\n')
  const below = isIssue ? `---\n\n${HOW_IT_WORKS}` : ''
  const tables = tablesWithin(
    room - above.length - below.length,
    [
      ...byKind(audit.findings).map(([kind, findings]) => tableOf(audit, kind, findings, tagOf)),
      ...(tagOf && audit.kept.length > 0 ? [keptTable(audit, tagOf)] : []),
    ],
    isIssue ? 'the summary and the report of the workflow’s run' : 'the JSON report',
  )
  return [above, tables, below].filter(Boolean).join('\n\n')
}
