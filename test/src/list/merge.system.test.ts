// Git is the judge: where we say that a merge is certain, git makes that very text, or else refuses.
import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergeVersions } from '../../../src/list/merge.js'
import { scratchFolder } from '../../support/scratch-clone.js'

const RUNS = Number(process.env.MERGE_RUNS ?? 600)
const textOf = (lines) => `${lines.join('\n')}\n`
const merge = (base, head, tip) => {
  const outcome = mergeVersions({ base: textOf([...base]), head: textOf([...head]), tip: textOf([...tip]) })
  return outcome.text?.replaceAll('\n', '') ?? outcome.outcome
}

test.each([
  ['apart', 'abcde', 'aXbcde', 'abcdYe', 'aXbcdYe'],
  ['one line apart', 'abc', 'aXbc', 'abYc', 'aXbYc'],
  ['a removal and an edit', 'abcdef', 'acdeF', 'abcYdef', 'acYdeF'],
  ['at either end', 'abc', 'abcX', 'Yabc', 'YabcX'],
  ['among repeated lines, far from what the tip changed', 'a..b..c', 'a.X.b..c', 'a..b..cY', 'a.X.b..cY'],
  ['at one spot', 'abc', 'aXbc', 'aYbc', 'conflict'],
  ['beside a line that the tip removed', 'abc', 'aXbc', 'ac', 'conflict'],
  ['between lines that the tip has copied', 'habct', 'haXbct', 'habcsabct', 'ambiguous'],
  ['what the tip has already', 'abcd', 'aXbcd', 'aXbcYd', 'landed'],
  ['a removal that the tip has already', 'abcde', 'acde', 'acdYe', 'landed'],
  ['a removal whose neighbours meet elsewhere', 'a.b.c', 'a.c', 'a.b.Y.c', 'conflict'],
  ['what the tip has in part', 'abcde', 'aXbcdZe', 'aXbcde', 'ambiguous'],
])('%s', (_what, base, head, tip, expected) => {
  expect(merge(base, head, tip)).toBe(expected)
})

const at = fc.nat(40)
const edit = fc.oneof(
  fc.record({ at, insert: fc.constantFrom(['new'], ['new', ''], ['', 'new'], [''], ['one', 'two']) }),
  fc.record({ at, remove: fc.integer({ min: 1, max: 2 }), insert: fc.constantFrom([], ['new']) }),
  fc.record({ at, from: at, length: fc.integer({ min: 1, max: 6 }), moves: fc.boolean() }),
)
const edits = (most) => fc.array(edit, { minLength: 1, maxLength: most })

const edited = (lines, changes, side) =>
  changes.reduce((now, { at, remove = 0, insert, from, length, moves }, round) => {
    if (insert)
      return now.toSpliced(
        at % (now.length + 1),
        remove,
        ...insert.map((line) => line && `${line} ${side}${round}`),
      )
    const start = from % (now.length + 1)
    const rest = moves ? now.toSpliced(start, length) : now
    return rest.toSpliced(at % (rest.length + 1), 0, ...now.slice(start, start + length))
  }, lines)

const LIST = ['A', 'B', 'C'].flatMap((name) => [
  `## ${name}`,
  '',
  ...[1, 2, 3].map((n) => `- ${name}${n}`),
  '',
  'Top',
  '',
])

test('agrees with git merge-file on lists with copied lines', () => {
  const folder = scratchFolder()
  const counts = { merged: 0, ambiguous: 0, conflict: 0, landed: 0, needless: 0 }
  const property = fc.property(edits(2), edits(2), edits(4), (history, ours, theirs) => {
    const lines = edited(LIST, history, 'old')
    const [base, head, tip] = [lines, edited(lines, ours, 'head'), edited(lines, theirs, 'tip')].map(textOf)
    folder.write({ base, head, tip })
    const git = spawnSync('git', ['merge-file', '-p', 'tip', 'base', 'head'], {
      cwd: folder.path,
      encoding: 'utf8',
    })
    const { outcome, text } = mergeVersions({ base, head, tip })
    counts[outcome]++
    if (git.status === 0 && outcome === 'merged') expect(text).toBe(git.stdout)
    if (git.status === 0 && outcome === 'conflict') counts.needless++
  })
  fc.assert(property, { seed: 8, numRuns: RUNS })
  if (process.env.MERGE_RUNS) console.log(counts)
  expect(counts.merged).toBeGreaterThan(RUNS / 4)
  expect(counts.needless).toBeLessThan(RUNS / 20)
}, 3_600_000)
