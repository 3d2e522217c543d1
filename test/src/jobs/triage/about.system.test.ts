import { expect, test } from 'vitest'
import { withDashboard } from '../../../support/dashboard.js'
import { daysAgo } from '../../../support/model/time.js'
import { entryLine } from '../../../support/sample-list.js'
import { interceptOnce } from '../../../support/scenario.js'
import { adding, compliant, submit, withoutRepository } from '../../../support/triage.js'

const asked = ({ requests }, name) => requests.filter(({ operation }) => operation === name)

test('the report and the card tell the pitch, the page and who is asking', async () => {
  const { github, pass } = await withDashboard()
  github.projects.set('grower/rake', { description: 'Rakes leaves.' })
  github.projects.set('c/tools', { topics: ['awesome-list'] })
  const sent = {
    'a/awesome-beds': 2,
    'c/tools': 3,
    'd/program': 4,
    'grower/awesome-own': 5,
    'b/awesome-old': 40,
  }
  github.elsewhere = Object.entries(sent).map(([repository, days]) => ({
    author: 'grower',
    repository,
    createdAt: daysAgo(days),
  }))
  submit(github, {
    author: 'grower',
    changes: adding(entryLine('Rake', { url: 'https://github.com/Grower/rake' })),
  })
  submit(github, { author: 'grower', changes: withoutRepository('Shop') })
  const visit = async (url) => ({
    outcome: 'live',
    finalUrl: url,
    redirects: [],
    title: 'Shop',
    description: 'Sells hoes.',
  })
  const { pulls, page } = await pass({ visit })
  expect(pulls.map(({ about }) => about)).toMatchObject([
    {
      pitch: 'I use it daily.',
      page: { description: 'Rakes leaves.' },
      author: { ownsProject: true, takenBefore: false, openHere: 1, otherLists: 2 },
    },
    { page: { title: 'Shop', description: 'Sells hoes.' }, author: { ownsProject: false } },
  ])
  expect(page).toMatch(/Rakes leaves[^]*sent to 2 other lists[^]*Sells hoes/)
})

test('a merge, a mended landing and a commit each count as taken before, and a decline does not', async () => {
  const { github, pass } = await withDashboard('required', { triage: { 'max-posts': 0 } })
  const pasts = { a: { merged: true }, b: { isClosedByCommit: true }, c: {} }
  for (const [author, past] of Object.entries(pasts)) {
    Object.assign(submit(github, { author, changes: compliant(`Old ${author}`) }), {
      state: 'closed',
      closedAt: daysAgo(9),
      ...past,
    })
    submit(github, { author, changes: compliant(`New ${author}`) })
  }
  submit(github, { author: 'd' }).association = 'CONTRIBUTOR'
  const whole = await pass()
  expect(whole.pulls.map(({ about }) => about.author.takenBefore)).toEqual([true, true, false, true])
  expect([asked(whole, 'Authors').length, asked(whole, 'Closers').length]).toEqual([1, 1])
  const event = await pass({ number: 2 })
  expect([asked(event, 'Authors').length, asked(event, 'Closers').length]).toEqual([1, 0])
})

test('where GitHub will not tell of an author, the pass goes on and claims nothing', async () => {
  const { github, pass } = await withDashboard()
  submit(github)
  interceptOnce(
    github,
    ({ operation }) => operation === 'Authors',
    () => ({ status: 403, body: { message: 'No' } }),
  )
  const { pulls, page } = await pass()
  expect(pulls[0].about.author).toMatchObject({ takenBefore: null, otherLists: null })
  expect(page).toContain('Merge #1')
  expect(page).not.toContain('taken here')
})
