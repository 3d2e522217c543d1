// From a comment to what lands, closes or is answered.
import { describe, expect, test } from 'vitest'
import { isReturnable } from '../../../../../src/approval/decline-post.js'
import { readMarker } from '../../../../../src/report/post.js'
import {
  answersOn,
  comment,
  label,
  openDashboard,
  policyWith,
  RUNNING,
} from '../../../../support/approvals.js'
import { mergeInProcess } from '../../../../support/in-process.js'
import { daysAgo, now } from '../../../../support/model/time.js'
import { runAction } from '../../../../support/run-bundle.js'
import { entryLine } from '../../../../support/sample-list.js'
import { kindsOf, listWith, propose, scenario } from '../../../../support/scenario.js'

const AMEND = '/merge\ndescription: Waters by the drop.'
const asking = (fields) =>
  scenario({
    policy: policyWith('required', 'decline-reasons: { too-new: Come back in spring. }'),
    ...fields,
  })
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

async function run(github, occasion) {
  const { error } = await mergeInProcess(
    github,
    occasion?.command?.isOnPull || occasion?.labelling ? 1 : 'all',
    { occasion },
  )
  expect(error).toBeUndefined()
}

describe('on a pull request', () => {
  test('an amendment waits for CI, and the sweep lands it with one comment that shows it', async () => {
    const { github, pull } = await asking({ checks: RUNNING })
    await run(github, comment(pull, AMEND))
    await run(github)
    pull.checks = []
    await run(github)
    expect(github.read('README.md')).toMatch(/\[Dripline\].* Waters by the drop\./)
    expect(answersOn(pull)).toEqual(
      matching(/lands once/, /maintainer approved it[^]*\+ .*Waters by the drop/),
    )
  })

  test('an entry that only moves is shown too', async () => {
    const { github, pull } = await asking()
    const section = github
      .read('README.md')
      .split('[Sundial]')[0]
      .match(/(?<=^#+ ).*/gm)
      .at(-1)
    await run(github, comment(pull, `/merge\nsection: ${section}\nname: Dripline`))
    expect(answersOn(pull)).toEqual(matching(/\+ .*\[Dripline\]/))
  })

  test('a refusal is final and told once, and keeps the old words from landing unattended', async () => {
    const { github, pull } = await scenario({ policy: policyWith('optional') })
    const occasion = comment(pull, '/merge\nsection: Nowhere')
    for (const each of [occasion, occasion, undefined]) await run(github, each)
    expect([kindsOf(github), answersOn(pull)]).toEqual([['comment'], matching(/Nowhere/)])
    pull.comments.shift()
    await run(github)
    expect(pull.merged).toBe(true)
  })

  test('a label just after a push gets the offer of a command that names the commit', async () => {
    const { github, pull } = await asking({ events: [{ type: 'HeadRefForcePushed', createdAt: now() }] })
    await run(github, label(pull))
    await run(github)
    expect(kindsOf(github)).toEqual(['comment'])
    await run(github, comment(pull, answersOn(pull)[0].match(/\/merge \w+/)[0]))
    expect(pull.merged).toBe(true)
  })

  test('the action reads a new command from its event, and no other comment', async () => {
    const { github, pull } = await asking()
    const send = (body, action) => {
      const { id } = comment(pull, body).command
      const payload = {
        action,
        sender: { login: 'maintainer' },
        issue: { number: 1, pull_request: {} },
        comment: { id, body },
      }
      return runAction(github, { event: 'issue_comment', payload })
    }
    const codes = [(await send('Nice.', 'created')).code, (await send('/merge', 'edited')).code]
    expect([codes, github.requests]).toEqual([[0, 0], []])
    await send('/decline too-new', 'created')
    expect([pull.state, answersOn(pull)]).toEqual([
      'closed',
      matching(/not to take it[^]*Come back in spring/),
    ])
  })
})

describe('on the dashboard', () => {
  test('one answer says what became of each, and the sweep goes on with what is kept', async () => {
    const { github } = await asking()
    const waiting = propose(github, entryLine('Rake'), '[Sundial]', { checks: RUNNING })
    const pushed = propose(github, entryLine('Fog'), '[Frostbell]')
    const unwanted = propose(github, entryLine('Hose'), '[Almanac]')
    const issue = openDashboard(github)
    const unshown = propose(github, entryLine('Spade'), '[Almanac]', { number: 5 })
    github.pushTo(pushed, listWith(entryLine('Mist'), '[Frostbell]'))
    await run(github, comment(issue, '/merge #1 #2 #3 #5 #77\n/decline #4 too-new'))
    await run(github)
    expect(answersOn(issue)).toEqual(
      matching(
        /#1: Merged[^]*#2: Kept[^]*#3: .*pushed[^]*#5: .*not offer[^]*#77: Not an open[^]*#4: Declined/,
      ),
    )
    waiting.checks = []
    await run(github)
    await run(github)
    expect([waiting.merged, pushed.state, unwanted.state, unshown.state]).toEqual([
      true,
      'open',
      'closed',
      'open',
    ])
    expect(answersOn(issue).slice(1)).toEqual(matching(/^(?![^]*#1)[^]*#2: Merged/))
  })

  test('a misspelt amendment keeps an earlier yes from landing the old words, until it is deleted', async () => {
    const { github, pull } = await asking({ checks: RUNNING })
    const issue = openDashboard(github)
    await run(github, comment(issue, '/merge #1', 'maintainer', daysAgo(0.01)))
    await run(github, comment(issue, '/merge #1\nsectoin: Tools'))
    pull.checks = []
    await run(github)
    expect(pull.state).toBe('open')
    issue.comments = issue.comments.filter(({ body }) => !body.endsWith('sectoin: Tools'))
    await run(github)
    expect(pull.merged).toBe(true)
  })

  test('a decline that was not carried out keeps it from landing unattended', async () => {
    const { github, pull } = await scenario({
      policy: policyWith('optional', 'decline-reasons: { too-new: Come back in spring. }'),
    })
    const issue = openDashboard(github)
    await run(github, comment(issue, '/decline #1 too-nwe'))
    await run(github)
    expect([pull.state, answersOn(issue)]).toEqual(['open', matching(/Did you mean/)])
  })

  test('deleting the comment takes back what is kept', async () => {
    const { github, pull } = await asking({ checks: RUNNING })
    const issue = openDashboard(github)
    await run(github, comment(issue, '/merge #1'))
    issue.comments.shift()
    pull.checks = []
    await run(github)
    expect(kindsOf(github)).toEqual(['comment'])
  })
})

test('a kept command outlasts 250 comments by strangers, and deleting it still takes it back', async () => {
  const { github, pull } = await asking({ checks: RUNNING })
  const other = propose(github, entryLine('Rake'), '[Sundial]', { checks: RUNNING })
  const issue = openDashboard(github)
  await run(github, comment(issue, '/merge #2'))
  await run(github, comment(issue, '/merge #1'))
  for (let count = 0; count < 250; count++) comment(issue, 'Me too.', 'stranger')
  issue.comments.shift()
  pull.checks = other.checks = []
  await run(github)
  expect([pull.merged, other.merged]).toEqual([true, false])
})

test.each([
  [1_000_000, true],
  [0, false],
])('after a decline in own words under `min-stars: %i`, it may come back: %s', async (stars, mayReturn) => {
  const policy = `${policyWith('required')}rules: { standing: { min-stars: ${stars} } }`
  const { github, pull } = await scenario({ policy })
  await run(github, comment(pull, '/decline Not yet.'))
  expect(isReturnable(readMarker(pull.comments.at(-1).body))).toBe(mayReturn)
})
