import { expect, test } from 'vitest'
import { Clone } from '../../../src/git/clone.js'
import { readProposals } from '../../../src/git/submission.js'
import { changedFiles, changedLines } from '../../../src/git/tree-diff.js'
import { entryLine, insertAfter, sampleList } from '../../support/sample-list.js'
import { scratchRepository } from '../../support/scratch-clone.js'

const longer = insertAfter(sampleList, '[Dewpoint]', entryLine('Gutter'))

async function treesAround(change) {
  const repository = scratchRepository({ 'README.md': sampleList })
  change(repository)
  const pair = [repository.git('rev-parse', 'HEAD^{tree}'), repository.git('write-tree')]
  return { clone: await Clone.open(repository.path), pair, same: [pair[0], pair[0]] }
}

const staging = (files) => (repository) => [repository.write(files), repository.git('add', '--all')]

test.each([
  ['an entry', staging({ 'README.md': longer }), { 'README.md': 'modified' }, 'insertion'],
  ['an odd name', staging({ 'a b\n"ü".txt': 'x' }), { 'a b\n"ü".txt': 'added' }, 'none'],
  ['a removal', ({ git }) => git('rm', 'README.md'), { 'README.md': 'removed' }, 'unreadable'],
  ['a rename', ({ git }) => git('mv', 'README.md', 'readme.md'), { 'readme.md': 'renamed' }, 'none'],
  ['a new mode', ({ git }) => git('add', '--chmod=+x', 'README.md'), { 'README.md': 'retyped' }, 'none'],
  ['bad bytes', staging({ 'README.md': Buffer.from([0xff]) }), { 'README.md': 'modified' }, 'unreadable'],
])('reads %s between two empty diffs', async (_what, change, files, kind) => {
  const { clone, pair, same } = await treesAround(change)
  const [before, diff, after] = await changedFiles(clone, [same, pair, same])
  const proposal = { listPath: 'README.md', diff }
  const submission = (await readProposals(clone, [proposal]))(proposal)
  expect([before, after]).toEqual([[], []])
  expect(Object.fromEntries(submission.files.map(({ path, status }) => [path, status]))).toEqual(files)
  expect(submission.change.kind).toBe(kind)
})

test('changed lines leave out line endings, and may look like a patch’s own', async () => {
  const text = `${sampleList.replaceAll('\n', '\r\n')}++ b/README.md\nabc def\n@@ no newline`
  const { clone, pair, same } = await treesAround(staging({ 'README.md': text }))
  expect(await changedLines(clone, [pair, same], 'readme.md')).toEqual([
    { added: ['++ b/README.md', 'abc def', '@@ no newline'], removed: [] },
    { added: [], removed: [] },
  ])
})
