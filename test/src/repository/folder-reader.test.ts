import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderReader } from '../../../src/repository/folder-reader.js'
import { scratchFolder } from '../../support/scratch-clone.js'

function reader() {
  const { path } = scratchFolder({ 'Docs/List.md': 'Text', '.git/HEAD': '', 'node_modules/a/README.md': '' })
  symlinkSync('Docs', join(path, 'link'))
  return folderReader(path)
}

test('finds a file in any letter case, and reads it', async () => {
  const folder = reader()
  const file = await folder.find('', './docs/list.md')
  expect(file).toMatchObject({ path: 'Docs/List.md', mode: '100644', size: 4 })
  expect(String(await folder.bytes(file))).toBe('Text')
})

test.each(['absent.md', 'link/List.md', 'Docs/List.md/more', 'Docs/../Docs/List.md'])(
  'has no %s',
  async (path) => {
    expect(await reader().find('', path)).toBeUndefined()
  },
)

test('lists what a commit would hold, a link as a link', async () => {
  const files = await reader().files('')
  expect(files.map(({ path, mode }) => `${mode} ${path}`).sort()).toEqual([
    '100644 Docs/List.md',
    '120000 link',
  ])
})
