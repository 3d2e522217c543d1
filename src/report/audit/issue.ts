// An audit as Markdown, for its issue and for the job summary.
import { figure } from '../../../rules/model/phrases.js'
import { adviceOn, byKind, scopeOf, tallyOf, TITLES, type Audit, type Finding, type Kind } from '../audit.js'
import { asProse } from '../prose.js'
import { entryLink, sentenceOn, sinceOf, tablesWithin, type Table } from './markdown.js'
import { pointerToProposal, type Proposal } from './proposal.js'

const HOW_IT_WORKS =
  'Each audit brings this issue up to date, and closes it when nothing is left to act on. To keep an entry as it is, put its URL or host under `audit.ignore` in the policy.'

function tableOf(audit: Audit, kind: Kind, findings: readonly Finding[]): Table {
  const [title, advice] = [`${TITLES[kind]} (${figure(findings.length)})`, adviceOn(kind, audit)]
  const cellsOf = (finding: Finding) => [entryLink(audit, finding), sentenceOn(finding)]
  if (kind === 'unclear') {
    const above = `<details><summary>${title}. ${advice}</summary>`
    return { above, columns: ['Entry', 'Link'], rows: findings.map(cellsOf), below: '</details>' }
  }
  // A move that is not proven takes a person's eye.
  const ordered = findings.toSorted((a, b) => Number(!!a.to) - Number(!!b.to))
  return {
    above: `### ${title}\n\n${advice}`,
    columns: ['Entry', 'Link', 'First seen'],
    rows: ordered.map((finding) => [...cellsOf(finding), sinceOf(finding)]),
  }
}

export function auditAsMarkdown(
  audit: Audit,
  proposal: Proposal | undefined,
  room: number,
  { isIssue = true } = {},
): string {
  const above = [
    `**${tallyOf(audit)}** ${scopeOf(audit)}`,
    ...(proposal ? [pointerToProposal(proposal)] : []),
    ...audit.notes.map((note) => `> ${asProse(note)}`),
  ].join('\n\n')
  const below = isIssue ? `---\n\n${HOW_IT_WORKS}` : ''
  const tables = tablesWithin(
    room - above.length - below.length,
    byKind(audit.findings).map(([kind, findings]) => tableOf(audit, kind, findings)),
    isIssue ? 'the summary and the report of the workflow’s run' : 'the JSON report',
  )
  return [above, tables, below].filter(Boolean).join('\n\n')
}
