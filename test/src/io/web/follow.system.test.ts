import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { Visitor } from '../../../../src/io/web/visitor.js'
import { answers, byPath, healthy, serves } from '../../../support/web/sites.js'
import { webForTest } from '../../../support/web/web-for-tests.js'

const HOST = 'dripline.example.com'
const SITE = `http://${HOST}/`
const FOR_SALE = '<h1>This domain is for sale</h1>'
const LIVE = { outcome: 'live' }
const SOLD = { outcome: 'parked', code: 'for-sale' }
const WALL = { outcome: 'unclear', code: 'bot-wall', lasting: true }
const MALFORMED = { outcome: 'unclear', code: 'malformed', lasting: true }
const APP = { outcome: 'unclear', code: 'app-route', lasting: true }
const LARGE_HEADERS = Object.fromEntries([...'abcdef'].map((name) => [`x-${name}`, 'a'.repeat(4000)]))

const packed = (encoding, bytes) => answers(200, { 'content-encoding': encoding }, bytes)
const refresh = (to) => serves(`<meta http-equiv="refresh" content="0; url=${to}">`)
const stallsAfter = (text) => (_request, response) => response.writeHead(200).write(text)
const endless = (_request, response) => {
  const more = (error) => error || response.write('<p>Another tick.</p>'.repeat(1000), more)
  more()
}
const wantsCookie = (request, response) =>
  (request.headers.cookie === 'seen=1'
    ? healthy
    : answers(302, { 'set-cookie': 'seen=1; Path=/', location: '/' }))(request, response)

const movesToNothing = (status, location) =>
  byPath({ '/': answers(status, { location }), [location]: answers(404) })
const forBrowsers = (request, response) =>
  (/Listkeeper.*Chrome/.test(request.headers['user-agent']) ? healthy : answers(404))(request, response)

const raw =
  (head, body = '') =>
  ({ socket }) =>
    socket.end(`HTTP/1.1 ${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`)

async function visit(site, limits) {
  const web = await webForTest({ [HOST]: site })
  return { web, visit: await new Visitor(limits).visit(SITE) }
}

test.each([
  ['404', answers(404), { outcome: 'dead', cause: 'gone', code: '404' }],
  ['410', answers(410), { outcome: 'dead', cause: 'gone', code: '410' }],
  ['400', answers(400), { outcome: 'dead', cause: 'other', code: '400' }],
  ['500', answers(500), { outcome: 'unclear', code: '500', lasting: false }],
  ['a plain 429', answers(429), { outcome: 'unclear', code: '429', lasting: false }],
  ['a dropped connection', (request) => request.socket.destroy(), { outcome: 'unclear', lasting: false }],
  ["Cloudflare's wall", answers(503, { 'cf-mitigated': 'challenge' }), WALL],
  ["Vercel's wall", answers(429, { 'x-vercel-mitigated': 'challenge' }), WALL],
  ["AWS's challenge", answers(202, { 'x-amzn-waf-action': 'challenge' }), WALL],
  ["AWS's captcha", answers(405, { 'x-amzn-waf-action': 'captcha' }), WALL],
  [
    'an error in JSON',
    answers(200, { 'content-type': 'application/json' }, '{"statusCode":404}'),
    { code: 'error-page' },
  ],
  ['an empty page', answers(200), { code: 'empty' }],
  ['a bare status, with no type', raw('200 OK', ''), LIVE],
  ['an empty 202', answers(202), WALL],
  ['a 202 with a page', answers(202, {}, '<title>Dripline</title>'), LIVE],
  ['folded headers', raw('200 OK\r\nX-A: b\r\n c', '<title>Dripline</title>'), LIVE],
  ['a line that is no header', raw('404 No\r\n(a): b'), MALFORMED],
  ['a redirect in Latin-1', answers(301, { location: '/café' }), MALFORMED],
  [
    'a redirect in raw UTF-8',
    byPath({ '/': raw('301 Moved\r\nLocation: /café') }),
    { outcome: 'live', finalUrl: `${SITE}caf%C3%A9` },
  ],
  [
    'a crash of PHP',
    serves('<b>Fatal error</b>: Uncaught Error in /var/www/index.php:3'),
    { code: 'error-page' },
  ],
  [
    'a farewell after a sale',
    serves('<h1>Dripline has been acquired by Acme and is no longer available</h1>'),
    { code: 'shut-down' },
  ],
  ['24 kB of headers', answers(200, LARGE_HEADERS, 'Dripline'), LIVE],
  ['a 404 with 24 kB of headers', answers(404, LARGE_HEADERS), { cause: 'gone' }],
  ['a redirect that wants its cookie back', wantsCookie, LIVE],
  ['a loop', answers(302, { 'set-cookie': 'a=1', location: '/' }), { cause: 'other', code: 'redirects' }],
  ['a redirect to nonsense', answers(302, { location: 'http://[' }), { code: 'no-web-address' }],
  ['a page in gzip', packed('gzip', gzipSync(FOR_SALE)), SOLD],
  ['a page in deflate', packed('deflate', deflateSync(FOR_SALE)), SOLD],
  ['a page in Brotli', packed('br', brotliCompressSync(FOR_SALE)), SOLD],
  [
    '50 MB packed into 50 kB',
    packed('gzip', gzipSync(FOR_SALE + ' '.repeat(50e6) + 'Words. '.repeat(200))),
    SOLD,
  ],
  ['a body that cannot be unpacked', packed('gzip', FOR_SALE), { outcome: 'unclear', code: 'no-page' }],
  ['a page without end', endless, LIVE],
  ['a file, whatever it holds', answers(200, { 'content-type': 'application/pdf' }, FOR_SALE), LIVE],
  ['a refresh to a dead page', byPath({ '/': refresh('/a'), '/a': answers(404) }), { outcome: 'dead' }],
  ['a move for good to a dead page', movesToNothing(301, '/a'), { cause: 'gone' }],
  ['a detour to the error page', movesToNothing(302, '/404.html'), { cause: 'gone' }],
  ['a detour to a dead page', movesToNothing(302, '/a'), { cause: 'other' }],
  ['a move to a language that is missing', movesToNothing(301, '/ja/'), { cause: 'other' }],
  ['a 404 for programs alone', forBrowsers, LIVE],
  [
    'a 404 that is the frame of an app',
    answers(404, {}, '<div id="root"></div><script src="/main.js"></script>'),
    APP,
  ],
  [
    'a 404 that hands its path on',
    answers(404, {}, '<script>var l = window.location; l.replace("/?/" + l.pathname)</script>'),
    APP,
  ],
  [
    'a 404 that says so, with a script',
    answers(404, {}, '<h1>Not found</h1><script src="/main.js"></script>'),
    { cause: 'gone' },
  ],
  [
    'a blank 404 that counts its visitors',
    answers(404, {}, '<script src="//stats.example.net/a.js"></script>'),
    { cause: 'gone' },
  ],
  [
    'a 503 that names a suspension',
    answers(503, {}, 'This service has been suspended.'),
    { code: 'suspended' },
  ],
  ['a 402 that only asks for money', answers(402, {}, 'Payment required'), WALL],
  ['a sale behind 400 kB of styles', serves(`<style>${'a{b:c}'.repeat(70_000)}</style>${FOR_SALE}`), SOLD],
  [
    'a sale in windows-1251',
    answers(
      200,
      { 'content-type': 'text/html; charset=windows-1251' },
      Buffer.from('c4eeece5ed20eff0eee4e0e5f2f1ff', 'hex'),
    ),
    SOLD,
  ],
  [
    'the same, by its own meta',
    answers(
      200,
      { 'content-type': 'text/html' },
      Buffer.concat([
        Buffer.from('<meta charset=cp1251>'),
        Buffer.from('c4eeece5ed20eff0eee4e0e5f2f1ff', 'hex'),
      ]),
    ),
    SOLD,
  ],
  [
    'a page that describes itself',
    serves('<title> Drip\nline </title><meta property="og:description" content="Waters &amp; logs.">'),
    { title: 'Drip line', description: 'Waters & logs.' },
  ],
  [
    'a refresh to a sale',
    byPath({ '/': refresh('/a'), '/a': serves(FOR_SALE) }),
    { ...SOLD, finalUrl: `${SITE}a` },
  ],
  ['a refresh header', byPath({ '/': answers(200, { refresh: '0;url=/a' }), '/a': serves(FOR_SALE) }), SOLD],
  [
    'a script that leads to a lander',
    byPath({
      '/': serves('<script>location.href="/lander"</script>'),
      '/lander': serves('<div id="root"></div>'),
    }),
    { code: 'parked' },
  ],
  [
    'a script that leads to a lander behind a wall',
    byPath({ '/': serves('<script>location.href="/lander"</script>'), '/lander': answers(403) }),
    WALL,
  ],
])('%s', async (_name, site, expected) => {
  expect((await visit(site)).visit).toMatchObject(expected)
})

test.each([
  [FOR_SALE, SOLD],
  ['<h1>Live prices</h1>', LIVE],
  ['', { outcome: 'unclear', code: 'no-page', lasting: false }],
])('a page that stalls after %j is judged by that', async (text, expected) => {
  expect((await visit(stallsAfter(text), { page: { bytes: 1000, ms: 500 } })).visit).toMatchObject(expected)
})

test('only 301 and 308 are permanent, and one connection serves the chain', async () => {
  const to = (status, location) => answers(status, { location }, 'Moved')
  const followed = await visit(
    byPath({ '/': to(301, '/a'), '/a': to(302, '/b'), '/b': to(308, '/c'), '/c': refresh('/d') }),
  )
  expect(followed.visit).toEqual({
    outcome: 'live',
    title: 'A project',
    finalUrl: `${SITE}d`,
    redirects: [...'abcd'].map((path) => ({ to: SITE + path, permanent: 'ac'.includes(path) })),
  })
  expect(new Set(followed.web.visits.map(({ port }) => port)).size).toBeLessThanOrEqual(2)
})

test.each([
  ['a=1', 'docs.example.com', undefined],
  ['a=1', `docs.${HOST}`, undefined],
  ['a=1; Domain=.example.com', 'docs.example.com', 'a=1'],
  ['a=1; Domain=com', 'other.com', undefined],
  ['a=1; Domain=example.net', 'example.net', undefined],
  ['a=1; Domain=example.com; Secure', 'docs.example.com', undefined],
])('the cookie %j reaches %s as %j', async (cookie, host, sent) => {
  const { web } = await visit(answers(302, { 'set-cookie': cookie, location: `http://${host}/` }))
  expect(web.visits.map(({ headers }) => headers.cookie)).toEqual([undefined, sent])
})

test.each([
  [200, LIVE],
  [401, LIVE],
  [404, { cause: 'gone' }],
  [403, WALL],
])('a video of which oEmbed says %i', async (status, expected) => {
  const web = await webForTest({ 'www.youtube.com': answers(status) })
  expect(await new Visitor().visit('http://youtu.be/abcdefghijk')).toMatchObject(expected)
  expect(web.visits[0].url).toMatch(/oembed.*abcdefghijk/)
})

test('an onion address is not asked, and not dead', async () => {
  const web = await webForTest()
  expect(await new Visitor().visit('http://dripline.onion/')).toMatchObject({
    outcome: 'unclear',
    lasting: true,
  })
  expect(web.visits).toEqual([])
})

test('a redirect to a domain market is a sale, and the market is not asked', async () => {
  const followed = await visit(answers(302, { location: `http://www.afternic.com/forsale/${HOST}` }))
  expect(followed.visit).toMatchObject(SOLD)
  expect(followed.web.visits).toHaveLength(1)
})
