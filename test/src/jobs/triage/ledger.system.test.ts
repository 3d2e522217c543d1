import { expect, test, vi } from 'vitest'
import { githubForTest } from '../../../support/github-for-tests.js'
import { mergeInProcess } from '../../../support/in-process.js'
import { submit, triage, withoutRepository } from '../../../support/triage.js'

const required = { merge: { approval: 'required' } }
const saying = (verdict) => vi.fn(async () => ({ verdict, note: '' }))

test('with a word required, what keeps every rule is left to a person, and its author is asked nothing', async () => {
  const github = await githubForTest()
  const pull = submit(github)
  expect((await triage(github, { policy: required })).pulls).toMatchObject([
    { verdict: 'human', question: { recommended: { choice: 'merge' } } },
  ])
  expect(pull.reviews).toMatchObject([
    { state: 'COMMENTED', body: expect.stringContaining('Nothing is asked of you') },
  ])
})

test('an approval settles a maintainer’s call, and no word is awaited for a bump, which it could not land', async () => {
  const github = await githubForTest()
  submit(github, { changes: withoutRepository(), reviews: [{ author: 'maintainer', state: 'APPROVED' }] })
  submit(github, {
    author: 'dependabot[bot]',
    title: 'Bump ws from 1.0.0 to 1.0.1',
    changes: { lock: '1\n' },
  })
  expect((await triage(github, { policy: required, post: false })).verdicts).toEqual(['merge', 'merge'])
})

test.each([
  ['merge', 'required', 'maintainer', true],
  ['close', 'required', 'maintainer', false],
  ['merge', 'off', 'maintainer', false],
  ['merge', 'required', 'passer-by', false],
])(
  'the answer %s, given under approval: %s by %s, lands it: %s',
  async (verdict, approval, viewer, lands) => {
    const github = await githubForTest()
    github.push({ '.github/listkeeper.yml': 'merge: { approval: required }\n' })
    const pull = submit(github, { changes: withoutRepository() })
    const ask = saying(verdict)
    github.viewer = viewer
    await triage(github, { policy: { merge: { approval } }, ask })
    expect(ask.mock.calls).toMatchObject([[{ couldLand: approval !== 'off' }]])
    github.viewer = 'github-actions[bot]'
    await mergeInProcess(github, pull.number)
    expect(pull.merged).toBe(lands)
  },
)
