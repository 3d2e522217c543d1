import { expect, test, vi } from 'vitest'
import { answersOn, comment, openDashboard, policyWith } from '../../../../support/approvals.js'
import { mergeInProcess } from '../../../../support/in-process.js'
import { scenario } from '../../../../support/scenario.js'

// The second between two writes is left out.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original()
  return { ...timers, setTimeout: (_ms, value) => timers.setTimeout(0, value) }
})

test('200 declines in one comment stay within the hour, and the sweep does what did not fit', async () => {
  const { github, pull } = await scenario({ policy: policyWith('required') })
  while (github.pulls.length < 200) github.openPull({ head: pull.head })
  const issue = openDashboard(github)
  const occasion = comment(
    issue,
    `/decline ${github.pulls.map(({ number }) => `#${number}`).join(' ')} Not for us.`,
  )
  await mergeInProcess(github, 'all', { occasion })
  expect(answersOn(issue)).toEqual([expect.stringMatching(/#150: Declined[^]*#200: Kept.*next sweep/)])

  await mergeInProcess(github, 'all')
  expect(github.pulls.map((each) => [each.state, answersOn(each).length])).toEqual(
    Array(200).fill(['closed', 1]),
  )
  const queries = github.requests.filter(({ operation }) => operation).length
  expect(Math.max(queries, github.requests.length - queries)).toBeLessThan(1000)
  expect(github.writes).toHaveLength(402)
}, 300_000)
