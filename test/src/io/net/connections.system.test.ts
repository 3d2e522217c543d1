import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Connections } from '../../../../src/io/net/connections.js'
import { publicLookup, PrivateAddress } from '../../../../src/io/web/address.js'
import { Visitor } from '../../../../src/io/web/visitor.js'
import { listenOnLoopback } from '../../../support/loopback.js'

async function start(server, variablesFor = () => ({ no_proxy: '*' })) {
  const { url, close } = await listenOnLoopback(server)
  for (const [name, value] of Object.entries(variablesFor(url))) vi.stubEnv(name, value)
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await close()
  })
  return url
}

const get = (connections, url) =>
  connections.send(new URL(url), { headers: {}, signal: new AbortController().signal })

async function refusingProxy(status) {
  const asked = []
  const server = createServer().on('connect', (request, socket) => {
    asked.push(request.headers)
    socket.end(`HTTP/1.1 ${status} No\r\n\r\n`)
  })
  await start(server, (url) => ({ https_proxy: url.replace('//', '//me:p%40ss@'), no_proxy: '' }))
  return asked
}

test('a second request takes the same connection, and neither sends the password of its URL', async () => {
  const server = createServer(({ socket, headers }, response) =>
    response.end(`${socket.remotePort} ${headers.authorization}`),
  )
  const url = (await start(server)).replace('//', '//me:secret@')
  const connections = new Connections()
  const first = await text(await get(connections, url))
  expect([first, await text(await get(connections, url))]).toEqual([
    expect.stringMatching(/ undefined$/),
    first,
  ])
})

test('a server that switches protocols is an error, and no endless wait', async () => {
  const switches = ({ socket }) =>
    socket.write('HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n')
  await expect(get(new Connections(), await start(createServer(switches)))).rejects.toThrow(
    'another protocol',
  )
})

test('a name that the look-up refuses is never connected to', async () => {
  const connected = vi.fn()
  const url = await start(createServer().on('connection', connected))
  const noNameServer = { resolve4: () => Promise.resolve([]), resolve6: () => Promise.resolve([]) }
  const connections = new Connections({ lookup: publicLookup(noNameServer), autoSelectFamily: true })
  await expect(get(connections, url.replace('127.0.0.1', 'localhost'))).rejects.toThrow(PrivateAddress)
  expect(connected).not.toHaveBeenCalled()
})

test.each([204, 404, 407])("a proxy's own %i says nothing of the site", async (status) => {
  const asked = await refusingProxy(status)
  expect(await new Visitor().visit('https://dripline.example.com/')).toMatchObject({
    outcome: 'unclear',
    reason: `could not be reached (the proxy failed: Bad response: ${status})`,
  })
  expect(asked).toMatchObject([
    { host: 'dripline.example.com:443', 'proxy-authorization': `Basic ${btoa('me:p@ss')}` },
  ])
})
