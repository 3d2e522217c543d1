// What a run has found so far. The log, the job summary and the JSON report are all made from it.
import { suggestionsOf } from '../../rules/model/ledger.js'
import { forLog } from './escape.js'
import { judgementAsJson } from './json.js'
import { ledgerLines } from './log.js'
import type { Result } from './result.js'

export interface RunFacts {
  mode: string
  repository: string
  dryRun: boolean
}

export class RunRecord {
  readonly results: Result[] = []
  /** Plain text about the run as a whole. */
  readonly notes: string[] = []
  /** Markdown, already escaped, that opens the job summary. */
  readonly sections: string[] = []
  /** Off where the sections are the whole report. */
  summarisesLedgers = true
  /** What a mode adds to the JSON report about the run as a whole. */
  readonly details: Record<string, unknown> = {}
  error: string | undefined

  /** `print` gets whole lines that are safe for a log. */
  constructor(
    readonly run: RunFacts,
    private readonly print: (line: string) => void,
  ) {}

  add(result: Result): void {
    this.results.push(result)
    for (const line of ledgerLines(result, this.run.dryRun)) this.log(line)
  }

  note(text: string): void {
    this.notes.push(text)
    this.log(text)
  }

  /** One line, for the log alone. */
  log(text: string): void {
    this.print(forLog(text))
  }

  /** Schema 1. Keys may be added; none is ever removed or given another meaning. */
  toJSON() {
    return {
      schema: 1,
      ...this.run,
      ...this.details,
      notes: this.notes,
      error: this.error ?? null,
      pulls: this.results.map((result) => ({
        number: result.number,
        title: result.title,
        url: result.url,
        head: result.head,
        tip: result.tip,
        ...judgementAsJson(result),
        merged: result.mergeSha !== undefined,
        mergeSha: result.mergeSha ?? null,
        suggestions: suggestionsOf(result.ledger),
        ...result.details,
      })),
    }
  }
}
