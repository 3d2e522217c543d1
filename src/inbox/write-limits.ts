// How fast Apply may go. GitHub allows 500 writes an hour, and the client keeps them a second apart.
const HOUR_MS = 3_600_000
const WRITES_AN_HOUR = 500
const MS_A_WRITE = 1000

/** `times` are those of earlier writes, in milliseconds. */
const ofLastHour = (times: readonly number[], now: number): number[] =>
  times.filter((time) => time > now - HOUR_MS).sort((a, b) => a - b)

export const withWrites = (times: readonly number[], writes: number, now: number): number[] => [
  ...ofLastHour(times, now),
  ...Array<number>(writes).fill(now),
]

/** When a decision that takes `writes` can be carried out whole. */
export function earliestStart(times: readonly number[], writes: number, now: number): number {
  const recent = ofLastHour(times, now)
  const lastToExpire = recent[recent.length + writes - WRITES_AN_HOUR - 1]
  return lastToExpire === undefined ? now : lastToExpire + HOUR_MS
}

export interface Effort {
  writes: number
  /** The time to read and judge it again. */
  readingMs: number
}

export function durationMs(times: readonly number[], efforts: readonly Effort[], now: number): number {
  let all = times
  let end = now
  for (const { writes, readingMs } of efforts) {
    end = earliestStart(all, writes, end) + Math.max(readingMs, writes * MS_A_WRITE)
    all = withWrites(all, writes, end)
  }
  return end - now
}
