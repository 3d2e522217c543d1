import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { looksPublic, PrivateAddress, publicLookup } from '../../../src/web/address.js'
import { createVisitor } from '../../../src/web/visitor.js'

afterEach(() => vi.unstubAllEnvs())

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

// These only classify text. Nothing is requested.
test.each([
  ...[
    '127.0.0.1',
    '0x7f.1',
    '2130706433',
    '0.0.0.0',
    '10.0.0.1',
    '172.16.0.1',
    '192.168.0.1',
    '169.254.0.1',
    '100.64.0.1',
  ],
  ...[
    '[::1]',
    '[::7f00:1]',
    '[::ffff:10.0.0.1]',
    '[fe80::1]',
    '[fd00::1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ],
  ...['localhost', 'localhost.', 'app.localhost', 'printer.local', 'db.internal', 'intranet'],
])('%s is not public', (host) => {
  expect(looksPublic(new URL(`https://${host}/`))).toBe(false)
})

test.each(['example.com', 'local.example.com', '93.184.215.14', '[2606:2800:21f::1]'])(
  '%s is public',
  (host) => {
    expect(looksPublic(new URL(`https://${host}/`))).toBe(true)
  },
)

test('a name that resolves to loopback is refused as the socket connects', async () => {
  const error = await new Promise((resolve) => publicLookup('localhost', {}, resolve))
  expect(error).toBeInstanceOf(PrivateAddress)
})

test('a loopback URL is never connected to', async () => {
  const { port, sockets } = await silentServer()
  expect(await createVisitor()(`http://127.0.0.1:${port}/`)).toMatchObject({
    outcome: 'dead',
    reason: 'leads to an address that is not public',
  })
  expect(sockets).toEqual([])
})

test('a connection that stalls is unclear, and may do better later', async () => {
  const { port } = await silentServer()
  vi.stubEnv('https_proxy', `http://127.0.0.1:${port}`)
  vi.stubEnv('no_proxy', '')
  const visit = createVisitor({ tryMs: 50, patienceMs: 0, pauseMs: 1 })
  expect(await visit('https://dripline.example.com/')).toMatchObject({
    outcome: 'unclear',
    reason: 'did not answer in time',
    lasting: false,
  })
})
