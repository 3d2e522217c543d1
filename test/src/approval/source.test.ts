// What each source makes of its own evidence. What all of them share is tested against the local GitHub.
import { describe, expect, test } from 'vitest'
import { keptPost } from '../../../src/approval/kept-post.js'
import { commandLine } from '../../../src/approval/sources/command-line.js'
import { dashboardComment } from '../../../src/approval/sources/dashboard-comment.js'
import { label } from '../../../src/approval/sources/label.js'
import { tick } from '../../../src/approval/sources/tick.js'
import { triageAnswer } from '../../../src/approval/sources/triage-answer.js'
import { mergeSettings } from '../../../src/policy/merge-settings.js'
import { storedCardText } from '../../../src/report/card/stored.js'
import { readMarker } from '../../../src/report/post.js'

const [HEAD, OTHER] = ['a', 'b'].map((digit) => digit.repeat(40))
const minute = (count) => new Date(Date.UTC(2026, 0, 1, 12, count))
const kept = (source, by = 'ada', head = HEAD) => ({
  author: 'bot',
  marker: readMarker(keptPost({ source, by, head })),
})

function ask(source, { pull, labeller = 'ada', ...more }) {
  const timelineItems = [{ actor: labeller, createdAt: minute(0), label: { name: 'accepted' } }]
  return source({
    pull: { number: 1, head: HEAD, labels: ['Accepted'], ...pull },
    settings: mergeSettings.parse({}),
    github: { query: async () => ({ repository: { pullRequest: { timelineItems } } }) },
    threads: { hasWriteAccess: async (login) => login === 'ada' },
    event: {},
    marked: [],
    ...more,
  })
}

const makes = (source) => async (_name, context, kind) =>
  expect((await ask(source, context))?.kind).toBe(kind)

describe('the label', () => {
  const put = (more) => ({
    event: { labelling: { number: 1, head: HEAD, label: 'accepted', sender: 'ada', isPutOn: true, ...more } },
  })

  test.each([
    ['as it is put on', put(), 'approve'],
    ['merely there', {}, undefined],
    ['off again', { ...put(), pull: { labels: [] } }, undefined],
    ['in the event of its removal', put({ isPutOn: false }), undefined],
    ['in the event of another label', put({ label: 'bug' }), undefined],
    ['in the event of another pull request', put({ number: 2 }), undefined],
    ['without write access', { ...put({ sender: 'eve' }), labeller: 'eve' }, undefined],
    ['put on anew by another', { ...put(), labeller: 'eve' }, undefined],
    ['before a push', put({ head: OTHER }), 'misfire'],
    ['just after a push', { ...put(), pull: { pushedAt: minute(-4) } }, 'misfire'],
    ['kept', { marked: [kept('label')] }, 'approve'],
    ['kept from the command line', { marked: [kept('command-line')] }, undefined],
    ['kept for another commit', { marked: [kept('label', 'ada', OTHER)] }, undefined],
  ])('%s', makes(label))
})

describe('the command line', () => {
  const given = (more) => ({ event: { given: { kind: 'decline', pull: 1, head: HEAD, ...more } } })

  test.each([
    ['as given', given(), 'decline'],
    ['for another commit', given({ head: OTHER }), undefined],
    ['for another pull request', given({ pull: 2 }), undefined],
    ['kept', { marked: [kept('command-line')] }, 'approve'],
    ['kept for another commit', { marked: [kept('command-line', 'ada', OTHER)] }, undefined],
    ['kept for someone who has lost write access', { marked: [kept('command-line', 'eve')] }, undefined],
    ['does not stand in for a kept label', { marked: [kept('label')] }, undefined],
  ])('%s', makes(commandLine))
})

describe('an answer in triage', () => {
  const answer = (ruling, head = HEAD) => ({
    author: 'bot',
    marker: { mode: 'triage', head, data: { kept: { ruling } } },
  })
  const yes = { verdict: 'merge', by: 'ada' }

  test.each([
    ['that is a yes', { marked: [answer(yes)] }, 'approve'],
    ['for another commit', { marked: [answer(yes, OTHER)] }, undefined],
    ['without write access', { marked: [answer({ ...yes, by: 'eve' })] }, undefined],
    ['that a later one replaced', { marked: [answer(yes), answer({ ...yes, verdict: 'close' })] }, undefined],
  ])('%s', makes(triageAnswer))
})

describe('a tick', () => {
  const card = (number, head, reason) =>
    storedCardText({ number, head, group: 'call', reasons: [reason], text: 'Hoe' })
  const body = [
    card(2, HEAD, 'ci/expired'),
    card(1, OTHER, 'ci/deleted'),
    card(1, HEAD, 'activity/idle'),
  ].join('\n\n')
  const page = (...boxes) => ({
    dashboard: {
      body,
      boxes: boxes.map((box) => ({
        says: 'merge',
        number: 1,
        head: HEAD,
        isTicked: true,
        by: 'ada',
        ...box,
      })),
    },
  })

  test.each([
    ['that is off', page({ isTicked: false }), undefined],
    ['for another commit', page({ head: OTHER }), undefined],
    ['for another pull request', page({ number: 2 }), undefined],
    ['on both boxes', page({}, { says: 'decline' }), 'decline'],
  ])('%s', makes(tick))

  test('is for the reasons of its card', () => {
    expect(ask(tick, page({}))).toMatchObject({ kind: 'approve', shown: ['activity/idle'] })
  })
})

describe('a command on the dashboard', () => {
  const CARD = { head: HEAD, offersMerge: true, isNew: false, reasons: ['activity/idle'] }
  const said = (verb, card, pull) => ({
    pull,
    dashboardCommands: [
      { by: 'ada', command: { at: minute(0) }, orders: [{ pull: 1, command: { verb, fault: 'No.' }, card }] },
    ],
  })
  const JUST_PUSHED = { pushedAt: minute(-1) }

  test.each([
    ['about another pull request', said('merge', CARD, { number: 2 }), undefined],
    ['that is faulty', said('faulty', CARD), 'misfire'],
    ['to merge what has no card', said('merge'), 'misfire'],
    ['to merge what has no Merge', said('merge', { ...CARD, offersMerge: false }), 'misfire'],
    ['to merge another commit', said('merge', { ...CARD, head: OTHER }), 'misfire'],
    [
      'to merge a commit that had only just taken the place of another',
      said('merge', { ...CARD, isNew: true }, JUST_PUSHED),
      'misfire',
    ],
    ['to merge the only commit that was shown', said('merge', CARD, JUST_PUSHED), 'approve'],
    ['to decline what has no card', said('decline'), 'decline'],
    ['to decline that just after a push', said('decline', undefined, JUST_PUSHED), 'misfire'],
  ])('%s', makes(dashboardComment))

  test('is for the reasons of its card', async () => {
    expect(await ask(dashboardComment, said('merge', CARD))).toMatchObject({ shown: CARD.reasons })
  })
})
