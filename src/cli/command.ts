// What the commands share.
import type { Command } from 'commander'
import { forJson } from '../report/escape.js'
import { RunRecord, type RunFacts } from '../report/record.js'
import { messageOf } from '../run-error.js'

export const EXIT = { ok: 0, hold: 1, error: 2 } as const

export type AddCommand = (program: Command, exitWith: (code: number) => void) => void

export interface GlobalOptions {
  config?: string
  json?: boolean
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`)
}

/** Runs `work` on a record that prints as it grows, or with `json` once at the end, even after a failure. */
export async function recorded(
  run: RunFacts,
  { json }: GlobalOptions,
  work: (record: RunRecord) => Promise<void>,
): Promise<RunRecord> {
  const record = new RunRecord(run, json ? () => undefined : print)
  try {
    await work(record)
    return record
  } catch (error) {
    record.error = messageOf(error)
    throw error
  } finally {
    if (json) print(forJson(record))
  }
}
