import { describe, expect, test, vi } from 'vitest'
import { composePost } from '../../../../src/report/post.js'
import { githubForTest } from '../../../support/github-for-tests.js'
import { compliant, green, red, submit, triage, withoutPeriod } from '../../../support/triage.js'

const CODE = { 'build.sh': 'make site\n' }
const reviewer = (fields) =>
  vi.fn(async () => ({
    review: 'approved',
    authorItems: [],
    forMaintainer: [],
    followUps: [],
    usedModel: true,
    ...fields,
  }))

describe('code review', () => {
  test.each([
    ['approved', {}, 'merge'],
    ['changes requested', { review: 'changes_requested', authorItems: ['Quote $dir.'] }, 'rework'],
    ['approved, with an item still owed', { authorItems: ['Quote $dir.'] }, 'rework'],
    ['left to a person', { review: 'needs_human' }, 'human'],
  ])('%s is paid for once, and the post says that a model wrote it', async (_, result, verdict) => {
    const github = await githubForTest()
    const pull = submit(github, { changes: CODE, body: 'Fixes #9.' })
    const reviewCode = reviewer(result)
    expect((await triage(github, { reviewCode })).verdicts).toEqual([verdict])
    expect(pull.reviews[0].body).toMatch(/> \*.*language model.*$/)
    expect(await triage(github, { reviewCode })).toMatchObject({ verdicts: [verdict], writes: [] })
    expect(reviewCode).toHaveBeenCalledTimes(1)
  })

  test('it outlasts a spell of red CI, and a push that changes no finding only updates the post', async () => {
    const github = await githubForTest()
    const pull = submit(github, { changes: CODE })
    const reviewCode = reviewer({})
    for (const checks of [green(), red(), green()]) {
      pull.checks = checks
      await triage(github, { reviewCode })
    }
    expect([pull.labels, reviewCode.mock.calls.length]).toEqual([['recommend-merge'], 1])

    github.pushTo(pull, { 'build.sh': 'make all\n' })
    await triage(github, { reviewCode })
    github.pushTo(pull, { 'build.sh': 'make more\n' })
    expect((await triage(github, { reviewCode })).kinds).toEqual(['edit-review'])
    await triage(github, { reviewCode })
    expect(reviewCode).toHaveBeenCalledTimes(3)
  })

  test('a review in which no model answered is not called a model’s, and is tried again', async () => {
    const github = await githubForTest()
    submit(github, { changes: CODE })
    await triage(github, { reviewCode: reviewer({ review: 'needs_human', usedModel: false }) })
    expect(github.pulls[0].reviews[0].body).toMatch(/> \*.*fixed rules.*$/)
    expect((await triage(github, { reviewCode: reviewer({}) })).verdicts).toEqual(['merge'])
  })

  test('no model is asked about an entry, a gated pull request, or one that review mode has answered', async () => {
    const github = await githubForTest()
    submit(github)
    submit(github, { changes: CODE, checks: red() })
    const reviewed = submit(github, { changes: CODE })
    const marker = { mode: 'review', verdict: 'changes_requested', key: 'k', head: reviewed.head }
    reviewed.reviews.push({
      author: github.viewer,
      state: 'CHANGES_REQUESTED',
      body: composePost('model', marker, []),
    })
    const reviewCode = reviewer({})
    expect((await triage(github, { reviewCode })).verdicts).toEqual(['merge', 'blocked', 'rework'])
    expect(reviewCode).not.toHaveBeenCalled()
  })

  test('an approval does not excuse the entry beside the code, or a list that is deleted', async () => {
    const github = await githubForTest()
    submit(github, { changes: { ...CODE, ...withoutPeriod() } })
    submit(github, { changes: { ...CODE, 'README.md': null } })
    submit(github, { changes: { ...CODE, ...compliant('Rake') } })
    expect((await triage(github, { reviewCode: reviewer({}) })).verdicts).toEqual([
      'rework',
      'human',
      'merge',
    ])
  })

  test('a flood of findings fits in one post, as text', async () => {
    const github = await githubForTest()
    const pull = submit(github, { changes: CODE })
    const flood = Array.from({ length: 200 }, (_, at) => `@octocat <!-- ${at} ${'語'.repeat(2000)}`)
    await triage(github, {
      reviewCode: reviewer({ review: 'changes_requested', authorItems: flood, forMaintainer: flood }),
    })
    expect(pull.reviews[0].body).toContain('and 188 more findings')
    expect(pull.reviews[0].body).not.toContain('@octocat')
  })
})

describe('running the code', () => {
  const passing = () => vi.fn(async () => ({ outcome: 'passed', commands: ['make test'] }))
  const failing = async () => ({ outcome: 'failed', saw: 'lint failed', output: 'no-undef: x' })

  test('a failure is said once a commit, and stands in passes that run nothing', async () => {
    const github = await githubForTest()
    const pull = submit(github)
    await triage(github, { verify: failing })
    expect(pull.reviews[0].body).toContain('no-undef: x')
    expect(await triage(github)).toMatchObject({ verdicts: ['blocked'], writes: [] })
    github.pushTo(pull, {})
    expect((await triage(github, { verify: failing })).kinds).toEqual(['review', 'dismiss'])
    github.pushTo(pull, {})
    expect((await triage(github)).verdicts).toEqual(['merge'])
  })

  test('a bot’s failure is never needs-info', async () => {
    const github = await githubForTest()
    const pull = submit(github, { author: 'renovate[bot]', changes: CODE })
    await triage(github, { verify: failing })
    expect(pull.labels).toEqual(['recommend-close'])
    expect((await triage(github)).writes).toEqual([])
  })

  test('a fork that was not run is left to a person, in later passes too, until a run passes', async () => {
    const github = await githubForTest()
    const pull = submit(github)
    await triage(github, { verify: async () => ({ outcome: 'unrun' }) })
    expect([pull.labels, pull.reviews[0].body]).toEqual([
      ['recommend-triage'],
      expect.stringContaining('was not run'),
    ])
    expect(await triage(github)).toMatchObject({ verdicts: ['human'], writes: [] })
    expect((await triage(github, { verify: passing() })).verdicts).toEqual(['merge'])
  })

  test('a pass stands until the head, the base or the commands change', async () => {
    const github = await githubForTest()
    const pull = submit(github)
    const verify = passing()
    const runsAfter = async (policy) => (await triage(github, { verify, policy }), verify.mock.calls.length)
    expect([await runsAfter(), await runsAfter()]).toEqual([1, 1])
    github.push({ 'notes.txt': 'New.\n' })
    expect(await runsAfter()).toBe(2)
    github.pushTo(pull, {})
    expect(await runsAfter()).toBe(3)
    expect(await runsAfter({ local: { checks: ['make lint'] } })).toBe(4)
    expect(pull.reviews).toHaveLength(1)
  })

  test('a machine at fault is told to the maintainer alone', async () => {
    const github = await githubForTest()
    submit(github)
    const verify = async () => ({ outcome: 'machine-at-fault', saw: 'set-up fails on main too' })
    expect(await triage(github, { verify })).toMatchObject({
      writes: [],
      printed: expect.stringContaining('set-up fails on main too'),
    })
  })
})
