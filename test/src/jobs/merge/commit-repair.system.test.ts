import { expect, test } from 'vitest'
import { readCommit } from '../../../support/git/commits.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { mendable, MENDED } from '../../../support/repair.js'
import { entryLine } from '../../../support/sample-list.js'
import { ENTRY, interceptOnce, kindsOf, propose } from '../../../support/scenario.js'
import { approve } from '../../../support/approvals.js'

test('lands one commit on the tip, credits the author, and says what was mended', async () => {
  const { github, pull } = await mendable()
  const [tip, head] = [github.tip, pull.head]
  const { result } = await mergeInProcess(github, 1)
  const { parents, message } = readCommit(github.store, github.tip)
  expect([result.verdict, result.mergeSha, parents, github.read('README.md')]).toEqual([
    'merge',
    github.tip,
    [tip],
    MENDED,
  ])
  expect(message).toMatch(/^Add Dripline \(#1\)\n[^]*\nCloses #1\n\nCo-authored-by: contributor </)
  expect(pull).toMatchObject({ state: 'closed', merged: false, head })
  expect(kindsOf(github)).toEqual(['commit', 'comment'])
  for (const part of [
    `/commit/${github.tip}`,
    `- ${ENTRY.slice(0, -1)}\n+ ${ENTRY}`,
    'a conflict',
    'closed, not merged',
  ])
    expect(pull.comments[0].body).toContain(part)
})

test('a push that comes as the mended commit lands keeps the pull request open, and its author is told', async () => {
  const { github, pull } = await mendable()
  const pushFirst = (serve) =>
    [github.pushTo(pull, { 'README.md': `${MENDED}${entryLine('Urn')}\n` }), serve()][1]
  interceptOnce(github, (request) => request.operation === 'Commit', pushFirst)
  await mergeInProcess(github, 1)
  expect([pull.state, github.read('README.md')]).toEqual(['open', MENDED])
  expect(pull.comments[0].body).toContain('Your latest push')
})

test('a dry run writes nothing', async () => {
  const { github } = await mendable()
  expect([(await mergeInProcess(github, 1, { merge: false })).verdict, github.writes]).toEqual(['merge', []])
})

test('waits for a word where one is required, and names who gave it', async () => {
  const { github, pull } = await mendable({ merge: 'approval: required' })
  expect((await mergeInProcess(github, 1)).held).toEqual([expect.stringMatching(/^approval/)])
  approve(pull)
  await mergeInProcess(github, 1)
  expect(readCommit(github.store, github.tip).message).toContain('Accepted by maintainer')
})

test('closes the pull request where the keyword has not, and that is no refusal of the project', async () => {
  const { github, pull } = await mendable()
  const stayOpen = (serve) => [serve(), Object.assign(pull, { state: 'open' })][0]
  interceptOnce(github, (request) => request.operation === 'Commit', stayOpen)
  await mergeInProcess(github, 1)
  expect(pull.state).toBe('closed')
  github.push({ 'README.md': MENDED.replace(`${ENTRY}\n`, '') })
  expect((await mergeInProcess(github, propose(github, ENTRY, '[Dewpoint]').number)).held).toEqual([
    expect.stringMatching(/^duplicate: [^;]*was taken out again$/),
  ])
})

test('a protected branch holds it with that cause, and a missing permission fails the run', async () => {
  const { github } = await mendable()
  github.settings.protection = true
  expect(await mergeInProcess(github, 1)).toMatchObject({
    error: undefined,
    verdict: 'human',
    held: [expect.stringMatching(/^protection: main is a protected branch.*turn `merge.repair` off/)],
  })
  github.settings.withheld = ['contents:write']
  expect((await mergeInProcess(github, 1)).error).toContain('contents: write')
  expect(github.writes).toEqual([])
})

test('a sweep lands all that conflict with each other, in order', async () => {
  const { github } = await mendable()
  github.push({ '.github/listkeeper.yml': 'merge: { repair: true }\nrules: { order: on }' })
  for (const name of ['Gutter', 'Ewer']) propose(github, entryLine(name), '[Dewpoint]')
  await mergeInProcess(github, 'all')
  expect(github.read('README.md').match(/(?<=^- \[)\w+(?=.*seedlings)/gm)).toEqual([
    'Dripline',
    'Ewer',
    'Fog',
    'Gutter',
  ])
})

test.each([
  ['runs on pull requests', 'on: [push, pull_request]', {}, 'human'],
  ['runs on the list', 'on: { pull_request: { paths: ["*.md"], branches: [main] } }', {}, 'human'],
  [
    'has a filter that we may misread',
    'on: { pull_request: { paths-ignore: ["**", "!README.md"] } }',
    {},
    'human',
  ],
  ['we cannot read', 'on: [pull_request', {}, 'human'],
  ['has passed on this head', 'on: pull_request', { checks: [{ name: 'lint' }] }, 'merge'],
  ['is ignored', 'name: Lint\non: pull_request', { merge: 'ignore-checks: [lint]' }, 'merge'],
  ['runs on other files', 'on: { pull_request: { paths: [src/**] } }', {}, 'merge'],
  ['runs on pushes alone', 'on:\n  push:', {}, 'merge'],
])('a conflict is no way round a workflow that %s', async (_what, workflow, fields, verdict) => {
  const { github } = await mendable({
    files: { '.github/workflows/ci.yml': `${workflow}\njobs: { test: {} }` },
    ...fields,
  })
  expect((await mergeInProcess(github, 1)).verdict).toBe(verdict)
})
