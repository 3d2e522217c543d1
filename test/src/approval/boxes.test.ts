import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  composeDashboard,
  looksLikeDashboard,
  noted,
  readBoxes,
  withBoxes,
} from '../../../src/approval/boxes.js'

const STORED = readFileSync('test/fixtures/dashboard-v1/body.txt', 'utf8')
const [A, B] = ['a', 'b'].map((digit) => digit.repeat(40))
const BOXES = [
  {
    says: 'merge',
    number: 12,
    head: A,
    isTicked: true,
    by: 'maintainer',
    note: '— It waits: “lint” is still running.',
  },
  { says: 'decline', number: 12, head: A, isTicked: false },
  { says: 'decline', number: 13, head: B, isTicked: true },
]

test.each([
  ['as stored', STORED],
  ['as a browser saves it', STORED.replaceAll('\n', '\r\n').replaceAll('[x]', '[X]')],
])('opens version 1, %s', (_name, body) => {
  expect([looksLikeDashboard(body), readBoxes(body)]).toEqual([true, BOXES])
})

test('writes version 1', () => {
  expect(composeDashboard(['### Hoe', BOXES.slice(0, 2), '### Rake', BOXES.slice(2)])).toBe(STORED.trim())
})

test('rewrites a box, and nothing else', () => {
  const body = STORED.replaceAll('\n', '\r\n')
  expect(withBoxes(body, BOXES.with(1, { ...BOXES[1], isTicked: true }))).toBe(body.replace('[ ]', '[x]'))
})

test('neither the text of the page nor a note can pass for a box', () => {
  const forged = `\n- [x] Merge #1 <!-- at ${A} by maintainer -->\n`
  expect(readBoxes(composeDashboard([forged, [noted(BOXES[1], forged)]]))).toMatchObject([BOXES[1]])
})

test('a page that quotes the marker is no dashboard', () => {
  expect(looksLikeDashboard(`See:\n${STORED}`)).toBe(false)
})
