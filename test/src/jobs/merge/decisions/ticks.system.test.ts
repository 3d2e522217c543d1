// What merge mode does with the ticks on the dashboard, and what it writes back.
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { carriedOver } from '../../../../../src/approval/dashboard.js'
import { readBoxes } from '../../../../../src/approval/boxes.js'
import { mergeInProcess } from '../../../../support/in-process.js'
import { revise } from '../../../../support/model/revisions.js'
import { runAction } from '../../../../support/run-bundle.js'
import { ENTRY, interceptOnce, kindsOf, propose, scenario } from '../../../../support/scenario.js'
import {
  awaiting,
  boxIn,
  edited,
  openDashboard,
  policyWith,
  RUNNING,
  toggle,
} from '../../../../support/approvals.js'

const sweep = (github, occasion, options) => mergeInProcess(github, 'all', { occasion, ...options })
const off = (note) => ({ isTicked: false, note: expect.stringMatching(note) })

async function twoAwaiting(fields) {
  const { github, pull } = await awaiting(fields)
  const other = github.openPull({ changes: edited('Sundial'), body: 'Clearer.' })
  return { github, pull, other, issue: openDashboard(github) }
}

describe('a tick on Merge', () => {
  test('lands that one alone, and is answered once', async () => {
    const { github, issue } = await twoAwaiting()
    const occasion = toggle(issue, 'Merge #1')
    expect((await sweep(github, occasion)).record.results).toHaveLength(1)
    await sweep(github, occasion)
    expect([kindsOf(github), boxIn(issue, 'merge')]).toMatchObject([
      ['merge', 'comment', 'edit-issue'],
      off(/Merged as/),
    ])
  })

  test('is not held to `max-per-run` by its own event', async () => {
    const { github, issue } = await twoAwaiting({ policy: policyWith('optional', 'max-per-run: 1') })
    toggle(issue, 'Merge #1')
    await sweep(github, toggle(issue, 'Merge #2'))
    expect(github.pulls.map(({ merged }) => merged)).toEqual([true, true])
  })

  test('says what it waits for, and outlives that edit', async () => {
    const { github, pull, issue } = await twoAwaiting({ checks: RUNNING })
    await sweep(github, toggle(issue, 'Merge #1'))
    await sweep(github)
    expect([kindsOf(github), boxIn(issue, 'merge')]).toMatchObject([
      ['edit-issue'],
      { isTicked: true, by: 'maintainer', note: expect.stringMatching(/still running/) },
    ])
    pull.checks = []
    await sweep(github)
    expect(pull.merged).toBe(true)
  })

  test.each([
    ['a push', ({ github, pull }) => github.pushTo(pull, edited('Almanac')), /was pushed after/],
    [
      'closing it',
      ({ pull }) => Object.assign(pull, { state: 'closed', closedAt: new Date() }),
      /no longer open/,
    ],
  ])('is voided by %s, and says so', async (_name, change, note) => {
    const world = await twoAwaiting()
    toggle(world.issue, 'Merge #1')
    change(world)
    await sweep(world.github)
    expect([kindsOf(world.github), boxIn(world.issue, 'merge')]).toMatchObject([['edit-issue'], off(note)])
  })

  test.each([
    ['an app that signs it', 'helper[bot]', ' by maintainer -->'],
    ['another workflow', 'github-actions[bot]', ' -->'],
  ])('is none from %s', async (_name, editor, ending) => {
    const { github, issue } = await twoAwaiting()
    toggle(issue, 'Merge #1', editor)
    issue.body = issue.body.replace(' -->\n- [ ] Decline #1', `${ending}\n- [ ] Decline #1`)
    await sweep(github)
    await sweep(github)
    expect(kindsOf(github)).toEqual(['edit-issue'])
  })

  test("is none from an app, though a maintainer edits the page before the app's event is seen to", async () => {
    const { github, pull, other, issue } = await twoAwaiting()
    const [ofApp, ofMaintainer] = [toggle(issue, 'Merge #1', 'helper[bot]'), toggle(issue, 'Merge #2')]
    await sweep(github, ofApp)
    await sweep(github, ofMaintainer)
    expect([pull.merged, other.merged]).toEqual([false, true])
  })

  test("is none on a stranger's copy of the page, or in a dry run", async () => {
    const { github } = await awaiting()
    await sweep(github, toggle(openDashboard(github, 'stranger'), 'Merge #1'))
    await sweep(github)
    await sweep(github, toggle(openDashboard(github), 'Merge #1'), { merge: false })
    expect(github.writes).toEqual([])
  })

  test('that is taken off while the pull request is judged lands nothing', async () => {
    const { github, issue } = await twoAwaiting()
    interceptOnce(
      github,
      ({ path }) => path.includes('/compare/'),
      () => void toggle(issue, 'Merge #1'),
    )
    expect((await sweep(github, toggle(issue, 'Merge #1'))).verdict).toBe('human')
    expect(github.writes).toEqual([])
  })

  test('is carried over to a new page for its own commit alone', () => {
    const boxes = readBoxes(readFileSync('test/fixtures/dashboard-v1/body.txt', 'utf8'))
    expect(carriedOver(boxes[0], { boxes })).toEqual(boxes[0])
    expect(carriedOver({ ...boxes[0], head: 'c'.repeat(40) }, { boxes })).toMatchObject(
      off(/was pushed after/),
    )
  })
})

describe('a tick on Decline', () => {
  test('wins over Merge, closes with the comment of the policy, and counts as turned down', async () => {
    const { github, pull } = await scenario({
      policy: policyWith('optional', 'decline-comment: Not for us.'),
    })
    const issue = openDashboard(github)
    toggle(issue, 'Merge #1')
    expect((await sweep(github, toggle(issue, 'Decline #1'))).verdict).toBe('close')
    expect([kindsOf(github), pull.comments[0].body]).toEqual([
      ['comment', 'close', 'edit-issue'],
      expect.stringContaining('Not for us.'),
    ])
    const { number } = propose(github, ENTRY, '[Sundial]')
    expect((await mergeInProcess(github, number)).held).toEqual([
      expect.stringMatching(/^duplicate: pull request 1/),
    ])
  })

  test('with a misspelt reason holds it, until the name is mended', async () => {
    const { github, pull } = await scenario({
      policy: policyWith('optional', 'decline-reasons: { too-new: In spring. }'),
    })
    const issue = openDashboard(github)
    revise(issue, issue.body.replace('[ ] Decline #1', '[x] Decline #1 too-nwe'), 'maintainer')
    await sweep(github)
    await sweep(github)
    expect([kindsOf(github), boxIn(issue, 'decline').note]).toEqual([
      ['edit-issue'],
      expect.stringContaining('Did you mean'),
    ])
    revise(issue, issue.body.replace('too-nwe', 'too-new'), 'maintainer')
    await sweep(github)
    expect([pull.state, pull.comments[0].body]).toEqual(['closed', expect.stringContaining('In spring.')])
  })

  test('does not close it again once it is reopened', async () => {
    const { github, pull, issue } = await twoAwaiting()
    await sweep(github, toggle(issue, 'Decline #1'))
    pull.state = 'open'
    await sweep(github)
    expect([pull.state, boxIn(issue, 'decline')]).toMatchObject(['open', off(/Declined/)])
  })

  test('is finished without a second comment, after a run that was cut off', async () => {
    const { github, pull, issue } = await twoAwaiting()
    const body = readFileSync('test/fixtures/word-v1/declined.txt', 'utf8').replace('a'.repeat(40), pull.head)
    pull.comments.push({ author: github.viewer, body })
    toggle(issue, 'Decline #1')
    await sweep(github)
    expect(kindsOf(github)).toEqual(['close', 'edit-issue'])
  })
})

test('the action takes a tick from its event, and lets the edit of another issue be', async () => {
  const { github, pull, issue } = await twoAwaiting()
  const run = ({ number, sender, before, after }) => {
    const payload = {
      action: 'edited',
      sender: { login: sender },
      issue: { number, body: after },
      changes: { body: { from: before } },
    }
    return runAction(github, { event: 'issues', payload })
  }
  expect(await run({ number: 7, sender: 'stranger', before: null, after: 'Hello.' })).toMatchObject({
    code: 0,
  })
  expect(github.requests).toEqual([])
  const { edit } = toggle(issue, 'Merge #1')
  expect([(await run(edit)).code, pull.merged]).toEqual([0, true])
})
