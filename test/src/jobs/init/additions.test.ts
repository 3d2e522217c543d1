import { expect, test } from 'vitest'
import { learnAdditions } from '../../../../src/jobs/init/additions.js'

const urlOf = (change, at) => `https://plots.example/${change}/${at}`
const linesOf = (size, change) => Array.from({ length: size }, (_, at) => `- [A](${urlOf(change, at)})`)

function learnt(sizes, fields = () => ({})) {
  const entries = sizes.flatMap((size, change) =>
    Array.from({ length: size }, (_, at) => ({ entry: { url: urlOf(change, at) } })),
  )
  const changes = sizes.map((size, change) => ({
    added: linesOf(size, change),
    removed: [],
    ...fields(size, change),
  }))
  return learnAdditions(entries, changes)
}

const SINGLES = Array(20).fill(1)

test('several at once are allowed where that is a habit', () => {
  expect(learnt([...SINGLES, 2, 3, 2])).toEqual({ most: 3, several: 3, of: 23 })
})

test.each([
  ['once', [3], undefined],
  ['imports', [40, 25], undefined],
  ['a maintainer’s own commits', [3, 3], (size) => ({ isPull: size === 1 })],
  ['rewordings', [3, 3], (size, change) => ({ removed: size > 1 ? linesOf(size, change) : [] })],
  ['link fixes', [3, 3], (size) => ({ removed: size > 1 ? linesOf(size, 'old') : [] })],
])('but not for %s', (_what, sizes, fields) => {
  expect(learnt([...SINGLES, ...sizes], fields)).toBeUndefined()
})
