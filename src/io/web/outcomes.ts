// What a status, or a request that failed, says about a link.
import { errors } from 'undici'
import type { VisitOutcome } from '../../../rules/model/visit.js'
import { ProxyFailure } from '../net/proxy.js'
import { OtherNetwork, PrivateAddress } from './address.js'
import { HostBusy } from './hosts.js'
import { NoWebAddress, TimedOut, type Head } from './request.js'

export type Failure = Extract<VisitOutcome, { outcome: 'dead' | 'unclear' }>

const WALL_STATUSES = new Set([401, 402, 403, 405, 406, 407, 412, 418, 451, 999])
/** Cloudflare, Vercel, AWS and SiteGround name their challenge in a header, whatever its status. */
const WALL_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha']
/** A browser fetches the certificate that the site left out, so its readers see nothing wrong. */
const BROKEN_CHAIN = /^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/
/** Replies that a browser may put up with, and undici never will. */
const UNREADABLE =
  /^(?:UND_ERR_(?:HEADERS_OVERFLOW|RES_CONTENT_LENGTH)|ERR_SSL_(?:UNSAFE_LEGACY|DH_KEY_TOO_SMALL))/

export const dead = (
  code: string,
  reason: string,
  cause: 'gone' | 'no-host' | 'other' = 'other',
): Failure => ({ outcome: 'dead', cause, code, reason })

export const unclear = (code: string, reason: string, { lasting = false } = {}): Failure => ({
  outcome: 'unclear',
  code,
  reason,
  lasting,
})

export const botWall = (status: number): Failure =>
  unclear('bot-wall', `keeps bots out (${status})`, { lasting: true })

export const MALFORMED = unclear('malformed', 'sends malformed headers, which a browser may accept', {
  lasting: true,
})

export const NO_WEB_ADDRESS = dead('no-web-address', 'does not lead to a web address')

export const namesWall = ({ headers }: Head): boolean => WALL_HEADERS.some((name) => headers[name])

/** `undefined` for a success, which only the page can confirm. */
export function outcomeOfHead(head: Head): Failure | undefined {
  const { status } = head
  if (WALL_STATUSES.has(status) || namesWall(head)) return botWall(status)
  if (status >= 200 && status < 300) return undefined
  const [code, reason] = [String(status), `answers ${status}`]
  if ([408, 425, 429].includes(status) || status >= 500) return unclear(code, reason)
  return dead(code, reason, status === 404 || status === 410 ? 'gone' : 'other')
}

function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined
  return codeOf(error.cause) ?? ('code' in error && typeof error.code === 'string' ? error.code : undefined)
}

export function outcomeOfError(error: unknown): Failure {
  if (error instanceof NoWebAddress) return NO_WEB_ADDRESS
  if (error instanceof PrivateAddress) return dead('not-public', 'leads to an address that is not public')
  if (error instanceof OtherNetwork)
    return unclear('other-network', 'is on a network that takes a browser of its own', { lasting: true })
  if (error instanceof TimedOut) return unclear('timeout', 'did not answer in time')
  if (error instanceof HostBusy) return unclear('busy', 'is on a site that asks for a long wait')
  if (error instanceof ProxyFailure) return unclear('proxy', `could not be reached (${error.message})`)
  if (error instanceof errors.HTTPParserError) return MALFORMED
  const code = codeOf(error) ?? 'no reason given'
  if (code === 'ENOTFOUND') return dead(code, 'has a host name that does not exist', 'no-host')
  if (BROKEN_CHAIN.test(code))
    return unclear(code, 'sends an incomplete certificate chain, which a browser may accept', {
      lasting: true,
    })
  if (/CERT|SELF_SIGNED/.test(code)) return dead(code, `has a bad certificate (${code})`)
  return unclear(code, `could not be reached (${code})`, { lasting: UNREADABLE.test(code) })
}
