// On the real clock, so it has a file of its own, and waits while the others work.
import { expect, test } from 'vitest'
import { mergeInProcess } from '../../../support/in-process.js'
import { isMerge, kindsOf, scenario } from '../../../support/scenario.js'

const never = () => new Promise(() => {})

test('a merge that takes effect and is never answered is given up on, read back, and not sent again', async () => {
  const { github } = await scenario()
  github.intercept = (request, serve) => (isMerge(request) ? (serve(), never()) : undefined)

  const { error, result } = await mergeInProcess(github, 1)

  expect([error, result.mergeSha, kindsOf(github)]).toEqual([undefined, github.tip, ['merge', 'comment']])
  expect(github.requests.filter(isMerge)).toHaveLength(1)
})
