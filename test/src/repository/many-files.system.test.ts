// A list with a file for each entry, from the event to the commit.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { approve } from '../../support/approvals.js'
import { githubForTest } from '../../support/github-for-tests.js'
import { mergeInProcess } from '../../support/in-process.js'

const tool = (name, description = 'Digs.') =>
  `name: ${name}\nurl: https://github.com/shed/${name}\ndescription: ${description}\n`
const POLICY = `list: tools/*.yml
data: { entries: '.', name: name, url: url, description: description, companions: ['logos/*'] }
`

function listOf(count, more = '') {
  const tools = Array.from({ length: count }, (_, at) => [`tools/t${at}.yml`, tool(`t${at}`)])
  return githubForTest({ files: { '.github/listkeeper.yml': POLICY + more, ...Object.fromEntries(tools) } })
}

test('the texts are read in batches, and with a cache only those that changed', async () => {
  const github = await listOf(450)
  const cacheFile = join(github.directory, 'cache.json')
  github.openPull({ body: 'I use it.', changes: { 'tools/hoe.yml': tool('hoe') } })
  async function judged() {
    github.requests.length = 0
    const { held } = await mergeInProcess(github, 1, { merge: false, cacheFile })
    return { held, requests: github.requests.map(({ operation, path }) => operation ?? path) }
  }
  const cold = await judged()
  expect([cold.held, cold.requests.filter((name) => name === 'Texts').length]).toEqual([[], 3])
  const warm = await judged()
  expect(warm.requests).not.toContain('Texts')
  expect(warm.requests.length).toBeLessThanOrEqual(8)

  github.push({ 'tools/t7.yml': tool('hoe') })
  expect((await judged()).held).toEqual([expect.stringMatching(/^duplicate: .*tools\/t7\.yml/)])
})

test('a repair writes the new file, and brings its companion byte for byte', async () => {
  const github = await listOf(3, 'merge: { repair: true, approval: optional }')
  const logo = Buffer.from([0x89, 0x50, 0, 0xff])
  const pull = github.openPull({
    body: 'I use it.',
    changes: { 'tools/hoe.yml': tool('hoe', 'Digs'), 'logos/hoe.png': logo },
  })
  expect((await mergeInProcess(github, 1)).held).toEqual([expect.stringMatching(/^files: nothing checks/)])
  approve(pull)
  await mergeInProcess(github, 1)
  expect(github.read('tools/hoe.yml')).toBe(tool('hoe'))
  expect(github.read('logos/hoe.png')).toBe(logo.toString())
})
