import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { guard, pageHeaders } from '../../../src/inbox/guard.js'

const HOST = '127.0.0.1:4000'

function guarded() {
  const app = new Hono()
    .use(pageHeaders, guard({ port: 4000, secret: 'the-secret', ticket: 'the-ticket' }))
    .all('*', (context) => context.text('inside'))
  return (path: string, headers = {}, method = 'GET') =>
    app.request(`http://${HOST}${path}`, { method, headers: { host: HOST, ...headers } })
}

test.each([{}, { origin: `http://${HOST}` }, { host: 'localhost:4000' }])(
  'its own page gets in: %j',
  async (headers) => {
    expect(await (await guarded()('/the-secret/plan', headers, 'POST')).text()).toBe('inside')
  },
)

test.each([
  ['/', {}],
  ['/events', {}],
  ['/the-secre/', {}],
  ['/THE-SECRET/', {}],
  ['/the-secret/', { host: 'shop.example.net:4000' }],
  ['/the-secret/', { host: '127.0.0.1:4001' }],
  ['/the-secret/', { origin: 'http://127.0.0.1:4001' }],
  ['/the-secret/', { origin: 'null' }],
  ['/the-ticket', { origin: 'https://shop.example.net' }],
])('%s with %j is refused, and learns nothing', async (path, headers) => {
  const response = await guarded()(path, headers)
  expect(response.status).toBe(403)
  expect(JSON.stringify([...response.headers]) + (await response.text())).not.toMatch(/the-secret|inside/)
})

test('the ticket leads to the secret once', async () => {
  const ask = guarded()
  expect((await ask('/the-ticket')).headers.get('location')).toBe('/the-secret/')
  expect((await ask('/the-ticket')).status).toBe(403)
})

test('the page may load only from itself, and names itself to nobody', async () => {
  const { headers } = await guarded()('/the-secret/')
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/)
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*|https?:|data:/)
  expect([headers.get('referrer-policy'), headers.get('cache-control')]).toEqual(['no-referrer', 'no-store'])
})
