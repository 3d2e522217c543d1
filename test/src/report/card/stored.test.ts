import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readCards, storedCard } from '../../../../../src/jobs/triage/dashboard/stored-cards.js'

const page = readFileSync('test/fixtures/dashboard-cards-v1/page.md', 'utf8')

test.each([
  ['as it was written', page],
  ['as a browser saves it', page.replaceAll('\n', '\r\n')],
])('a stored page gives back its cards whole, %s', (_, body) => {
  const cards = readCards(body)
  expect(cards.map(({ number, group, couldLand }) => [number, group, couldLand])).toEqual([
    [4, 'ready', true],
    [3, 'call', true],
    [7, 'call', true],
    [2, 'manual', false],
    [1, 'close', false],
  ])
  for (const card of cards) expect(page).toContain(storedCard(card))
})
