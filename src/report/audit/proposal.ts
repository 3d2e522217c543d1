// What is said of the audit's pull request: in its description, in the issue and in the log.
import { allOf, count, figure } from '../../../rules/model/phrases.js'
import type { Audit, AuditFinding, Mend } from '../audit.js'
import { asCode } from '../prose.js'
import { entryLink, sentenceOn, sinceOf, tablesWithin, type Table } from './markdown.js'

export type AuditProposal =
  | { state: 'open'; number: number }
  /** The workflow may not open pull requests. `url` is where a person can. */
  | { state: 'branchOnly'; url: string }
  | { state: 'takenOver'; branch: string; number: number | undefined }

const SETTING = '“Allow GitHub Actions to create and approve pull requests” under Settings, Actions, General'
const MOST_FILES_NAMED = 10

export const WITHDRAWN =
  'The audit has closed this pull request, since none of its changes is needed any more.'

const HOW_IT_WORKS = `- **To take it,** merge it. Until then, each audit brings it up to date with the list.
- **To change it,** commit to its branch. The audit then leaves it alone.
- **To refuse it,** close it. These changes are not proposed again.`

function tell(
  proposal: AuditProposal,
  pull: (number: number) => string,
  link: (url: string) => string,
): string {
  if (proposal.state === 'open') return `The fixes that need no judgement are in ${pull(proposal.number)}.`
  if (proposal.state === 'branchOnly')
    return `The fixes are on a branch, since this workflow may not open pull requests. ${link(proposal.url)}, or turn on ${SETTING}.`
  return proposal.number
    ? `Someone has committed to ${pull(proposal.number)}, so the audit leaves it alone.`
    : `Someone has committed to the branch ${proposal.branch}, so the audit leaves it alone. Delete it to get fixes again.`
}

export const pointerToProposal = (proposal: AuditProposal): string =>
  tell(
    proposal,
    (number) => `#${number}`,
    (url) => `[Open the pull request yourself](${url})`,
  )

export const noteOnProposal = (proposal: AuditProposal): string =>
  tell(
    proposal,
    (number) => `pull request ${number}`,
    (url) => `Open it yourself at ${url}`,
  )

const evidenceOf = (finding: AuditFinding) =>
  `${sentenceOn(finding)}${finding.kind === 'dead' ? ` (first seen ${sinceOf(finding)})` : ''}`

export function mendsAsMarkdown(
  audit: Audit,
  mends: readonly Mend[],
  room: number,
  restIsIn = 'the JSON report',
) {
  const tableOf = (kind: Mend['kind'], title: string): Table[] => {
    const some = mends.filter((mend) => mend.kind === kind)
    const rows = some.map((mend) => [entryLink(audit, mend), mend.findings.map(evidenceOf).join('<br>')])
    const above = `#### ${title} (${figure(some.length)})`
    return some.length > 0 ? [{ above, columns: ['Entry', 'Evidence'], rows }] : []
  }
  return tablesWithin(room, [...tableOf('remove', 'Removed'), ...tableOf('relink', 'Relinked')], restIsIn)
}

export function proposalAsMarkdown(
  audit: Audit,
  mends: readonly Mend[],
  paths: readonly string[],
  room: number,
) {
  const files = paths.length > MOST_FILES_NAMED ? count(paths.length, 'file') : allOf(paths.map(asCode))
  const above = `The audit found these entries gone or moved. This changes their lines in ${files}, and nothing else.`
  const left = room - above.length - HOW_IT_WORKS.length
  const tables = mendsAsMarkdown(audit, mends, left, 'the summary and the report of the workflow’s run')
  return [above, tables, HOW_IT_WORKS].join('\n\n')
}
