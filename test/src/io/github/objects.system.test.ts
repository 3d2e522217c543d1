import { expect, test } from 'vitest'
import { GitHub } from '../../../../src/io/github/client.js'
import { GitObjects } from '../../../../src/io/github/objects.js'
import { directConnection, githubForTest } from '../../../support/github-for-tests.js'
import { interceptOnce } from '../../../support/scenario.js'

async function holding(content) {
  const github = await githubForTest({ files: { 'list.md': content } })
  const objects = new GitObjects(new GitHub(directConnection(github)))
  const { oid } = await objects.find(github.tip, 'list.md')
  return { github, read: () => objects.blob(oid) }
}

const isBlob = (request) => request.path.includes('/git/blobs/')

test.each([
  ['a byte order mark and CRLF', Buffer.from('\uFEFF# Garden\r\n')],
  ['Latin-1', Buffer.from('# Jardín\n', 'latin1')],
  ['nothing', Buffer.alloc(0)],
])('a file that holds %s arrives byte for byte', async (_what, bytes) => {
  const { read } = await holding(bytes)
  expect(await read()).toEqual(bytes)
})

test.each([
  ['cut off', (serve) => ({ ...serve(), cut: true })],
  ['without a body', () => ({ status: 204 })],
  ['with other bytes', () => ({ body: '# Orchard\n' })],
])('a file that arrives %s is asked for again', async (_how, fault) => {
  const { github, read } = await holding('# Garden\n')
  interceptOnce(github, isBlob, fault)
  expect(String(await read())).toBe('# Garden\n')
  expect(github.requests.filter(isBlob)).toHaveLength(2)
})
