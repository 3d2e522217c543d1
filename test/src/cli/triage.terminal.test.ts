import { expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { runCliOnTerminal } from '../../support/pty.js'
import { queueWithQuestions } from '../../support/questions.js'
import { submit } from '../../support/triage.js'

const PROMPT = '[l]ater?'

test('nonsense is asked again, and the answers reach the posts', async () => {
  const { github, labels } = await queueWithQuestions()
  const { code, screen } = await runCliOnTerminal(
    github,
    ['triage', '--post'],
    [
      [PROMPT, 'm\r'],
      [PROMPT, 'what\r'],
      [PROMPT, 'r\r'],
      ['What should the author change?', 'Link the source, please.\r'],
    ],
  )
  expect([code, labels()]).toEqual([0, ['recommend-merge', 'needs-info', 'needs-info']])
  expect(github.pulls[1].reviews).toMatchObject([
    { body: expect.stringContaining('Link the source, please.') },
  ])
  expect(screen).toMatch(
    /#1 Add Shop[^]*Recommended answer: later[^]*#2 Add Stall[^]*1 to merge and 2 with the author/,
  )
  expect((await runCliOnTerminal(github, ['triage', '--post'], [])).screen).not.toContain(PROMPT)
})

test('Enter takes the recommendation', async () => {
  const github = await githubForTest()
  const pull = submit(github, {
    author: 'dependabot[bot]',
    title: 'Bump ws from 7 to 8',
    changes: { lock: '8\n' },
  })
  await runCliOnTerminal(github, ['triage', '--post'], [[PROMPT, '\r']])
  expect(pull.labels).toEqual(['recommend-merge'])
})

test('Ctrl-D leaves the remaining questions in the report', async () => {
  const { github, labels } = await queueWithQuestions()
  const { code, screen } = await runCliOnTerminal(github, ['triage', '--post'], [[PROMPT, '\x04']])
  expect([code, labels()]).toEqual([0, ['recommend-triage', 'recommend-triage', 'needs-info']])
  expect(screen).toMatch(/judge +#1[^]*judge +#2/)
})

test('Ctrl-C loses neither the author’s items nor an answer that was given', async () => {
  const { github, labels } = await queueWithQuestions()
  const { code } = await runCliOnTerminal(
    github,
    ['triage', '--post'],
    [
      [PROMPT, 'c\r'],
      ['Why?', '\r'],
      [PROMPT, '\x03'],
    ],
  )
  expect([code, labels()]).toEqual([130, ['recommend-close', '', 'needs-info']])
})
