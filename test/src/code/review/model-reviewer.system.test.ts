import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { listenOnLoopback } from '../../../support/loopback.js'
import { claim as scriptedClaim, modelForTest } from '../../../support/model-server.js'
import { APP } from '../../../support/review.js'
import { runAction, runCli } from '../../../support/run-bundle.js'
import { sampleList } from '../../../support/sample-list.js'
import { submit } from '../../../support/triage.js'

const CODE = { 'build.sh': 'rm -rf $dir/\necho done\n' }
const claim = { file: 'build.sh', confidence: 'high', needsDecision: false }
const FINDINGS = [
  {
    ...claim,
    line: 1,
    quote: 'rm -rf $dir/',
    severity: 'critical',
    message: 'An empty dir deletes the root.',
    suggestion: 'Guard it.',
  },
  {
    ...claim,
    line: 2,
    quote: 'echo done',
    severity: 'minor',
    message: 'The message names no step.',
    suggestion: '',
  },
]

/** An OpenAI-compatible server whose audit for bugs makes `FINDINGS`, and which refutes nothing. */
async function modelServer(status = 200) {
  const prompts = []
  const server = await listenOnLoopback(
    createServer(async (request, response) => {
      const prompt = JSON.stringify((await json(request)).messages)
      prompts.push(prompt)
      const findings = prompt.includes('Audit: bugs') ? FINDINGS : []
      const content = JSON.stringify(
        prompt.includes('claim to refute') ? { reason: 'It holds.', refuted: false } : { findings },
      )
      const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }]
      response.writeHead(status, { 'content-type': 'application/json' })
      response.end(JSON.stringify(status === 200 ? { choices } : { error: { message: 'Wrong key' } }))
    }),
  )
  onTestFinished(() => server.close())
  return { url: `${server.url}/v1`, prompts, env: { no_proxy: '127.0.0.1' } }
}

test('the action posts what blocks, files what does not, and pays once', async () => {
  const github = await githubForTest({
    files: { 'README.md': sampleList, '.github/listkeeper.yml': 'triage: { spin-offs: true }' },
  })
  const pull = submit(github, { changes: CODE })
  const { url, prompts, env } = await modelServer()
  const pass = () =>
    runAction(github, { env, inputs: { mode: 'triage', model: 'scripted', 'model-url': url } })

  expect((await pass()).code).toBe(0)
  expect([pull.labels, pull.reviewComments]).toEqual([['needs-info'], []])
  expect(pull.reviews).toMatchObject([
    { body: expect.stringMatching(/deletes the root\. Guard it\.[^]*> \*.*language model/) },
  ])
  expect(github.issues).toMatchObject([{ title: 'The message names no step. (build.sh)' }])

  const [asked, written] = [prompts.length, github.writes.length]
  await pass()
  expect([prompts.length, github.writes.length]).toEqual([asked, written])
})

test('a refused key fails the command, once the entries have been seen to', async () => {
  const github = await githubForTest()
  const pulls = [submit(github, { changes: CODE }), submit(github)]
  const { url, env } = await modelServer(401)
  const { code, stderr } = await runCli(
    github,
    ['triage', '--post', '--model', 'scripted', '--model-url', url],
    { env },
  )
  expect([code, stderr]).toEqual([2, expect.stringContaining('model-key')])
  expect(pulls.map((pull) => pull.labels)).toEqual([[], ['recommend-merge']])
})

const [FOLLOW_UP, IDEA] = ['Name the mean (app.py)', 'Offer a median too']

test.each([
  ['spin-offs: true', [FOLLOW_UP, IDEA]],
  ['spin-offs: true, max-spin-offs: 1', [FOLLOW_UP]],
  ['spin-offs: false', []],
])('with “%s”, a minor finding and an idea become %j, and hold nothing', async (keys, titles) => {
  const github = await githubForTest({
    files: { 'README.md': sampleList, '.github/listkeeper.yml': `triage: { ${keys} }` },
  })
  const pull = submit(github, { changes: { 'app.py': APP } })
  const { endpoint, calls } = await modelForTest({
    audit: ({ audit }) => ({
      findings: audit === 'tests' ? [scriptedClaim({ severity: 'minor', title: 'Name the mean' })] : [],
      ideas: [IDEA, 'And a mode'].map((title) => ({ title, detail: 'It resists outliers.' })),
    }),
  })
  const inputs = { mode: 'triage', model: 'scripted', 'model-url': endpoint.url }
  await runAction(github, { env: { no_proxy: '127.0.0.1' }, inputs })
  expect([github.issues.map(({ title }) => title), pull.labels]).toEqual([titles, ['recommend-merge']])
  expect(calls.filter(({ prompt }) => prompt.includes('In ideas'))).toHaveLength(titles.length > 0 ? 1 : 0)
})
