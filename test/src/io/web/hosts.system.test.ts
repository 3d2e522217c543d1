import { expect, test } from 'vitest'
import { fetchText } from '../../../../src/io/web/fetch-text.js'
import { Visitor } from '../../../../src/io/web/visitor.js'
import { answers, healthy, inTurn } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

const times = (amount, make) => Promise.all(Array.from({ length: amount }, (_, n) => make(n)))
const outcomesOf = (visits) => [...new Set(visits.map((visit) => visit.code ?? visit.outcome))]

/** Holds every request until `full` wait at once, and a little longer, so that one more would be seen. */
function crowded(full) {
  const load = { now: 0, most: 0 }
  let release
  const filled = new Promise((resolve) => (release = resolve))
  const site = async (request, response) => {
    load.most = Math.max(load.most, ++load.now)
    if (load.now === full) setTimeout(release, 200)
    await filled
    load.now--
    healthy(request, response)
  }
  return { load, site }
}

test('a site is asked six things at once, redirects to it and its API included, over six connections', async () => {
  const { load, site } = crowded(6)
  const web = await webForTest({ 'index.example.com': site })
  const visitor = new Visitor()
  const redirected = (n) => {
    web.sites.set(`old${n}.example.com`, answers(301, { location: `http://index.example.com/old/${n}` }))
    return visitor.visit(`http://old${n}.example.com/`)
  }
  await Promise.all([
    times(10, (n) => visitor.visit(`http://index.example.com/${n}`)),
    times(10, redirected),
    times(10, (n) => fetchText(`http://index.example.com/api/${n}`)),
  ])
  const ports = web.visits.filter(({ host }) => host === 'index.example.com').map(({ port }) => port)
  expect([load.most, ports.length, new Set(ports).size]).toEqual([6, 30, 6])
})

test('128 sites are asked side by side', async () => {
  const { load, site } = crowded(128)
  const web = await webForTest()
  web.sites.get = () => site
  const visitor = new Visitor({ tryMs: 100_000 })
  expect(outcomesOf(await times(150, (n) => visitor.visit(`http://site${n}.example.com/`)))).toEqual(['live'])
  expect(load.most).toBe(128)
})

test('a site that is under way is not kept waiting by a crowd of new ones', async () => {
  const web = await webForTest()
  web.sites.get = () => (request, response) => request.url === '/next' && healthy(request, response)
  const stop = new AbortController()
  const visitor = new Visitor({ tryMs: 600_000, signal: stop.signal })
  const underWay = visitor.visit('http://long.example.com/')
  await expect.poll(() => web.visits.length, { timeout: 60_000 }).toBe(1)
  const crowd = times(200, (n) => visitor.visit(`http://new${n}.example.com/`))
  expect(await visitor.visit('http://long.example.com/next')).toMatchObject({ outcome: 'live' })
  stop.abort('enough')
  await expect(Promise.all([underWay, crowd])).rejects.toBe('enough')
})

test('time in the queue does not count against a request', async () => {
  const stalls = (request, response) => request.url === '/last' && healthy(request, response)
  await webForTest({ 'slow.example.com': stalls })
  const visitor = new Visitor({ tryMs: 1500 })
  const visits = await times(7, (n) => visitor.visit(`http://slow.example.com/${n < 6 ? n : 'last'}`))
  expect(outcomesOf(visits)).toEqual(['timeout', 'live'])
})

test("retry-after holds back the host's other pages", async () => {
  const asked = []
  const site = inTurn(answers(429, { 'retry-after': '1' }), healthy)
  await webForTest({ 'busy.example.com': (...call) => (asked.push(performance.now()), site(...call)) })
  const visitor = new Visitor()
  expect(await visitor.visit('http://busy.example.com/a')).toMatchObject({ code: '429', lasting: false })
  expect(await visitor.visit('http://busy.example.com/b')).toMatchObject({ outcome: 'live' })
  expect(asked[1] - asked[0]).toBeGreaterThanOrEqual(1000)
})

test.each([
  ['one long wait', 'hour', '3600', 1],
  ['short waits that add up', 'again', '2', 2],
])('after %s, a host is left alone', async (_name, name, seconds, asked) => {
  const host = `${name}.example.com`
  const web = await webForTest({ [host]: answers(429, { 'retry-after': seconds }) })
  const visitor = new Visitor({ patienceMs: 3000 })
  for (const path of 'ab') await visitor.visit(`http://${host}/${path}`)
  expect(await visitor.visit(`http://${host}/c`)).toMatchObject({ outcome: 'unclear', code: 'busy' })
  expect(web.visits).toHaveLength(asked)
  expect(await visitor.visit('http://other.example.com/')).toMatchObject({ outcome: 'live' })
})
