// The review itself. It reads a change, and writes nothing anywhere.
import { count } from '../../rules/model/phrases.js'
import type { LedgerRow } from '../../rules/model/row.js'
import type { Usage } from '../llm/budget.js'
import type { Endpoint } from '../llm/endpoint.js'
import type { ReviewSettings } from '../policy/review-settings.js'
import { Auditor } from './auditor.js'
import { confirm } from './confirm.js'
import { checkDeletions } from './deletions/check.js'
import { withEarlier, type Earlier } from './earlier.js'
import { readFiles, type FileDiff } from './files.js'
import { AUDITS, inReadingOrder, placeOf, type Audit, type Finding } from './finding.js'
import { chooseScope, type AskAboutSize } from './scope.js'
import type { ChangeSource } from './source.js'
import {
  auditRow,
  reviewRow,
  reviewVerdictOf,
  verdictRow,
  type Coverage,
  type ReviewVerdict,
} from './verdict.js'

export interface ReviewOptions {
  settings: ReviewSettings
  /** Without one, only the deletion check runs, and nothing is approved. */
  endpoint: Endpoint | undefined
  earlier?: Earlier | undefined
  /** Without it, a change over the size limits is not shown to the model. */
  askAboutSize?: AskAboutSize | undefined
}

export interface Review {
  verdict: ReviewVerdict
  /** Most severe first. `isInHunk` says whether the line can take an inline comment. */
  findings: (Finding & { isInHunk: boolean })[]
  rows: LedgerRow[]
  /** Every audit read all that it should have. */
  isComplete: boolean
  /** The paths that the policy or a person limited the audits to. Empty for all. */
  focus: readonly string[]
  usage: Usage
}

export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 }

const dropped = (amount: number, why: string) =>
  amount > 0 ? [`${count(amount, 'claim')} dropped ${why}`] : []

/** `taken` are the lines that already have a finding which no model's can outrank. */
async function runAudits(auditor: Auditor, audits: readonly Audit[], taken: ReadonlySet<string>) {
  const results = await Promise.all(audits.map((audit) => auditor.audit(audit)))
  const candidates = results.flatMap((result) => result.candidates)
  const { findings, refuted, failures } = await confirm(
    auditor,
    candidates.filter(({ finding }) => !taken.has(placeOf(finding))),
  )
  const coverage = results.map(({ audit, ...result }): Coverage => ({
    dimension: audit,
    notes: [
      ...dropped(result.ungrounded, 'for quoting code that is not there'),
      ...dropped(refuted.filter((dimension) => dimension === audit).length, 'as refuted'),
    ],
    gaps: [
      ...result.failures.map((why) => `did not finish: ${why}`),
      ...failures.filter(({ dimension }) => dimension === audit).map(({ why }) => why),
    ],
  }))
  return { findings, coverage }
}

const notRun = (audits: readonly Audit[], why: string) => ({
  findings: [],
  coverage: audits.map((dimension): Coverage => ({ dimension, notes: [], gaps: [`did not run: ${why}`] })),
})

function isInHunk({ file, line }: Finding, files: readonly FileDiff[]): boolean {
  const { patch, rows = [] } = files.find(({ path }) => path === file) ?? {}
  return patch !== undefined && rows.some((row) => row.sign !== '-' && row.line === line)
}

/** Rejects if the change cannot be read or the model's key is refused. Any other failure is a ledger row. */
export async function reviewChange(source: ChangeSource, options: ReviewOptions): Promise<Review> {
  const { settings, endpoint, earlier } = options
  const change = await source.change()
  const files = await readFiles(source, change, settings)
  const scope = await chooseScope({ ...change, files }, settings, endpoint && options.askAboutSize)
  const deletions = await checkDeletions(source, { ...change, files })

  const audits: readonly Audit[] = settings.deep ? [...AUDITS, 'adversarial'] : AUDITS
  const auditor =
    endpoint && !scope.obstacle ? await Auditor.open(source, scope.files, endpoint, settings) : undefined
  const audited = auditor
    ? await runAudits(auditor, audits, new Set(deletions.findings.map(placeOf)))
    : notRun(audits, (endpoint && scope.obstacle) ?? 'no model is set')

  const fresh = [...deletions.findings, ...audited.findings]
  const deletionsAreSettled = deletions.coverage.gaps.length === 0
  const findings = earlier
    ? await withEarlier(fresh, earlier, { source, files, auditor, deletionsAreSettled })
    : fresh
  const coverage = [...audited.coverage, deletions.coverage]
  const isComplete = scope.answer.status === 'pass' && coverage.every(({ gaps }) => gaps.length === 0)
  const verdict = reviewVerdictOf(findings, isComplete)
  return {
    verdict,
    findings: findings.sort(inReadingOrder).map((found) => ({ ...found, isInHunk: isInHunk(found, files) })),
    rows: [
      reviewRow('scope', scope.answer),
      ...coverage.map((audit) => auditRow(audit, findings)),
      verdictRow(verdict, findings),
    ],
    isComplete,
    focus: scope.focus,
    usage: auditor?.usage ?? NO_USAGE,
  }
}
