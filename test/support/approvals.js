// A pull request that only a maintainer's approval can land, and the ways to give one.
import { composeDashboard, readBoxes } from '../../src/approval/boxes.js'
import { idOf } from './model/identity.js'
import { revise } from './model/revisions.js'
import { daysAgo, now } from './model/time.js'
import { sampleList } from './sample-list.js'
import { scenario } from './scenario.js'

export const RUNNING = [{ name: 'lint', conclusion: null }]

export const policyWith = (approval = 'optional', more = '') =>
  `merge: { approval: ${approval}, wait-for-checks-seconds: 0, ${more} }\ntriage: { dashboard: true }\n`

/** An edit of an entry, which never merges unattended. */
export const edited = (name = 'Dewpoint', list = sampleList) => ({
  'README.md': list.replace(new RegExp(`(?<=\\[${name}\\].*)\\.$`, 'm'), ', and more.'),
})

export const awaiting = (fields) => scenario({ policy: policyWith(), changes: edited(), ...fields })

export function approve(pull, author = 'maintainer', submittedAt = now()) {
  pull.reviews.push({ author, state: 'APPROVED', commit: pull.head, submittedAt })
  return {}
}

/** Puts the label on, and gives the occasion of the run that follows. */
export function label(pull, sender = 'maintainer') {
  pull.labels = ['accepted']
  pull.events = [
    ...(pull.events ?? []),
    { type: 'Labeled', actor: sender, label: 'accepted', createdAt: now() },
  ]
  return { labelling: { number: pull.number, head: pull.head, label: 'accepted', sender, isPutOn: true } }
}

/** With both boxes for each open pull request. */
export function openDashboard(github, author = github.viewer) {
  const boxesOf = ({ number, head }) =>
    ['merge', 'decline'].map((says) => ({ says, number, head, isTicked: false }))
  const issue = {
    number: 900 + github.issues.length,
    author,
    createdAt: daysAgo(1),
    body: composeDashboard(github.pulls.map(boxesOf)),
  }
  github.issues.push(issue)
  return issue
}

/** Ticks or unticks a box such as `Merge #1`, and gives the occasion of the run that follows. */
export function toggle(issue, box, sender = 'maintainer') {
  const before = issue.body
  const after = before.replace(new RegExp(`\\[([ x])\\](?= ${box}\\b)`), (_all, mark) =>
    mark === 'x' ? '[ ]' : '[x]',
  )
  revise(issue, after, sender)
  return { edit: { number: issue.number, sender, before, after } }
}

export const boxIn = (issue, says, number = 1) =>
  readBoxes(issue.body).find((box) => box.says === says && box.number === number)

/** Comments on a pull request or an issue, and gives the event of the run that follows. */
export function comment(thread, body, sender = 'maintainer', createdAt = now()) {
  const written = { author: sender, body, createdAt }
  ;(thread.comments ??= []).push(written)
  return { command: { thread: thread.number, isOnPull: 'head' in thread, id: idOf(written), sender } }
}

/** The text of each comment that Listkeeper has left. */
export const answersOn = ({ comments = [] }) =>
  comments
    .filter(({ author }) => author === 'github-actions[bot]')
    .map(({ body }) => body.replaceAll('\\', ''))
