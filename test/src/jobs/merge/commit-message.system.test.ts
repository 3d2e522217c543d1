import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { ENTRY, scenario } from '../../../support/scenario.js'

const adding = (...names) =>
  insertAfter(sampleList, '[Dewpoint]', names.map((name) => entryLine(name)).join('\n'))
const list = sampleList.replace('https://plotter', 'http://plotter')

test.each([
  [adding('Drip', 'Fog').replace('https://plotter', 'http://plotter'), 'Add Drip and Fog (#1)'],
  [sampleList, 'Fix the link of Plotter (#1)'],
  [insertAfter(sampleList, '[Dewpoint]', ENTRY), 'Add Dripline, fix the link of Plotter (#1)'],
  [adding('A', 'B', 'C', 'D', 'E'), 'Add A, B, C and 2 more, fix the link of Plotter (#1)'],
])('the title says what happens to which entries: %#', async (head, title) => {
  const policy = 'changes: { additions: 5, link-fixes: 1 }'
  const { github } = await scenario({ policy, files: { 'README.md': list }, changes: { 'README.md': head } })
  expect((await mergeInProcess(github, 1)).held).toEqual([])
  expect(github.store.read(github.tip).content.toString()).toContain(`\n\n${title}\n`)
})
