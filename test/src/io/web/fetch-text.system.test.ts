import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { Unavailable } from '../../../../rules/model/facts.js'
import { fetchText } from '../../../../src/io/web/fetch-text.js'
import { answers, byPath } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

const API = 'http://forge.example.com/api'
const forge = (site) => webForTest({ 'forge.example.com': site })

test('posts JSON, with no credential', async () => {
  const web = await forge(async (request, response) => response.end(await text(request)))
  expect(await fetchText(API, { json: { query: 'é' } })).toEqual({ status: 200, text: '{"query":"é"}' })
  expect(web.visits).toMatchObject([{ method: 'POST', headers: { 'content-type': 'application/json' } }])
  expect(web.visits[0].headers).not.toHaveProperty('authorization')
})

test.each([
  ['any status is an answer', answers(404, {}, 'no'), { status: 404, text: 'no' }],
  [
    'follows a redirect within the origin',
    byPath({ '/api': answers(301, { location: '/new' }) }),
    { status: 200 },
  ],
  ['follows none to another', answers(301, { location: 'http://other.example.com/' }), { status: 301 }],
  ['gives up on a loop', answers(301, { location: '/api' }), { status: 301 }],
])('%s', async (_name, site, expected) => {
  await forge(site)
  expect(await fetchText(API)).toMatchObject(expected)
})

test.each([
  ['too long', answers(200, {}, 'a'.repeat(3e6))],
  ['cut off', (request, response) => response.writeHead(200).write('{', () => request.socket.destroy())],
  ['never sent', (request) => request.socket.destroy()],
])('an answer that is %s is unavailable', async (_name, site) => {
  await forge(site)
  await expect(fetchText(API)).rejects.toBeInstanceOf(Unavailable)
})

test('a private name is not asked', async () => {
  const web = await webForTest()
  await expect(fetchText('http://forge.internal/api')).rejects.toThrow('not public')
  expect(web.visits).toEqual([])
})
