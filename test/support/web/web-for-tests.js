import { expect, onTestFinished, vi } from 'vitest'
import { startProxy } from './proxy.js'

/** Sites for code in the test's own process, which does not trust their certificates and must ask by `http:`. */
export async function webForTest(sites = {}) {
  const web = { sites: new Map(Object.entries(sites)), visits: [], gaps: [], latencyMs: 0 }
  const proxy = await startProxy(web)
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, proxy.url)
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '')
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await proxy.close()
    expect(web.gaps).toEqual([])
  })
  return web
}
