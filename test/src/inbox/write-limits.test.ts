import { expect, test } from 'vitest'
import { durationMs, earliestStart } from '../../../src/inbox/write-limits.js'

const [MINUTE, HOUR, NOW] = [60_000, 3_600_000, 10_000_000]
const written = (times: number, at: number) => Array(times).fill(at)
const declines = (times: number) => Array(times).fill({ writes: 2, readingMs: 1000 })

test('a decision starts at once while all its writes fit the hour', () => {
  expect(earliestStart(written(498, NOW - MINUTE), 2, NOW)).toBe(NOW)
  expect(earliestStart(written(500, NOW - HOUR), 2, NOW)).toBe(NOW)
})

test('otherwise it waits until enough earlier writes are an hour old', () => {
  const times = [NOW - 50 * MINUTE, NOW - 40 * MINUTE, ...written(497, NOW - MINUTE)]
  expect(earliestStart(times, 2, NOW)).toBe(NOW + 10 * MINUTE)
  expect(earliestStart(times, 3, NOW)).toBe(NOW + 20 * MINUTE)
})

test('the estimate counts a second a write, and the wait for the next hour', () => {
  expect(durationMs([], declines(250), NOW)).toBe(500_000)
  expect(durationMs([], declines(251), NOW)).toBe(HOUR + 4000)
})
