import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readMarker } from '../../../../src/report/post.js'
import { unpackFindings } from '../../../../src/code/review/memory.js'

test('a stored review keeps its findings’ titles, and which of them is about scope', () => {
  const { data } = readMarker(readFileSync('test/fixtures/review-titles-v1/review-post.md', 'utf8'))
  expect(unpackFindings(data.findings)).toMatchObject([
    { title: 'Division by zero', needsDecision: false },
    { title: 'Statistics code', needsDecision: true, isOutOfScope: true },
  ])
})
