// The model's share of a review: the audits, the attempt to refute, and the rewording.
import { BYTES_PER_TOKEN, type Usage } from '../../io/llm/budget.js'
import type { Endpoint } from '../../io/llm/endpoint.js'
import { Model, type ModelOutcome } from '../../io/llm/model.js'
import type { ReviewSettings } from '../../policy/review-settings.js'
import { backgroundOf, cutToBytes } from './background.js'
import type { FileWithRows } from './files.js'
import type { ReviewAudit, ReviewFinding } from './finding.js'
import { outOfScope } from './out-of-scope.js'
import { splitToFit, type Excerpt, type Part } from './parts.js'
import {
  auditQuestion,
  FIXED_BYTES,
  refuteQuestion,
  rewriteQuestion,
  type AuditContext,
  type Claim,
  type Idea,
} from './prompts.js'
import { locate } from './quotes.js'
import { inWholeFile } from './rows.js'
import type { ChangeSource, Document } from './source.js'

/** A finding that has yet to be confirmed, with the text that it was made on. */
export interface Candidate {
  finding: ReviewFinding
  part: Part
}

export interface AuditResult {
  audit: ReviewAudit
  candidates: Candidate[]
  ideas: Idea[]
  /** How many findings quoted code, or a standard, that the audit was not given. */
  ungrounded: number
  /** Why some or all of the change went unread. */
  failures: string[]
}

const LONGEST_TEXT_BYTES = 1500
const LONGEST_TITLE_BYTES = 100
/** Of what a prompt can hold, the standards and the description get this much at most. */
const BACKGROUND_SHARE = 1 / 3

const worded = ({ title = '', message, suggestion }: Pick<Claim, 'title' | 'message' | 'suggestion'>) => ({
  title: cutToBytes(title.trim().replace(/\s+/g, ' '), LONGEST_TITLE_BYTES),
  message: cutToBytes(message.trim(), LONGEST_TEXT_BYTES),
  suggestion: cutToBytes(suggestion.trim(), LONGEST_TEXT_BYTES),
})

function ground(claim: Claim, dimension: ReviewAudit, part: Part): ReviewFinding | undefined {
  const file = [claim.file, claim.file.replace(/^[ab.]?\//, '')].find((name) =>
    part.some(({ path }) => path === name),
  )
  const rows = part.filter(({ path }) => path === file).flatMap((excerpt) => excerpt.rows)
  const place = locate(claim.quote, rows, claim.line)
  const { title, message, suggestion } = worded(claim)
  if (file === undefined || !place || !message) return undefined
  const { severity, confidence } = claim
  const lacksFix = severity !== 'minor' && !suggestion
  return {
    file,
    line: place.line,
    quote: place.quote,
    isOnRemovedCode: place.isRemoved,
    dimension,
    severity,
    confidence,
    title,
    message,
    suggestion,
    needsDecision: claim.needsDecision || lacksFix,
    isKnown: false,
  }
}

export class Auditor {
  static async open(
    source: ChangeSource,
    files: readonly FileWithRows[],
    endpoint: Endpoint,
    { settings, wantsIdeas = false }: { settings: ReviewSettings; wantsIdeas?: boolean },
  ): Promise<Auditor> {
    const context = settings['context-tokens']
    const replyTokens = Math.min(settings['reply-tokens'], Math.floor(context / 4))
    const model = new Model(endpoint, {
      calls: settings['max-calls'],
      tokens: settings['max-tokens'],
      replyTokens,
    })
    const room = (context - replyTokens) * BYTES_PER_TOKEN - FIXED_BYTES
    const standards = await source.standards(settings.standards)
    const background = backgroundOf(source, files, standards, room * BACKGROUND_SHARE)
    return new Auditor(source, files, standards, model, {
      background,
      replyTokens,
      hasStandards: standards.length > 0,
      wantsIdeas,
      room: room - Buffer.byteLength(background),
    })
  }

  private constructor(
    private readonly source: ChangeSource,
    private readonly files: readonly FileWithRows[],
    private readonly standards: readonly Document[],
    private readonly model: Model,
    private readonly prompt: AuditContext & { room: number },
  ) {}

  get usage(): Usage {
    return this.model.usage
  }

  #wholeFiles(): Promise<Excerpt[]> {
    return Promise.all(
      this.files.map(async (file) => {
        const text = (await this.source.fileAt(this.source.head, file.path))?.text
        return text === undefined ? file : { ...file, rows: inWholeFile(file.rows, text) }
      }),
    )
  }

  async audit(audit: ReviewAudit): Promise<AuditResult> {
    const result: AuditResult = { audit, candidates: [], ideas: [], ungrounded: 0, failures: [] }
    const parts = splitToFit(
      audit === 'adversarial' ? await this.#wholeFiles() : this.files,
      this.prompt.room,
    )
    const replies = await Promise.all(
      parts.map(async (part) => ({
        part,
        reply: await this.model.ask(auditQuestion(audit, this.prompt, part)),
      })),
    )
    for (const { part, reply } of replies) {
      if (!reply.ok) result.failures.push(reply.why)
      else result.ideas.push(...(reply.value.ideas ?? []))
      for (const claim of reply.ok ? reply.value.findings : []) {
        const placed = ground(claim, audit, part)
        const rule = claim.outOfScopeBy?.trim()
        const finding = placed && rule ? outOfScope(placed, rule, this.standards) : placed
        if (finding) result.candidates.push({ finding, part })
        else result.ungrounded++
      }
    }
    return result
  }

  /** The text on which to judge a finding that no audit of this run made, if its file is being read. */
  async partAround({ file, line, dimension }: ReviewFinding): Promise<Part | undefined> {
    const files = dimension === 'adversarial' ? await this.#wholeFiles() : this.files
    const parts = splitToFit(files, this.prompt.room)
    const isInFile = ({ path }: Excerpt) => path === file
    const showsLine = (excerpt: Excerpt) => isInFile(excerpt) && excerpt.rows.some((row) => row.line === line)
    return parts.find((part) => part.some(showsLine)) ?? parts.find((part) => part.some(isInFile))
  }

  async refute({ finding, part }: Candidate): Promise<ModelOutcome<boolean>> {
    const reply = await this.model.ask(refuteQuestion(finding, this.prompt.background, part))
    return reply.ok ? { ok: true, value: reply.value.refuted } : reply
  }

  /** Only the words can change: the model is neither shown nor asked for the severity and the confidence. */
  async reword(finding: ReviewFinding): Promise<ModelOutcome<ReviewFinding>> {
    const reply = await this.model.ask(rewriteQuestion(finding))
    return reply.ok ? { ok: true, value: { ...finding, ...worded(reply.value) } } : reply
  }
}
