// The two guards of every repair: nothing is dropped in silence, and the entry stays the author's.
import { expect, test } from 'vitest'
import { canBeReplayed, isSameInSubstance } from '../../../../src/judge/repair/faults.js'
import { LINE, submissionFor } from '../../../support/judge.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'

const adding = (line, anchor = '[Dewpoint]') => submissionFor({ head: insertAfter(sampleList, anchor, line) })
const LIST = { path: 'README.md', status: 'modified', role: 'list' }
const beside = (file) => ({ ...adding(LINE), listPaths: ['README.md', 'more.md'], files: [LIST, file] })
const changes = [adding(LINE), adding(LINE, '- [Name]')].flatMap((each) => each.changes)

test.each([
  ['an entry', adding(LINE), true],
  ['a logo beside it', beside({ path: 'logo.svg', status: 'added', role: 'companion' }), true],
  ['a new part of the list', beside({ path: 'more.md', status: 'added', role: 'part' }), true],
  ['no change to an entry', submissionFor({ head: sampleList }), false],
  ['files that are not known', { ...adding(LINE), files: undefined }, false],
  ['another file beside it', beside({ path: 'build.sh', status: 'modified' }), false],
  ['a file that only looks like a part', beside({ path: 'less.md', status: 'added', role: 'part' }), false],
  ['a part that becomes a link', beside({ path: 'more.md', status: 'retyped', role: 'part' }), false],
  ['a translation that goes', beside({ path: 'more.md', status: 'removed', role: 'translation' }), false],
  ['a second entry in a code block', { ...adding(LINE), changes }, false],
])('whether %s can be made anew on the tip', (_title, submission, expected) => {
  expect(canBeReplayed(submission)).toBe(expected)
})

test.each([
  ['a period and a capital', adding(LINE.replace('Waters slowly.', 'waters slowly')), true],
  ['a tracking parameter', adding(LINE.replace(')', '?utm_source=me)')), true],
  ['a number for its bullet', adding(LINE.replace('-', '12.')), true],
  ['its place in the section', adding(LINE, '[Trickle]'), true],
  ['a word', adding(LINE.replace('slowly', 'fast')), false],
  ['a space within a word', adding(LINE.replace('slowly', 'slow ly')), false],
  ['a number at its end', adding(LINE.replace('slowly.', 'slowly 2.')), false],
  ['the capitals of its name', adding(LINE.replace('Dripline', 'DripLine')), false],
  ['its link', adding(LINE.replace('seedlings', 'weeds')), false],
  ['its section', adding(LINE, '[Almanac]'), false],
  ['a second entry', adding(`${LINE}\n${entryLine('Fog')}`), false],
])('whether an entry that differs by %s is the same', (_title, other, expected) => {
  expect(isSameInSubstance(adding(LINE), other)).toBe(expected)
})
