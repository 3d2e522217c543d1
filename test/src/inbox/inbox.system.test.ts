import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { githubForTest } from '../../support/github-for-tests.js'
import { entryLine } from '../../support/sample-list.js'
import { adding, backlog, inboxForTest, writesTo } from './backlog.js'

const yes = ({ number, head, card }, amendment?) => ({
  pull: number,
  choice: { kind: 'approve', head, shown: card.reasons.map(({ key }) => key), amendment },
})
const no = ({ number, head }, reason?) => ({ pull: number, choice: { kind: 'decline', head, reason } })

async function opened(github, args?) {
  const inbox = await inboxForTest(github, args)
  const board = await inbox.judged()
  const decide = (...changes) => inbox.post('decisions', { changes })
  const start = async () => inbox.post('apply', { ids: (await inbox.post('plan')).steps.map(({ id }) => id) })
  const ended = () => inbox.until(({ applying, judging }) => applying?.stage === 'ended' && !judging)
  const apply = async () => (expect(await start()).toMatchObject({ status: 200 }), ended())
  return { ...inbox, board, pulls: board.pulls, decide, start, applied: ended, apply }
}

const statuses = ({ applying }) => applying.steps.map(({ pull, status }) => `${pull} ${status}`)
const comments = (github, number) => writesTo(github, number).filter(({ kind }) => kind === 'comment')

test('nothing is written before Apply, and then each decision once', async () => {
  const github = await backlog()
  const { board, pulls, decide, apply } = await opened(github)
  expect(pulls.map(({ card }) => card.group)).toEqual(['ready', 'ready', 'call', 'elsewhere', 'close'])
  expect(pulls[0].card.neighbours[0].below.map(({ name }) => name)).toEqual(['Hosepipe', 'Trickle'])
  expect(pulls[0].card.about.pitch).toBe('I use it.')
  expect(JSON.stringify(board)).not.toContain(github.token)

  const amendment = { description: 'Measures rain.', section: 'Irrigation' }
  await decide(
    yes(pulls[0]),
    no(pulls[1], 'too-new'),
    yes(pulls[2]),
    yes({ ...pulls[3], card: { reasons: [] } }, amendment),
    no(pulls[4]),
  )
  await decide({ pull: 1, choice: null })
  expect(github.writes).toEqual([])

  const after = await apply()
  expect(statuses(after)).toEqual(['3 landed', '4 landed', '2 declined', '5 declined'])
  expect([after.decisions, after.pulls.map(({ number }) => number)]).toEqual([[], [1]])
  expect(github.read('README.md')).toContain(`${entryLine('Gauge', amendment)}\n- [Hosepipe]`)
  expect(comments(github, 2).map(({ body }) => body)).toEqual([expect.stringContaining('come back later')])
  expect(comments(github, 5)[0].body).toContain('in the list already')
  expect(writesTo(github, 1)).toEqual([])
})

test('it queues no yes that the card did not offer, and applies no plan that has changed', async () => {
  const { pulls, decide, post } = await opened(await backlog())
  expect((await decide(yes(pulls[0]), yes(pulls[4]))).error).toMatch(/#5 cannot be accepted/)
  expect((await decide(yes({ ...pulls[0], head: pulls[1].head }))).error).toMatch(/push/)
  expect((await decide(yes(pulls[0], { name: 'a\nb' }))).error).toMatch(/name .* more than one line/)
  expect((await post('plan')).steps).toEqual([])

  await decide(no(pulls[0]))
  const { steps } = await post('plan')
  await decide(yes(pulls[0]))
  expect((await post('apply', { ids: [steps[0].id] })).error).toMatch(/changed since this plan/)
})

test('a push, or a hold that the card did not show, sets a yes aside', async () => {
  const github = await backlog()
  const { pulls, decide, apply, post } = await opened(github)
  await decide(yes(pulls[0]), yes(pulls[1]))
  const head = github.pushTo(github.pulls[0], adding('[Dewpoint]', entryLine('Dripfeed')))
  github.projects.set('seedlings/seedbank', { files: {} })

  const after = await apply()
  expect(statuses(after)).toEqual(['1 refused', '2 refused'])
  expect(after.decisions.map(({ refusal }) => refusal)).toEqual([
    expect.stringMatching(/pushed/),
    expect.any(String),
  ])
  expect(after.pulls[0]).toMatchObject({ head, card: { heading: 'Add Dripfeed' } })
  expect([(await post('plan')).steps, github.writes]).toEqual([[], []])
})

test.each([1, 2, 3, 4])('a kill at write %i loses no decision, and repeats nothing', async (killAt) => {
  const github = await backlog()
  const first = await opened(github)
  await first.decide(yes(first.pulls[0], { name: 'Drip' }), no(first.pulls[1]))
  let writes = 0
  github.intercept = async (request, serve) => {
    if (!request.isWrite || ++writes !== killAt) return undefined
    serve()
    await first.stop('SIGKILL')
    return { drop: true }
  }
  await first.start()
  await first.ended

  expect((await (await opened(github)).apply()).decisions).toEqual([])
  expect(github.read('README.md').match(/\[Drip\]/g)).toHaveLength(1)
  expect(github.pulls.slice(0, 2).map(({ state }) => state)).toEqual(['closed', 'closed'])
  expect([1, 2].map((number) => comments(github, number).length)).toEqual([1, 1])
  expect(writes).toBe(4)
})

test('Stop finishes the decision under way, and keeps the rest', async () => {
  const github = await backlog()
  const { pulls, decide, apply, post } = await opened(github)
  await decide(no(pulls[0]), no(pulls[1]))
  github.intercept = async (request) => void (request.isWrite && (await post('stop')))
  const after = await apply()
  expect(statuses(after)).toEqual(['1 declined', '2 queued'])
  expect(after.decisions.map(({ pull }) => pull)).toEqual([2])
})

test('a card shows its entry despite red CI, and its holds despite an earlier approval', async () => {
  const github = await backlog()
  github.pulls[0].checks = [{ name: 'lint', conclusion: 'failure' }]
  github.pulls[2].reviews = [{ author: 'maintainer', state: 'APPROVED', commit: github.pulls[2].head }]
  const { pulls } = await opened(github)
  expect(pulls[0].card).toMatchObject({ verdict: 'blocked', changes: [{ entry: { name: 'Dripline' } }] })
  expect(pulls[2].card).toMatchObject({ group: 'call', reasons: [expect.anything()] })
})

test('Apply waits once the hour’s writes are spent, those of earlier runs included', async () => {
  const github = await backlog()
  const { pulls, decide, start, until, post, applied } = await opened(github)
  await decide(no(pulls[0]), no(pulls[1]))
  const path = join(
    github.directory,
    '.local/state/listkeeper/_inbox/127.0.0.1',
    github.name,
    'decisions.json',
  )
  writeFileSync(
    path,
    JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), writes: Array(497).fill(Date.now()) }),
  )
  expect((await post('plan')).durationMs).toBeGreaterThan(50 * 60_000)
  await start()
  await until(({ applying }) => applying?.resumesAt)
  await post('stop')
  expect(statuses(await applied())).toEqual(['1 declined', '2 queued'])
})

test('a yes waits in the queue for running CI, and writes nothing meanwhile', async () => {
  const github = await backlog()
  github.pulls[0].checks = [{ name: 'lint', conclusion: null }]
  const { pulls, decide, apply } = await opened(github)
  expect(pulls[0].card.waitsFor).toEqual([expect.stringContaining('lint')])
  await decide(yes(pulls[0]))
  expect([statuses(await apply()), github.writes]).toEqual([['1 waiting'], []])
  github.pulls[0].checks = [{ name: 'lint', conclusion: 'success' }]
  expect(statuses(await apply())).toEqual(['1 landed'])
})

test('under a policy that takes no approvals, a yes lifts no hold', async () => {
  const github = await backlog({ '.github/listkeeper.yml': 'merge: { approval: off }' })
  const { board, pulls, decide, apply } = await opened(github)
  expect(board.notices[0].text).toContain('merge.approval')
  expect((await decide(yes(pulls[2]))).error).toMatch(/takes no approvals/)
  await decide(yes(pulls[0]), no(pulls[1]), yes(pulls[2], { name: 'Slugs' }))
  expect(statuses(await apply())).toEqual(['1 landed', '3 refused', '2 declined'])
})

test('a dry run writes nothing, and keeps the decisions', async () => {
  const github = await backlog()
  const { pulls, decide, apply } = await opened(github, ['--dry-run'])
  await decide(yes(pulls[0]), no(pulls[1]))
  const after = await apply()
  expect([statuses(after), after.decisions.length, github.writes]).toEqual([
    ['1 landed', '2 declined'],
    2,
    [],
  ])
})

test('without a policy it judges and lands by what init would learn', async () => {
  const github = await backlog({})
  const { board, pulls, decide, apply } = await opened(github)
  expect(board.notices[0].text).toMatch(/no policy/)
  await decide(yes(pulls[0]))
  expect(statuses(await apply())).toEqual(['1 landed'])
})

test('an entry of a list kept as data is previewed, amended and landed', async () => {
  const item = (name, about = 'Helps a garden grow.', group = 'Water') =>
    `- name: ${name}\n  url: https://github.com/seedlings/${name}\n  about: ${about}\n  group: ${group}\n`
  const [first, last] = [item('Almanac', 'Gives sowing dates.', 'Plans'), item('Trickle')]
  const github = await githubForTest({
    files: {
      'tools.yml': first + last,
      '.github/listkeeper.yml': `list: tools.yml\ndata: { entries: '[]', name: name, url: url, description: about, section: group }\n`,
    },
  })
  github.openPull({ body: 'I use it.', changes: { 'tools.yml': first + last + item('Rotate') } })
  const { board, pulls, post, decide, apply } = await opened(github)
  expect(board.sections).toEqual({ 'tools.yml': ['Plans', 'Water'] })
  expect(pulls[0].card.neighbours[0].above.at(-1)).toMatchObject({
    name: 'Trickle',
    description: 'Helps a garden grow.',
  })

  const amendment = { description: 'Plans crops.', section: 'Plans' }
  const preview = await post('preview', { pull: 1, head: pulls[0].head, amendment })
  expect([preview.refusal, preview.card.changes[0].entry.description]).toEqual([undefined, 'Plans crops.'])
  await decide(yes(pulls[0], amendment))
  expect(statuses(await apply())).toEqual(['1 landed'])
  expect(github.read('tools.yml')).toContain(item('Rotate', 'Plans crops.', 'Plans'))
})

describe('when things go wrong', () => {
  test('a wrong token and a taken port end it, with the remedy', async () => {
    const github = await backlog()
    const wrong = await inboxForTest(github, [], { env: { GITHUB_TOKEN: 'wrong' } })
    expect([await wrong.ended, wrong.said()]).toEqual([
      2,
      expect.stringMatching(/accept the token.*gh auth login/),
    ])
    const { port } = new URL(github.apiUrl)
    const taken = await inboxForTest(github, ['--port', port])
    expect([await taken.ended, taken.said()]).toEqual([2, expect.stringContaining(`Port ${port} is taken`)])
  })

  test('a person who cannot write may look, and cannot apply', async () => {
    const github = Object.assign(await backlog(), { viewer: 'visitor' })
    const { pulls, decide, start } = await opened(github)
    await decide(no(pulls[0]))
    expect((await start()).error).toMatch(/visitor cannot write/)
  })

  test('a token that cannot write is named, and the decision stays', async () => {
    const github = await backlog()
    const { pulls, decide, apply } = await opened(github)
    github.settings.withheld = ['contents:write']
    await decide(yes(pulls[0]))
    const { applying, decisions } = await apply()
    expect(applying.steps[0]).toMatchObject({
      status: 'failed',
      says: expect.stringMatching(/one that can write/),
    })
    expect(decisions).toHaveLength(1)
  })

  test('a spent rate limit says when to try again, and the cards stay', async () => {
    const github = await backlog()
    const { post, judged } = await opened(github)
    github.budget = { rest: 0, graphql: 0 }
    await post('refresh')
    const { failure, pulls } = await judged()
    expect([failure, pulls.length]).toEqual([
      expect.stringMatching(/rate limit is spent. Try again after \d/),
      5,
    ])
  })
})
