import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { fillQueue } from '../../../support/long-queue.js'
import { runCliOnTerminal } from '../../../support/pty.js'
import { runCli } from '../../../support/run-bundle.js'

test('shows its progress on a terminal, and not in a pipe', async () => {
  const github = await githubForTest()
  fillQueue(github, 4)
  const args = ['backtest', github.gitDir, '--offline']
  expect((await runCliOnTerminal(github, args, [])).screen).toContain('Replayed 4 of 4')
  expect((await runCli(github, args)).stderr).toBe('')
})
