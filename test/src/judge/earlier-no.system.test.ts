// A maintainer's no outlasts the pull request that it was said to.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { composePost } from '../../../src/report/post.js'
import { mergeInProcess } from '../../support/in-process.js'
import { daysAgo } from '../../support/model/time.js'
import { entryLine, sampleList } from '../../support/sample-list.js'
import { ENTRY, listWith, propose, scenario } from '../../support/scenario.js'

const DEWPOINT = /^.*\[Dewpoint\]\(https:\/\/github\.com\/(.*?)\).*\n/m
const REMOVED = sampleList.replace(DEWPOINT, '')

const heldBy = async (github, { number }, options = {}) =>
  (await mergeInProcess(github, number, { merge: false, ...options })).result.ledger
    .flatMap((row) => row.parts)
    .flatMap(({ status, code }) => (status === 'fail' || status === 'unknown' ? code : []))

const marked = (mode, data) =>
  composePost('rules', { mode, verdict: 'rework', key: 'k', head: 'abc', data }, ['Words.'])

const asks = (author, body = 'No.', commit = undefined) => ({
  author,
  state: 'CHANGES_REQUESTED',
  body,
  commit,
})

test.each([
  ['removes it', REMOVED, ['removalRefused']],
  ['rewords it', sampleList.replace(DEWPOINT, (line) => line.replace(/\.\n/, ', too.\n')), []],
  ['removes another', sampleList.replace(/^.*\[Hosepipe\].*\n/m, ''), []],
])('a dead entry’s removal, after a pull request that %s was turned down', async (_name, refused, holds) => {
  const { github } = await scenario({ policy: 'changes: { removals: 1 }' })
  github.projects.set(DEWPOINT.exec(sampleList)[1], { archived: true })
  github.openPull({ changes: { 'README.md': refused }, state: 'closed' })
  const pull = github.openPull({ body: 'It is archived.', changes: { 'README.md': REMOVED } })
  expect(await heldBy(github, pull)).toEqual(holds)
})

test.each([
  ['force-pushed', [{ type: 'HeadRefForcePushed', createdAt: new Date() }], ['mayBeSwapped']],
  ['left as it was', [], []],
])('an entry, after its author withdrew another under a hold label: %s', async (_name, events, holds) => {
  const { github, pull } = await scenario()
  const withdrawn = { state: 'closed', closedBy: pull.author, labels: ['do-not-merge'], events }
  propose(github, entryLine('Dropper'), '[Dewpoint]', withdrawn)
  expect(await heldBy(github, pull)).toEqual(holds)
})

describe('an entry that landed and was taken out', () => {
  const renamed = ENTRY.replace('[Dripline]', '[Seeper]').replace('dripline', 'DripLine')
  const relinked = ENTRY.replace(/github\.com\/[^/]+/, 'github.com/heir')

  test.each([
    ['by a revert', ['Add an entry', 'Revert "Add an entry"'], ENTRY],
    ['in silence', ['Add Dripline (#9)', 'Update README.md'], ENTRY],
    ['and returns under another name', ['Add Dripline (#9)', 'Update README.md'], renamed],
    ['and returns with another link', ['Add Dripline (#9)', 'Update README.md'], relinked],
  ])('is held: %s', async (_name, [lands, goes], line) => {
    const { github } = await scenario({ merged: true })
    github.push(listWith(ENTRY), lands)
    github.push({ 'README.md': sampleList }, goes)
    expect(await heldBy(github, propose(github, line, '[Dewpoint]'))).toEqual(['takenOut'])
    expect(await heldBy(github, propose(github, entryLine('Hoe'), '[Sundial]'))).toEqual([])
  })

  test('is found behind a hundred commits, and then in the cache', async () => {
    const { github, pull } = await scenario()
    const cacheFile = join(github.directory, 'cache.json')
    github.push(listWith(ENTRY), 'Add Dripline')
    github.push({ 'README.md': sampleList }, 'Update README.md')
    for (let n = 0; n < 105; n++) github.push({ 'count.txt': `${n}` }, 'Count')
    expect(await heldBy(github, pull, { cacheFile })).toEqual(['takenOut'])
    github.push({ 'count.txt': 'more' }, 'Count')
    const before = github.requests.length
    expect(await heldBy(github, pull, { cacheFile })).toEqual(['takenOut'])
    expect(JSON.stringify(github.requests.slice(before))).not.toMatch(/query History|git\/commits/)
  })
})

test('a removal that was reverted is held', async () => {
  const { github } = await scenario({ policy: 'changes: { removals: 1 }' })
  github.projects.set(DEWPOINT.exec(sampleList)[1], { archived: true })
  github.push({ 'README.md': REMOVED }, 'Tidy')
  github.push({ 'README.md': sampleList }, 'Revert "Tidy"')
  const pull = github.openPull({ body: 'It is archived.', changes: { 'README.md': REMOVED } })
  expect(await heldBy(github, pull)).toEqual(['putBack'])
})

test.each([
  ['a maintainer objected to this entry', ENTRY, asks('keeper'), ['swappedOut']],
  ['a maintainer objected to another', entryLine('Hoe'), asks('keeper'), []],
  [
    'Listkeeper asked, with a person’s token',
    ENTRY,
    asks('keeper', marked('triage', { asked: ['format'] })),
    [],
  ],
])('an entry, swapped out of its author’s open pull request after %s', async (_name, line, review, holds) => {
  const { github, pull } = await scenario()
  github.writers.push('keeper')
  const first = propose(github, line, '[Dewpoint]')
  first.reviews.push({ ...review, commit: first.head })
  github.pushTo(first, listWith(entryLine('Rake'), '[Sundial]'))
  expect(await heldBy(github, pull)).toEqual(holds)
})

test.each([
  ['under another name', { title: 'Add Seeper' }, ['turnedDown']],
  ['for now', { comments: [{ author: 'keeper', body: marked('decline', { mayReturn: true }) }] }, []],
  ['for good', { comments: [{ author: 'keeper', body: marked('decline') }] }, ['turnedDown']],
  [
    'for now, as a stranger claims',
    { comments: [{ author: 'stranger', body: marked('decline', { mayReturn: true }) }] },
    ['turnedDown'],
  ],
  [
    'by its author, after a maintainer’s request',
    { closedBy: 'contributor', reviews: [asks('keeper')] },
    ['objectedTo'],
  ],
  [
    'by its author, after Listkeeper’s request',
    { closedBy: 'contributor', reviews: [asks('keeper', marked('triage', { asked: ['format'] }))] },
    [],
  ],
  [
    'by its author, after an answer at the prompt',
    { closedBy: 'contributor', reviews: [asks('keeper', marked('triage', { asked: ['answer'] }))] },
    ['objectedTo'],
  ],
])('a project whose pull request was closed %s', async (_name, fields, holds) => {
  const { github, pull } = await scenario({ author: 'newcomer', createdAt: daysAgo(1) })
  github.writers.push('keeper')
  const closed = { author: 'contributor', state: 'closed', createdAt: daysAgo(5), closedAt: daysAgo(3) }
  propose(github, ENTRY.replace('[Dripline]', '[Seeper]'), '[Sundial]', { ...closed, ...fields })
  expect(await heldBy(github, pull)).toEqual(holds)
})

test('a listed repository is known under another owner and name', async () => {
  const { github } = await scenario({ merged: true })
  github.projects.set(DEWPOINT.exec(sampleList)[1], { renamedTo: 'heirs/mist' })
  const pull = propose(github, entryLine('Mist', { url: 'https://github.com/heirs/mist' }), '[Sundial]')
  expect(await heldBy(github, pull)).toEqual(['listed'])
})
