import { isWithin } from '../../../rules/model/identity.js'
import type { Head } from './request.js'

interface Cookie {
  pair: string
  domain: string
  /** It named its domain, so it also goes to the hosts below that. */
  isShared: boolean
  isSecure: boolean
}

/** Some sites redirect until their cookie comes back. A jar lasts for one visit, so it heeds no date or path. */
export class CookieJar {
  readonly #cookies = new Map<string, Cookie>()

  keep({ hostname }: URL, { headers }: Head): void {
    for (const line of [headers['set-cookie'] ?? []].flat()) {
      const [, pair, name] = /^(([!-:<>-~]+)=[ -:<-~]*)(?:;|$)/.exec(line) ?? []
      const named = /;\s*domain=\.?([\w-]+\.[\w.-]+)/i.exec(line)?.[1]?.toLowerCase()
      const domain = named ?? hostname
      if (!pair || !isWithin(hostname, domain)) continue
      const isSecure = /;\s*secure\s*(?:;|$)/i.test(line)
      this.#cookies.set(`${domain} ${name}`, { pair, domain, isShared: named !== undefined, isSecure })
    }
  }

  headersFor({ hostname, protocol }: URL): { cookie?: string } {
    const pairs = [...this.#cookies.values()]
      .filter(({ domain, isShared }) => (isShared ? isWithin(hostname, domain) : hostname === domain))
      .filter(({ isSecure }) => !isSecure || protocol === 'https:')
      .map(({ pair }) => pair)
    return pairs.length > 0 ? { cookie: pairs.join('; ') } : {}
  }
}
