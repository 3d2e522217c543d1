import { createServer } from 'node:http'
import { request } from 'undici'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Routes } from '../../../../src/io/net/routes.js'
import { publicLookup, PrivateAddress } from '../../../../src/io/web/address.js'
import { Visitor } from '../../../../src/io/web/visitor.js'
import { listenOnLoopback } from '../../../support/loopback.js'

async function start(server) {
  const { url, close } = await listenOnLoopback(server)
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, url.replace('//', '//me:p%40ss@'))
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '')
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await close()
  })
  return { url, close }
}

const PASSWORD = { 'proxy-authorization': `Basic ${btoa('me:p@ss')}` }

test('loopback is asked directly, and without the password of its URL', async () => {
  const { url } = await start(
    createServer(({ url, headers }, response) => response.end(`${url} ${headers.authorization}`)),
  )
  const { body } = await request(url.replace('//', '//me:secret@'), { dispatcher: new Routes() })
  expect(await body.text()).toBe('/ undefined')
})

test('a name that the look-up refuses is never connected to', async () => {
  const connected = vi.fn()
  const { url } = await start(createServer().on('connection', connected))
  const noNameServer = { resolve4: () => Promise.resolve([]), resolve6: () => Promise.resolve([]) }
  const dispatcher = new Routes({ connect: { lookup: publicLookup(noNameServer) } })
  await expect(request(url.replace('127.0.0.1', 'localhost'), { dispatcher })).rejects.toThrow(PrivateAddress)
  expect(connected).not.toHaveBeenCalled()
})

test.each([204, 404, 407])("a proxy's own %i says nothing of the site", async (status) => {
  const asked = []
  await start(
    createServer().on('connect', ({ url, headers }, socket) => {
      asked.push({ url, headers })
      socket.end(`HTTP/1.1 ${status} No\r\n\r\n`)
    }),
  )
  expect(await new Visitor().visit(`https://s${status}.example.com/`)).toMatchObject({
    outcome: 'unclear',
    reason: `could not be reached (the proxy failed: it answers ${status})`,
  })
  expect(asked).toMatchObject([{ url: `s${status}.example.com:443`, headers: PASSWORD }])
})

test('a proxy that hangs up is asked once', async () => {
  const hangUp = vi.fn((_request, socket) => socket.destroy())
  await start(createServer().on('connect', hangUp))
  expect(await new Visitor().visit('https://hangs-up.example.com/')).toMatchObject({ code: 'proxy' })
  expect(hangUp).toHaveBeenCalledOnce()
})

test('plain http needs no tunnel, and a refused password leaves the site unclear', async () => {
  const asked = []
  await start(
    createServer(({ url, headers }, response) => {
      asked.push({ url, headers })
      response.writeHead(407).end('Who are you?')
    }),
  )
  expect(await new Visitor().visit('http://plain.example.com/a')).toMatchObject({ outcome: 'unclear' })
  expect(asked).toMatchObject([{ url: 'http://plain.example.com/a', headers: PASSWORD }])
})

test.each(['http', 'https'])('a proxy that is down is named as the cause, for %s', async (scheme) => {
  await (await start(createServer())).close()
  expect(await new Visitor().visit(`${scheme}://${scheme}.example.com/`)).toMatchObject({ code: 'proxy' })
})
