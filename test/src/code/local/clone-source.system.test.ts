import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Clone } from '../../../../src/io/git/clone.js'
import { cloneSource } from '../../../../src/code/local/clone-source.js'
import { scratchRepository } from '../../../support/scratch-clone.js'

test('reads a change of every kind, its history, and the base’s standards', async () => {
  const repository = scratchRepository({
    'a-link': 'file\n',
    'gone.py': 'x = 1\n',
    'old.py': 'a\nb\n',
    'style.md': 'Be kind.\n',
  })
  const base = repository.git('rev-parse', 'HEAD')
  repository.git('mv', 'old.py', 'new name.py')
  for (const name of ['gone.py', 'a-link']) rmSync(join(repository.path, name))
  symlinkSync('style.md', join(repository.path, 'a-link'))
  const head = repository.commit({ 'logo.png': 'a\0b', 'style.md': 'diff --git a b\n' }, 'Change it all')
  const source = cloneSource(await Clone.open(repository.path), { base, head, title: '', description: '' })

  expect(await source.change()).toMatchObject({
    mergeBase: base,
    commits: [{ sha: head, parents: [base], authoredAt: expect.any(Date) }],
    files: [
      { path: 'a-link', status: 'modified', patch: undefined },
      { path: 'gone.py', status: 'removed', patch: '@@ -1 +0,0 @@\n-x = 1' },
      { path: 'logo.png', status: 'added', patch: undefined },
      { path: 'new name.py', previousPath: 'old.py', status: 'modified' },
      { path: 'style.md', patch: '@@ -1 +1 @@\n-Be kind.\n+diff --git a b' },
    ],
  })
  expect(await source.fileAt(head, 'logo.png')).toMatchObject({ isBinary: true, text: undefined })
  expect(await source.fileAt(head, 'gone.py')).toBeUndefined()
  expect(await source.log(head, { path: 'logo.png' })).toMatchObject([
    { sha: head, subject: 'Change it all' },
  ])
  expect(await source.log(head, { until: new Date('2001-01-01') })).toEqual([])
  expect(await source.standards(['STYLE.md', 'AGENTS.md'])).toEqual([
    { path: 'style.md', text: 'Be kind.\n' },
  ])
})
