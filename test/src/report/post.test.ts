import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { composePost, readMarker } from '../../../src/report/post.js'

const marker = { mode: 'triage', verdict: 'rework', key: 'k', head: 'abc', data: { asked: ['format'] } }

test.each([undefined, 'Thanks!'])(
  'with the greeting %s, the disclaimer is last and the marker reads back',
  (greeting) => {
    const post = composePost('rules', marker, ['Mend it.'], greeting)
    expect(post).toMatch(/Mend it\.\n\n> \*Listkeeper wrote this.*Reviewed at commit abc\.$/)
    expect(readMarker(post)).toEqual(marker)
  },
)

test('a marker that is quoted, or stands further down, says nothing', () => {
  const post = composePost('rules', marker, [])
  for (const body of [`> ${post}`, `Look:\n\n${post}`, ` ${post}`]) expect(readMarker(body)).toBeUndefined()
})

test('a stored post that opens with its marker is read', () => {
  expect(readMarker(readFileSync('test/fixtures/marker-first-v1/post.md', 'utf8'))).toEqual(marker)
})
