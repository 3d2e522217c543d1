import { afterEach, expect, test, vi } from 'vitest'
import { proxyFor } from '../../../../src/io/net/proxy.js'

const [PLAIN, SECURE] = ['http://plain.invalid:1/', 'http://secure.invalid:2/']

function proxyUnder(variables, url) {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
    for (const spelt of [name, name.toUpperCase()]) vi.stubEnv(spelt, variables[spelt])
  return proxyFor(new URL(url))?.href
}

afterEach(() => vi.unstubAllEnvs())

test.each([
  [{}, 'https', undefined],
  [{ http_proxy: PLAIN, https_proxy: SECURE }, 'https', SECURE],
  [{ http_proxy: PLAIN, https_proxy: SECURE }, 'http', PLAIN],
  [{ HTTPS_PROXY: SECURE }, 'https', SECURE],
  [{ HTTPS_PROXY: SECURE }, 'http', undefined],
  [{ http_proxy: PLAIN }, 'https', undefined],
  [{ https_proxy: '', HTTPS_PROXY: SECURE }, 'https', SECURE],
  [{ https_proxy: '10.0.0.1:8080' }, 'https', 'http://10.0.0.1:8080/'],
  [{ https_proxy: 'secure.invalid:2' }, 'https', SECURE],
])('under %o, %s goes through %s', (variables, scheme, proxy) => {
  expect(proxyUnder(variables, `${scheme}://example.com/`)).toBe(proxy)
})

test.each([
  ['*', true],
  ['other.example, API.example.com', true],
  ['.example.com', true],
  ['api.example.com:443', true],
  ['api.example.com:8443', false],
  ['example.com', true],
  ['ample.com', false],
  [',', false],
])('no_proxy=%s exempts api.example.com: %s', (no_proxy, isExempt) => {
  expect(proxyUnder({ https_proxy: SECURE, no_proxy }, 'https://api.example.com/')).toBe(
    isExempt ? undefined : SECURE,
  )
})

test('a password with a bare % is refused, and not shown', () => {
  expect(() => proxyUnder({ https_proxy: 'http://me:100%x@proxy.invalid' }, 'https://example.com/')).toThrow(
    /^(?!.*100).*%25/,
  )
})

test.each(['socks5://proxy.invalid', 'http://'])('%s is refused by name', (proxy) => {
  expect(() => proxyUnder({ https_proxy: proxy }, 'https://example.com/')).toThrow(
    '`https_proxy` is no web address',
  )
})
