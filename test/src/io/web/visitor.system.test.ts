import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createVisitor, Visitor } from '../../../../src/io/web/visitor.js'
import { answers, healthy, inTurn } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

const SITE = 'http://dripline.example.com/'
const QUICK = { tryMs: 60_000, patienceMs: 10_000, pauseMs: 1 }

/** Accepts connections on loopback, and never says a word. */
async function silentServer() {
  const sockets = []
  const server = createServer((socket) => sockets.push(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  return { port: server.address().port, sockets }
}

test('a loopback URL is never connected to', async () => {
  const { port, sockets } = await silentServer()
  expect(await createVisitor()(`http://127.0.0.1:${port}/`)).toMatchObject({
    outcome: 'dead',
    cause: 'other',
    code: 'not-public',
  })
  expect(sockets).toEqual([])
})

test('a connection that stalls is unclear, and may do better later', async () => {
  const { port } = await silentServer()
  await webForTest()
  vi.stubEnv('https_proxy', `http://127.0.0.1:${port}`)
  const visit = createVisitor({ ...QUICK, tryMs: 50 })
  expect(await visit('https://dripline.example.com/')).toMatchObject({
    outcome: 'unclear',
    code: 'timeout',
    lasting: false,
  })
})

test('behind a proxy, each site is asked under its own name', async () => {
  const web = await webForTest({ 'gone.example.com': answers(404) })
  const visitor = new Visitor()
  expect(await visitor.visit(SITE)).toMatchObject({ outcome: 'live' })
  expect(await visitor.visit('http://gone.example.com/')).toMatchObject({ outcome: 'dead' })
  expect([...new Set(web.visits.map(({ headers }) => headers.host))]).toEqual([
    'dripline.example.com',
    'gone.example.com',
  ])
})

test('a URL is asked once, until it is asked again', async () => {
  const web = await webForTest({ 'dripline.example.com': inTurn(answers(503), healthy) })
  const visitor = new Visitor()
  await Promise.all([visitor.visit(SITE), visitor.visit(SITE)])
  expect(await visitor.visit(SITE)).toMatchObject({ code: '503' })
  expect(await visitor.visitAgain(SITE)).toMatchObject({ outcome: 'live' })
  expect(await visitor.visit(SITE)).toMatchObject({ outcome: 'live' })
  expect(web.visits.map(({ method }) => method)).toEqual(['GET', 'GET'])
})

test.each([
  [503, 'live'],
  [403, 'unclear'],
  [400, 'dead'],
])('for a verdict, a site that first answers %i is %s', async (status, outcome) => {
  await webForTest({ 'dripline.example.com': inTurn(answers(status), healthy) })
  expect(await createVisitor(QUICK)(SITE)).toMatchObject({ outcome })
})

test('an abort ends the visits under way, and those in the queue are never asked', async () => {
  const web = await webForTest({ 'dripline.example.com': () => {} })
  const stop = new AbortController()
  const visitor = new Visitor({ signal: stop.signal, tryMs: 600_000 })
  const visits = Promise.allSettled(Array.from({ length: 20 }, (_, n) => visitor.visit(`${SITE}${n}`)))
  await expect.poll(() => web.visits.length, { timeout: 60_000 }).toBe(6)
  stop.abort('enough')
  expect(await visits).toEqual(Array(20).fill({ status: 'rejected', reason: 'enough' }))
  expect(web.visits).toHaveLength(6)
})

test('links to parts of one page share its two tries', async () => {
  const web = await webForTest({ 'dripline.example.com': answers(503) })
  const visit = createVisitor(QUICK)
  await Promise.all([visit(`${SITE}#a`), visit(`${SITE}#b`)])
  expect(web.visits).toHaveLength(2)
})
