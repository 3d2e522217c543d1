import { expect, test } from 'vitest'
import { readBoxes, readDeclineAll } from '../../../../../src/approval/boxes.js'
import { dashboardItemsOf } from '../../../../../src/jobs/triage/dashboard/items.js'
import { dashboardPageOf } from '../../../../../src/jobs/triage/dashboard/page.js'
import { nextToShow } from '../../../../../src/jobs/triage/dashboard/room.js'
import { readStoredCards } from '../../../../../src/report/card/stored.js'

const head = 'a'.repeat(40)
const groupOf = (number) => (number > 390 ? 'close' : number > 300 ? 'call' : 'ready')
const QUEUE = Array.from({ length: 400 }, (_, at) => ({ number: at + 1, head, labels: [] }))

function fresh({ number }, fields = {}) {
  const group = groupOf(number)
  const card = {
    number,
    head,
    group,
    offersMerge: group !== 'close',
    reasons: [],
    text: 'An entry. '.repeat(60),
    ...fields,
  }
  return [number, { verdict: group === 'close' ? 'close' : 'human', card }]
}

function pageAfter(open, judged, body, ticks = [], approval = 'required') {
  const tick = (box) => ({
    ...box,
    isTicked: box.says === 'merge' && ticks.includes(box.number),
    by: 'maintainer',
  })
  const old = body && { body, boxes: readBoxes(body).map(tick) }
  return dashboardPageOf(dashboardItemsOf(open, new Map(judged), old), { approval })
}

const FULL = pageAfter(
  QUEUE,
  QUEUE.map((pull) => fresh(pull)),
)
const shownOn = (page, group) =>
  readStoredCards(page)
    .filter((card) => card.group === group)
    .map(({ number }) => number)
const headings = (page) => page.match(/(?<=^## ).*/gm)
const without = (numbers) => QUEUE.filter(({ number }) => !numbers.includes(number))

test('a full page shows every group, and gives true counts of what it leaves out', () => {
  expect(FULL.length).toBeLessThan(65_536)
  expect(headings(FULL)).toEqual(['Ready (300)', 'Your call (90)', 'Recommended to close (10)'])
  expect(FULL).toContain(`[${300 - shownOn(FULL, 'ready').length} more]`)
  expect(shownOn(FULL, 'ready').slice(0, 3)).toEqual([1, 2, 3])
})

test('`Decline all` is for those that are shown', () => {
  expect(readDeclineAll(FULL).declineAll).toEqual(shownOn(FULL, 'close'))
  expect(shownOn(FULL, 'close')).toHaveLength(10)
})

test('a pass that judges nothing keeps the page, and its counts follow the queue', () => {
  expect(pageAfter(QUEUE, [], FULL)).toBe(FULL)
  expect(headings(pageAfter(without([1, 299, 389]), [], FULL)).slice(0, 2)).toEqual([
    'Ready (298)',
    'Your call (89)',
  ])
})

test('it fills up again once decisions have made room for a batch', () => {
  expect(nextToShow(FULL, without([1, 2]))).toEqual([])
  const open = without(shownOn(FULL, 'ready').slice(0, 15))
  const next = nextToShow(FULL, open)
  const page = pageAfter(
    open,
    next.map((pull) => fresh(pull)),
    FULL,
  )
  expect(next.length).toBeGreaterThan(10)
  expect(readStoredCards(page).length).toBeGreaterThanOrEqual(readStoredCards(FULL).length - 1)
})

test('a ticked card stays as it was ticked, whatever the pass finds', () => {
  const page = pageAfter(QUEUE, [fresh(QUEUE[0], { reasons: ['removal/alive/0'], text: 'News.' })], FULL, [1])
  expect(readStoredCards(page).find(({ number }) => number === 1)).toEqual(readStoredCards(FULL)[0])
  expect(page).toMatch(/## Ticked \(1\)[^]*- \[x\] Merge #1 /)
})

test('every tick keeps its place on a full page', () => {
  const ticks = shownOn(FULL, 'ready')
  const page = pageAfter(
    QUEUE,
    QUEUE.map((pull) => fresh(pull)),
    FULL,
    ticks,
  )
  expect(
    readBoxes(page)
      .filter((box) => box.isTicked)
      .map((box) => box.number),
  ).toEqual(ticks)
  expect(page.length).toBeLessThan(65_536)
})

test('under `approval: off` there is no box at all', () => {
  expect(
    pageAfter(
      QUEUE,
      QUEUE.map((pull) => fresh(pull)),
      undefined,
      [],
      'off',
    ),
  ).not.toContain('- [ ]')
})
