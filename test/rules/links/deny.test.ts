import { expect, test } from 'vitest'
import { links } from '../../../rules/links.js'
import { HOSTED, judge, ruleUnderTest, SITE } from '../../support/judge.js'

const { row } = ruleUnderTest('links', 'on')
const SHOP = 'https://shop.example.net/a'
const IMAGE = 'https://badges.example.org/a.svg'
const at = (url) => ({ line: HOSTED.replace(SITE, url) })
const adding = (text) => ({ line: `${HOSTED} ${text}` })
const via = (visit, ...steps) => ({ ...visit, redirects: steps.map((to) => ({ to, permanent: false })) })
const LIVE = { outcome: 'live', finalUrl: SITE }
const WALL = { outcome: 'unclear', code: 'bot-wall', reason: 'keeps bots out', lasting: true }
const THIRTEEN = Array.from({ length: 10 }, (_, n) => `[a](${SITE}${n}) `).join('') + `[a](${SHOP})`

test.each([
  ['the host', at(SHOP), ['denied']],
  ['a host below it, with a port and a final dot', at('https://a.SHOP.example.net.:8443/'), ['denied']],
  ['a host that only ends alike', at('https://workshop.example.net/'), ['followed']],
  ['the host above it', at('https://example.net/shop.example.net'), ['followed']],
  ['a policy in capitals', at(SHOP), ['denied'], 'Shop.Example.NET'],
  ['a policy with www', at(SHOP), ['denied'], 'www.shop.example.net'],
  ['a sibling of that www', at('https://docs.example.net/'), ['followed'], 'www.example.net'],
  ['a policy in punycode', at('https://bücher.example/'), ['denied'], 'xn--bcher-kva.example'],
  ['a link in punycode', at('https://xn--bcher-kva.example/'), ['denied'], 'BÜCHER.example'],
  ['a bare address', adding(SHOP), ['denied']],
  ['an image', adding(`![a](${SHOP})`), ['denied']],
  ['an image with no scheme', adding('![a](//shop.example.net/a.svg)'), ['denied']],
  ['an image inside a link', adding(`[![a](${SHOP})](${SITE})`), ['denied']],
  ['a link behind a badge', adding(`[![a](${IMAGE})](${SHOP})`), ['denied']],
  ['HTML', adding(`<img src="${SHOP}">`), ['denied']],
  ['one of too many links', adding(THIRTEEN), ['tooManyLinks', 'denied']],
  [
    'a redirect that ends at its wall',
    { line: HOSTED, sites: { [SITE]: via(WALL, SHOP) } },
    ['leadsToDenied'],
  ],
  [
    'a redirect through it and back',
    { line: HOSTED, sites: { [SITE]: via(LIVE, SHOP, SITE) } },
    ['leadsToDenied'],
  ],
  [
    'an image that redirects there',
    { ...adding(`![a](${IMAGE})`), sites: { [IMAGE]: via(LIVE, SHOP) } },
    ['leadsToDenied'],
  ],
  [
    'an image that will not say',
    { ...adding(`![a](${IMAGE})`), sites: { [IMAGE]: via(WALL) } },
    ['followed'],
  ],
])('%s', async (_name, given, codes, host = 'shop.example.net') => {
  const { parts } = await row({ ...given, options: { deny: [host] } })
  expect(parts.map(({ code }) => code).filter((code) => code !== 'live')).toEqual(codes)
})

test('a refused host is named, and never asked', async () => {
  const options = { deny: ['example.net'] }
  expect(await row({ ...at(SHOP), options })).toMatchObject({
    verdict: 'close',
    saw: `“${SHOP}” is on example.net, which this list refuses`,
  })
  const { asked } = await judge({ ...at(SHOP), rules: { links: options, reachability: 'off' } })
  expect(asked.visits).not.toContain(SHOP)
})

test.each([
  'https://example.net',
  'example.net/shop',
  '*.example.net',
  '.example.net',
  'example.net:443',
  '',
])('%j could never match, and is refused', (host) => {
  expect(links.options.safeParse({ deny: [host] }).error.message).toContain('must be a bare host')
})
