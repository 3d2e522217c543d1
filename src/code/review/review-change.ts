// The review itself. It reads a change, and writes nothing anywhere.
import { defineMessages, type Evidence } from '../../../rules/model/evidence.js'
import { count } from '../../../rules/model/phrases.js'
import type { LedgerRow } from '../../../rules/model/row.js'
import type { Usage } from '../../io/llm/budget.js'
import type { Endpoint } from '../../io/llm/endpoint.js'
import type { ReviewSettings } from '../../policy/review-settings.js'
import { Auditor } from './auditor.js'
import { confirmFindings } from './confirm.js'
import { checkDeletions } from './deletions/check.js'
import { withEarlier, type Earlier } from './earlier.js'
import { readFiles, type FileWithRows } from './files.js'
import {
  AUDITS,
  inReadingOrder,
  isSerious,
  placeOf,
  matterOf,
  type ReviewAudit,
  type ReviewFinding,
} from './finding.js'
import type { Idea } from './prompts.js'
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
  /** Set where an idea could be filed as an issue. */
  wantsIdeas?: boolean
}

export interface ChangeReview {
  verdict: ReviewVerdict
  /** Most severe first. `isInHunk` says whether the line can take an inline comment. */
  findings: (ReviewFinding & { isInHunk: boolean })[]
  /** Later work that the change suggests, in a model's words: one at most. It has no say in the verdict. */
  ideas: Idea[]
  rows: LedgerRow[]
  /** Every audit read all that it should have. */
  isComplete: boolean
  /** The paths that the policy or a person limited the audits to. Empty for all. */
  focus: readonly string[]
  usage: Usage
}

export const NO_USAGE: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 }

const say = defineMessages({
  ungrounded: ({ claims }: { claims: number }) =>
    `${count(claims, 'claim')} dropped for quoting code that is not there`,
  refuted: ({ claims }: { claims: number }) => `${count(claims, 'claim')} dropped as refuted`,
  unfinished: ({ reason }: { reason: string }) => `did not finish: ${reason}`,
  noModel: () => 'did not run: no model is set',
})

const dropped = (claims: number, why: 'ungrounded' | 'refuted') => (claims > 0 ? [say[why]({ claims })] : [])

/** `taken` are the lines that already have a finding which no model's can outrank. */
async function runAudits(auditor: Auditor, audits: readonly ReviewAudit[], taken: ReadonlySet<string>) {
  const results = await Promise.all(audits.map((audit) => auditor.audit(audit)))
  const candidates = results.flatMap((result) => result.candidates)
  const { findings, refuted, failures } = await confirmFindings(
    auditor,
    candidates.filter(({ finding }) => !taken.has(matterOf(finding))),
  )
  const coverage = results.map(({ audit, ...result }): Coverage => ({
    dimension: audit,
    notes: [
      ...dropped(result.ungrounded, 'ungrounded'),
      ...dropped(refuted.filter((dimension) => dimension === audit).length, 'refuted'),
    ],
    gaps: [
      ...result.failures.map((reason) => say.unfinished({ reason })),
      ...failures.filter(({ dimension }) => dimension === audit).map(({ gap }) => gap),
    ],
  }))
  const ideas = results.flatMap((result) => result.ideas).filter(({ title }) => title.trim() !== '')
  return { findings, coverage, ideas: ideas.slice(0, 1) }
}

const notRun = (audits: readonly ReviewAudit[], why: Evidence) => ({
  findings: [],
  ideas: [],
  coverage: audits.map((dimension): Coverage => ({ dimension, notes: [], gaps: [why] })),
})

function isInHunk({ file, line }: ReviewFinding, files: readonly FileWithRows[]): boolean {
  const { patch, rows = [] } = files.find(({ path }) => path === file) ?? {}
  return patch !== undefined && rows.some((row) => row.sign !== '-' && row.line === line)
}

/** The deep audit reads whole files. What it finds outside the diff may be older than the change, so a person decides. */
function withinReach(finding: ReviewFinding, files: readonly FileWithRows[]): ReviewFinding {
  const isInDiff = files.some(
    ({ path, rows }) => path === finding.file && rows.some(({ line }) => line === finding.line),
  )
  return finding.dimension === 'adversarial' && isSerious(finding) && !isInDiff
    ? { ...finding, needsDecision: true }
    : finding
}

/** Rejects if the change cannot be read or the model's key is refused. Any other failure is a ledger row. */
export async function reviewChange(source: ChangeSource, options: ReviewOptions): Promise<ChangeReview> {
  const { settings, endpoint, earlier } = options
  const change = await source.change()
  const files = await readFiles(source, change, settings)
  const scope = await chooseScope({ ...change, files }, settings, endpoint && options.askAboutSize)
  const deletions = await checkDeletions(source, { ...change, files })

  const audits: readonly ReviewAudit[] = settings.deep ? [...AUDITS, 'adversarial'] : AUDITS
  const auditor =
    endpoint && !scope.obstacle ? await Auditor.open(source, scope.files, endpoint, options) : undefined
  const audited = auditor
    ? await runAudits(auditor, audits, new Set(deletions.findings.map(placeOf)))
    : notRun(audits, (endpoint && scope.obstacle) ?? say.noModel())

  const fresh = [...deletions.findings, ...audited.findings]
  const deletionsAreSettled = deletions.coverage.gaps.length === 0
  const standing = earlier
    ? await withEarlier(fresh, earlier, { source, files, auditor, deletionsAreSettled })
    : fresh
  const findings = standing.map((finding) => withinReach(finding, files))
  const coverage = [...audited.coverage, deletions.coverage]
  const isComplete =
    scope.answers.every(({ status }) => status === 'pass') && coverage.every(({ gaps }) => gaps.length === 0)
  const verdict = reviewVerdictOf(findings, isComplete)
  return {
    verdict,
    findings: findings.sort(inReadingOrder).map((found) => ({ ...found, isInHunk: isInHunk(found, files) })),
    ideas: audited.ideas,
    rows: [
      reviewRow('scope', scope.answers),
      ...coverage.map((audit) => auditRow(audit, findings)),
      verdictRow(verdict, findings),
    ],
    isComplete,
    focus: scope.focus,
    usage: auditor?.usage ?? NO_USAGE,
  }
}
