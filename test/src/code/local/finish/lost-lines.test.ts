import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lostLines } from '../../../../../src/code/local/finish/lost-lines.js'

/** Each line of the origin is changed by one side at most, and either side may add a line behind any. */
const merges = fc.array(
  fc.record({
    change: fc.constantFrom('', '', 'branch edits', 'base edits', 'branch removes', 'base removes'),
    adders: fc.subarray(['branch', 'base']),
    isFollowedByCommonLine: fc.boolean(),
  }),
  { minLength: 1, maxLength: 12 },
)

/** The file with the work of `sides`, but for what `dropped` did at line `at`. */
function textOf(lines, sides, { dropped, at } = {}) {
  return lines
    .flatMap(({ change, adders, isFollowedByCommonLine }, n) => {
      const present = sides.filter((side) => side !== dropped || n !== at)
      const [side, verb] = change.split(' ')
      const own = !present.includes(side)
        ? [`use(v${n})`]
        : verb === 'edits'
          ? [`use(v${n}, by_${side}${n})`]
          : []
      const added = adders.filter((adder) => present.includes(adder)).map((adder) => `use(${adder}${n})`)
      return [...own, ...added, ...(isFollowedByCommonLine ? ['end'] : [])]
    })
    .join('\n')
}

const lossesOf = (lines, drop) =>
  lostLines([
    {
      path: 'a.rb',
      origin: textOf(lines, []),
      branch: textOf(lines, ['branch']),
      base: textOf(lines, ['base']),
      result: textOf(lines, ['branch', 'base'], drop),
    },
  ])

const RUNS = { seed: 1, numRuns: 300 }

test('a merge that has all of both sides loses nothing', () => {
  fc.assert(
    fc.property(merges, (lines) => void expect(lossesOf(lines)).toEqual([])),
    RUNS,
  )
})

test('whatever is dropped of one side, at any one line, is a loss of that side', () => {
  fc.assert(
    fc.property(merges, fc.constantFrom('branch', 'base'), fc.nat(), (lines, dropped, n) => {
      const at = n % lines.length
      fc.pre(lines[at].change.startsWith(dropped) || lines[at].adders.includes(dropped))
      expect(lossesOf(lines, { dropped, at }).map(({ side }) => side)).toContain(dropped)
    }),
    RUNS,
  )
})
