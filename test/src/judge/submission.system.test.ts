import { expect, test } from 'vitest'
import { mergeInProcess } from '../../support/in-process.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { ENTRY, listWith, scenario } from '../../support/scenario.js'

const content = listWith(ENTRY)['README.md']
const isCompare = (request) => request.path.includes('/compare/')
const editReply = (github, pick, edit) => {
  github.intercept = (request, serve) =>
    pick(request) ? { body: edit(structuredClone(serve().body)) } : undefined
}

test.each([
  [
    'made executable',
    { 'README.md': { content, mode: '100755' } },
    'files: README.md changes its mode or type',
  ],
  [
    'made a link',
    { 'README.md': { content: 'other.md', mode: '120000' } },
    'files: README.md changes its mode or type',
  ],
  ['deleted', { 'README.md': null }, 'files: README.md is removed'],
  ['renamed', { 'README.md': null, 'list.md': content }, 'files: the change touches “list.md”'],
  [
    'saved as Latin-1',
    { 'README.md': Buffer.from(content.replace('Dripline', 'Drôle'), 'latin1') },
    'single-entry: the list is not UTF-8 text',
  ],
  [
    'grown past the limit',
    { 'README.md': content + 'x'.repeat(4_000_000) },
    'single-entry: the list is over the limit of 4,000,000 bytes',
  ],
  [
    'given a policy of its own',
    { 'README.md': content, '.github/listkeeper.yml': 'not: valid' },
    'files: the change touches “.github/listkeeper.yml”',
  ],
])('holds a list that is %s', async (_name, changes, reason) => {
  const { github } = await scenario({ changes })
  expect(await mergeInProcess(github, 1)).toMatchObject({
    verdict: 'human',
    held: expect.arrayContaining([reason]),
  })
})

test('merges a branch that is behind, and one that took the default branch in', async () => {
  const { github, pull } = await scenario()
  const hoe = listWith(entryLine('Hoe'), '[Sundial]')
  github.push(hoe)
  expect((await mergeInProcess(github, 1, { merge: false })).verdict).toBe('merge')
  const both = listWith(ENTRY, '[Dewpoint]', hoe['README.md'])
  pull.head = github.commit({ parents: [pull.head, github.tip], changes: both })
  await mergeInProcess(github, 1)
  expect(github.read('README.md')).toBe(both['README.md'])
  expect(pull.merged).toBe(true)
})

test('holds a branch with two merge bases, whose merge would undo a commit that no diff shows', async () => {
  const { github, pull } = await scenario()
  const side = github.commit({ changes: { 'fix.sh': 'fixed' }, authoredAt: '2020-01-01T00:00:00Z' })
  const main = github.push({ 'notes.md': 'later' })
  github.store.setRef(
    'refs/heads/main',
    github.commit({ parents: [main, side], changes: { 'fix.sh': 'fixed' } }),
  )
  for (const parents of [
    [main, side],
    [side, main],
  ]) {
    pull.head = github.commit({ parents, changes: { 'README.md': content } })
    expect((await mergeInProcess(github, 1)).held).toContain(
      'single-entry: the history of the branch is too tangled to foresee its merge',
    )
  }
  expect(github.writes).toEqual([])
})

test('believes the blob, not the patch', async () => {
  const { github } = await scenario({ changes: listWith(`${ENTRY}\nBuy now.`) })
  const patch = `@@ -13,0 +14 @@\n+${ENTRY}`
  editReply(github, isCompare, (body) => ({ ...body, files: [{ ...body.files[0], additions: 1, patch }] }))
  expect((await mergeInProcess(github, 1)).held).toEqual(['single-entry: line 15 is no entry: “Buy now.”'])
})

test('believes the blob, not the text that came with the query', async () => {
  const { github } = await scenario()
  github.push(listWith(ENTRY, '[Sundial]'))
  editReply(
    github,
    (request) => request.operation === 'Snapshot',
    (body) => {
      body.data.repository.readme.text = sampleList
      return body
    },
  )
  expect((await mergeInProcess(github, 1)).verdict).toBe('close')
})

test('holds a change that GitHub cannot compare', async () => {
  const { github } = await scenario()
  github.intercept = (request) =>
    isCompare(request) ? { status: 422, body: { message: 'This diff is taking too long' } } : undefined
  expect(await mergeInProcess(github, 1)).toMatchObject({ error: undefined, verdict: 'human' })
})

test('asks an older GitHub Enterprise Server again, without stacks', async () => {
  const { github } = await scenario()
  const errors = [{ message: "Field 'stack' doesn't exist on type 'PullRequest'" }]
  github.intercept = (request) =>
    request.body?.query?.includes('stack {') ? { body: { errors } } : undefined
  expect((await mergeInProcess(github, 1)).result.mergeSha).toBe(github.tip)
})
