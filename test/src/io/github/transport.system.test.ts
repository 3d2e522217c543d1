import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createTransport } from '../../../../src/io/github/transport.js'
import { listenOnLoopback } from '../../../support/loopback.js'
import { answers, byPath } from '../../../support/web/sites.js'

async function serve(handler) {
  const { url, close } = await listenOnLoopback(createServer(handler))
  vi.stubEnv('no_proxy', '*')
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await close()
  })
  return url
}

const echo = async (request, response) =>
  response.end(`${request.method} ${request.headers.authorization} ${await text(request)}`)

const send = (url, method = 'GET', body?) =>
  createTransport()(url, { method, body, headers: { authorization: 'secret' } })

test.each([
  ['GET', 301, undefined, 'GET secret '],
  ['PUT', 307, '{}', 'PUT secret {}'],
  ['POST', 301, '{}', 'GET secret '],
])('a %s that is answered with %i', async (method, status, body, reply) => {
  const url = await serve(byPath({ '/old': answers(status, { location: '/new' }, 'Moved'), '/new': echo }))
  expect(await (await send(`${url}/old`, method, body)).text()).toBe(reply)
})

test('the token does not follow a redirect to another origin', async () => {
  const url = await serve(answers(302, { location: await serve(echo) }))
  expect(await (await send(url)).text()).toBe('GET undefined ')
})

test('a loop of redirects ends', async () => {
  const url = await serve(answers(302, { location: '/' }))
  await expect(send(url)).rejects.toThrow()
})

test('a reply is asked for packed, and unpacked', async () => {
  const url = await serve(({ headers }, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(headers['accept-encoding'])),
  )
  expect(await (await send(url)).text()).toContain('gzip')
})

test('a reply that breaks off is no reply', async () => {
  const url = await serve((_request, response) => response.write('[1, ', () => response.destroy()))
  await expect(send(url)).rejects.toThrow()
})
