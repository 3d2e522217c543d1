// A judgement as the JSON reports give it. Each key here is in schema 1 for good, so none is spread in.
import type { Answer, Status } from '../../rules/model/answer.js'
import { onlyAddition, type ChangeSummary } from '../../rules/model/change.js'
import { failedRules, type Judgement } from '../../rules/model/ledger.js'
import type { LedgerRow } from '../../rules/model/row.js'

const statusAsJson = (answer: Status) => ({
  status: answer.status,
  ...(answer.status === 'unknown' && { lasting: answer.lasting }),
  ...(answer.status === 'fail' && { verdict: answer.verdict }),
  ...(answer.status === 'fail' && answer.suggestion && { suggestion: answer.suggestion }),
})

const partAsJson = (part: Answer) => ({
  ...statusAsJson(part),
  code: part.code,
  data: part.data,
  saw: part.saw,
  change: part.change ?? null,
  translation: part.translation,
})

/** Triage adds the last two. */
const rowAsJson = (row: LedgerRow & { remedy?: string | undefined; output?: string | undefined }) => ({
  kind: row.kind,
  id: row.id,
  ...statusAsJson(row),
  saw: row.saw,
  required: row.required,
  parts: row.parts.map(partAsJson),
  remedy: row.remedy,
  output: row.output,
})

const changeAsJson = (change: ChangeSummary) => ({
  kind: change.kind,
  file: change.file,
  line: change.line,
  section: change.section,
  name: change.name,
  url: change.url,
  before: change.before ?? null,
  after: change.after ?? null,
  translations: change.translations,
})

export function judgementAsJson({
  verdict,
  changes,
  ledger,
}: Pick<Judgement, 'verdict' | 'changes' | 'ledger'>) {
  const entry = onlyAddition(changes)
  return {
    verdict,
    failedRules: failedRules(ledger),
    entry: entry ? { name: entry.name, url: entry.url, line: entry.after, section: entry.section } : null,
    changes: changes.map(changeAsJson),
    ledger: ledger.map(rowAsJson),
  }
}
