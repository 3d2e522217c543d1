import { expect, test } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { adding, submit, triage, withoutPeriod, withoutRepository } from '../../../support/triage.js'

const namesake = { changes: adding(entryLine('Almanac', { url: 'https://github.com/stranger/egg' })) }
const turnedDown = { state: 'closed', createdAt: daysAgo(5), closedAt: daysAgo(3) }

test.each([
  ['of two sound twins, the older', [{}, {}], ['merge', 'close']],
  [
    'a twin waits for an older one that is being mended',
    [{ changes: withoutPeriod() }, {}],
    ['merge', 'later'],
  ],
  [
    'but not for one left broken',
    [{ changes: withoutPeriod(), createdAt: daysAgo(200) }, {}],
    ['merge', 'merge'],
  ],
  ['what was turned down stays so', [turnedDown, {}], ['close']],
  ['a later twin does not clear a name that is listed', [namesake, namesake], ['later', 'close']],
  [
    'nothing known of a project is no reason to merge it',
    [{ changes: withoutRepository('Casino') }],
    ['later'],
  ],
])('%s', async (_, queue, advice) => {
  const github = await githubForTest()
  for (const fields of queue) submit(github, fields)
  const { pulls } = await triage(github, { post: false })
  expect(pulls.map(({ question }) => question?.recommended.choice)).toEqual(advice)
})

test('a site that keeps bots out is no reason against a project whose repository is alive', async () => {
  const github = await githubForTest()
  const description = 'Helps a garden grow. [GitHub](https://github.com/seedlings/sprinkler)'
  submit(github, { changes: withoutRepository('Sprinkler', description) })
  const visit = async () => ({
    outcome: 'unclear',
    code: 'bot-wall',
    reason: 'keeps bots out',
    lasting: true,
    redirects: [],
  })
  expect((await triage(github, { visit })).pulls[0].question.recommended.choice).toBe('merge')
})
