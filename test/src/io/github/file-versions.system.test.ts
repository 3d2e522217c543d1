import { expect, test } from 'vitest'
import { FileVersions } from '../../../../src/io/github/file-versions.js'
import { Session } from '../../../../src/facts/session.js'
import { directConnection, githubForTest } from '../../../support/github-for-tests.js'

const paths = Array.from({ length: 50 }, (_, n) => `${n}.txt`)

async function setUp() {
  const github = await githubForTest({ files: Object.fromEntries(paths.map((path) => [path, `In ${path}`])) })
  const session = await Session.open({ connection: directConnection(github) })
  const versions = new FileVersions(session.github, session.objects)
  return { github, read: async (path) => (await versions.at(github.tip, path))?.text }
}

test('files that are asked for together are read forty to a request, and once', async () => {
  const { github, read } = await setUp()
  let requests = 0
  github.intercept = () => void requests++
  const texts = await Promise.all([...paths, 'missing.txt', ...paths].map(read))
  const expected = paths.map((path) => `In ${path}`)
  expect([texts, requests]).toEqual([[...expected, undefined, ...expected], 2])
})

test('a failure is forgotten', async () => {
  const { github, read } = await setUp()
  github.intercept = () => ({ status: 403, body: { message: 'Resource not accessible by integration' } })
  await expect(read('1.txt')).rejects.toThrow('contents: read')
  github.intercept = undefined
  expect(await read('1.txt')).toBe('In 1.txt')
})
