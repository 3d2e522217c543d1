import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  leftOutText,
  readLeftOut,
  readStoredCards,
  storedCardText,
} from '../../../../src/report/card/stored.js'

const page = readFileSync('test/fixtures/dashboard-cards-v1/page.md', 'utf8')

test.each([
  ['as it was written', page],
  ['as a browser saves it', page.replaceAll('\n', '\r\n')],
])('a page of version 1 gives back its cards whole, %s', (_, body) => {
  const cards = readStoredCards(body)
  expect(cards.map(({ number, group, offersMerge }) => [number, group, offersMerge])).toEqual([
    [4, 'ready', true],
    [3, 'call', true],
    [7, 'call', true],
    [2, 'manual', false],
    [1, 'close', false],
  ])
  for (const card of cards) {
    expect(page).toContain(`)\n\n${card.text}\n\n[end-${card.number}]`)
    expect(card).toMatchObject({ reasons: undefined, isEdited: false })
    expect(readStoredCards(storedCardText(card))).toEqual([card])
  }
})

const card = {
  ...{ number: 7, head: 'a'.repeat(40), group: 'close', offersMerge: true, isEdited: false },
  ...{ reasons: ['activity/idle/0'], cause: 'The reason: “Rake” (1) is idle.', text: 'A rake.\n\nIt rakes.' },
}

test.each([[['activity/idle/0', 'ci/expired']], [[]]])(
  'a card keeps its cause and the reasons %j',
  (reasons) => {
    expect(readStoredCards(storedCardText({ ...card, reasons }))).toEqual([{ ...card, reasons }])
  },
)

test('other words make a card an edited one, which it stays, and white space does not', () => {
  const [reworded] = readStoredCards(storedCardText(card).replace('rakes', 'hoes'))
  expect([reworded.isEdited, readStoredCards(storedCardText(reworded))[0].isEdited]).toEqual([true, true])
  expect(readStoredCards(storedCardText(card).replace('A rake.', 'A rake. '))[0].isEdited).toBe(false)
})

test('the groups of those that are left out read back', () => {
  const pulls = [
    { number: 1, group: 'ready' },
    { number: 2, group: 'close' },
    { number: 3, group: 'ready' },
    { number: 4 },
  ]
  expect(Object.fromEntries(readLeftOut(`Text\n\n${leftOutText(pulls)}\n`))).toEqual({
    1: 'ready',
    2: 'close',
    3: 'ready',
  })
})

test('a page of version 2 gives back its cards whole, and the groups of those that it left out', () => {
  const body = readFileSync('test/fixtures/dashboard-cards-v2/page.md', 'utf8')
  const cards = readStoredCards(body)
  expect(cards).toMatchObject([
    { number: 1, group: 'ready', offersMerge: true, reasons: [], isEdited: false },
    { number: 2, group: 'call', offersMerge: true, reasons: ['activity/noRepository/0'], isEdited: false },
    { number: 3, group: 'close', offersMerge: false, cause: 'The reason: seedlings/relic is archived.' },
  ])
  for (const card of cards) expect(body).toContain(storedCardText(card))
  expect(Object.fromEntries(readLeftOut(body))).toEqual({ 4: 'ready', 5: 'ready', 6: 'close' })
})
