// Many repositories of GitHub at once.
import { expect, onTestFinished, test, vi } from 'vitest'
import { daysBetween } from '../../../../rules/model/days.js'
import { GitHub } from '../../../../src/io/github/client.js'
import { lookUpProjects } from '../../../../src/facts/projects/look-up.js'
import { directConnection, githubForTest } from '../../../support/github-for-tests.js'
import { daysAgo } from '../../../support/model/time.js'

const idOf = (path) => ({ forge: 'github', path })

async function start() {
  const github = await githubForTest()
  const facts = lookUpProjects(new GitHub(directConnection(github)))
  const nameOf = (path) =>
    facts.repository(idOf(path)).then(
      (project) => project?.id.path ?? 'gone',
      ({ lasting }) => (lasting ? 'withheld' : 'unavailable'),
    )
  return { github, facts, ask: (...paths) => Promise.all(paths.map(nameOf)) }
}

test('fifty go to a query, each is asked once, and no tree is read', async () => {
  const { github, ask } = await start()
  const paths = Array.from({ length: 120 }, (_, n) => `a/t${n}`)
  expect(await ask(...paths, 'A/T0')).toEqual([...paths, 'a/t0'])
  await ask('a/t1')
  expect(github.requests).toHaveLength(3)
  expect(JSON.stringify(github.requests)).not.toContain('Tree')
})

test('a repository and its README share a request', async () => {
  const { github, facts } = await start()
  github.projects.set('a/b', { fork: true, parent: 'c/b' })
  const answers = await Promise.all([facts.repository(idOf('a/b')), facts.hasReadme(idOf('a/b'))])
  expect([answers, github.requests.length]).toMatchObject([[{ forkOf: [idOf('c/b')] }, true], 1])
})

test.each([
  ['an IP allow list', [{ type: 'FORBIDDEN', path: ['r0'], message: 'IP allow list' }], 'withheld'],
  ['a takedown', [{ type: 'NOT_FOUND', path: ['r0'], message: 'Repository access blocked' }], 'withheld'],
  ['a null with no cause', undefined, 'unavailable'],
  ['a deletion', [{ type: 'NOT_FOUND', path: ['r0'], message: 'Could not resolve' }], 'gone'],
])('%s concerns one repository of the batch', async (_name, errors, expected) => {
  const { github, ask } = await start()
  github.intercept = async (_request, serve) => ({
    body: { data: { ...(await serve()).body.data, r0: null }, errors },
  })
  expect(await ask('a/one', 'a/two')).toEqual([expected, 'a/two'])
})

test('a batch that is too heavy is halved', async () => {
  const { github, ask } = await start()
  github.intercept = ({ body }) => (body.query.includes('r25:') ? { status: 502, body: {} } : undefined)
  const paths = Array.from({ length: 70 }, (_, n) => `a/t${n}`)
  expect(await ask(...paths)).toEqual(paths)
})

const by = (author, days) => ({ author, authoredAt: daysAgo(days) })

test.each([
  ['a recent commit', { main: [by('ada', 20)] }, 2, 1],
  ['a bot’s branch', { main: [by('ada', 800)], 'bump-zod': [by('dependabot[bot]', 2)] }, 800, 2],
  [
    'a bot’s branch that a person updated',
    { main: [by('ada', 800)], 'renovate/zod': [by('ada', 2)] },
    800,
    2,
  ],
  ['a bot’s commits on the default branch', { main: [by('ada', 700), by('github-actions[bot]', 2)] }, 700, 2],
  ['work on another branch', { main: [by('ada', 800)], develop: [by('abbot', 9)] }, 9, 2],
  ['a commit dated ahead', { main: [by('ada', 800)], next: [by('ada', -400)] }, 2, 2],
])('the last push, with %s', async (_name, commits, days, requests) => {
  const { github, facts } = await start()
  github.projects.set('a/b', { pushedAt: daysAgo(2), commits })
  const { pushedAt } = await facts.repository(idOf('a/b'))
  expect([daysBetween(pushedAt, new Date()), github.requests.length]).toEqual([days, requests])
})

test('a disabled repository is not gone, and a private one is', async () => {
  const { github, ask } = await start()
  github.projects.set('a/disabled', { disabled: true }).set('a/private', { private: true })
  expect(await ask('a/disabled', 'a/private')).toEqual(['withheld', 'gone'])
})

test('a failure is not remembered', async () => {
  const { github, ask } = await start()
  github.intercept = () => ({ status: 422, body: { message: 'No' } })
  expect(await ask('a/b')).toEqual(['unavailable'])
  github.intercept = undefined
  expect(await ask('a/b')).toEqual(['a/b'])
})

test('another server is not asked about the repositories of github.com', async () => {
  const { github, ask } = await start()
  vi.stubEnv('GITHUB_SERVER_URL', 'https://git.example.com')
  onTestFinished(() => vi.unstubAllEnvs())
  expect([await ask('a/b'), github.requests]).toEqual([['withheld'], []])
})
