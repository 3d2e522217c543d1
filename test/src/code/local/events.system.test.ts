import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { runCli } from '../../../support/run-bundle.js'

test.each([
  ['triage --verify', 'pull_request_target'],
  ['triage --verify', 'workflow_run'],
  ['triage --finish', 'workflow_run'],
  ['finish', 'pull_request_target'],
  ['finish', 'workflow_run'],
])('%s refuses %s before anything else', async (command, event) => {
  const github = await githubForTest()
  const env = { GITHUB_EVENT_NAME: event, GITHUB_TOKEN: '' }
  const { code, stderr } = await runCli(github, command.split(' '), { env })
  expect([code, stderr, github.requests]).toEqual([2, expect.stringContaining(`under \`${event}\``), []])
})
