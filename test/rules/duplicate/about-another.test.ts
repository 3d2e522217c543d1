import { expect, test } from 'vitest'
import { aboutAnotherProject } from '../../../rules/duplicate/about-another.js'
import { markdown } from '../../../src/list/formats/markdown/format.js'
import { LINE } from '../../support/judge.js'

const isSkipped = aboutAnotherProject(markdown.entryInLine(LINE), {
  boilerplate: [],
  isFamiliar: () => false,
})

test.each([
  ['open', 'seedlings/hoe', undefined, true],
  ['closed', 'diggers/hoe', {}, true],
  ['closed', 'seedlings/hoe', {}, false],
])('whether one that is %s and cites %s goes unread', (_state, cited, closed, skipped) => {
  const pull = { additions: 1, title: 'Update README.md', body: `https://github.com/${cited}`, closed }
  expect(isSkipped(pull)).toBe(skipped)
})
