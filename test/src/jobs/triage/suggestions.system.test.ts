import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { entryLine, insertAfter, sampleList } from '../../../support/sample-list.js'
import { submit, triage, withoutPeriod } from '../../../support/triage.js'

const offered = (github, pull) =>
  pull.reviewComments.map(({ line, body }) => [
    github.read('README.md', pull.head).split(/\r?\n/)[line - 1],
    /```suggestion\n(.*)\n```$/.exec(body)[1],
  ])
const mending = (name) => [entryLine(name).slice(0, -1), entryLine(name)]

test.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
])('in a list with %s, it stands on the head’s line, wherever the base has moved that', async (_, saved) => {
  const github = await githubForTest({ files: { 'README.md': saved(sampleList) } })
  const pull = submit(github, { changes: { 'README.md': saved(withoutPeriod()['README.md']) } })
  github.push({ 'README.md': saved(sampleList.replace('## Contents', 'Welcome.\n\n$&')) })
  await triage(github)
  expect([pull.reviews.length, offered(github, pull)]).toEqual([1, [mending('Sprinkler')]])
})

test('each of several entries gets its own, and its own line in the post', async () => {
  const github = await githubForTest()
  const list = insertAfter(withoutPeriod()['README.md'], '[Almanac]', mending('Rake')[0])
  const pull = submit(github, { changes: { 'README.md': list } })
  await triage(github, { policy: { changes: { additions: 2 } } })
  expect(offered(github, pull).sort()).toEqual([mending('Rake'), mending('Sprinkler')])
  expect(pull.reviews[0].body).toMatch(/^ {2}- “Rake”/m)
  expect(pull.reviews[0].body).toMatch(/What it does: Add \w+ and \w+\./)
})

test('where GitHub refuses the line, the review goes without it', async () => {
  const github = await githubForTest()
  const pull = submit(github, { changes: withoutPeriod() })
  github.intercept = ({ body }) =>
    body?.comments?.length > 0 ? { status: 422, body: { message: 'Line could not be resolved' } } : undefined
  await triage(github)
  expect(pull.reviews).toMatchObject([
    { state: 'CHANGES_REQUESTED', body: expect.stringContaining(entryLine('Sprinkler')) },
  ])
})
