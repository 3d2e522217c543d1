import { expect, test } from 'vitest'
import { Clone } from '../../../../src/io/git/clone.js'
import { changedFiles, changedLines } from '../../../../src/io/git/tree-diff.js'
import { sampleList } from '../../../support/sample-list.js'
import { scratchRepository } from '../../../support/scratch-clone.js'

async function treesAround(files) {
  const repository = scratchRepository({ 'README.md': sampleList })
  repository.commit(files)
  const pair = ['HEAD~', 'HEAD'].map((commit) => repository.git('rev-parse', `${commit}^{tree}`))
  return { clone: await Clone.open(repository.path), pair, same: [pair[0], pair[0]] }
}

test('reads an odd name between two empty diffs', async () => {
  const { clone, pair, same } = await treesAround({ 'a b\n"ü".txt': 'x' })
  expect(await changedFiles(clone, [same, pair, same])).toMatchObject([
    [],
    [{ path: 'a b\n"ü".txt', status: 'A' }],
    [],
  ])
})

test('changed lines leave out line endings, and may look like a patch’s own', async () => {
  const text = `${sampleList.replaceAll('\n', '\r\n')}++ b/README.md\nabc def\n@@ no newline`
  const { clone, pair, same } = await treesAround({ 'README.md': text })
  expect(await changedLines(clone, [pair, same], ['readme.md'])).toEqual([
    { added: ['++ b/README.md', 'abc def', '@@ no newline'], removed: [] },
    { added: [], removed: [] },
  ])
})
