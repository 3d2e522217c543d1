// A stranger chooses these URLs, so none may lead into the runner's own network.
import { lookup as resolve } from 'node:dns'
import type { LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'

export class PrivateAddress extends Error {}

const LOCAL_NAME = /^[^.]+$|\.(?:localhost|localdomain|local|internal|intranet|lan|home|corp|home\.arpa)$/

export function isPublicAddress(text: string): boolean {
  const address = ipaddr.parse(text)
  // ipaddr.js calls `::7f00:1` unicast, so IPv6 must be in the global range as well.
  return (
    address.range() === 'unicast' &&
    (address.kind() === 'ipv4' || address.match(ipaddr.parseCIDR('2000::/3')))
  )
}

/** What the URL alone gives away. A name is checked again when it is resolved. */
export function looksPublic(url: URL): boolean {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '')
  return ipaddr.isValid(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host)
}

/** Checks the very addresses that the socket connects to, so that a second DNS answer cannot differ. */
export const publicLookup: LookupFunction = (host, options, done) => {
  resolve(host, { ...options, all: true }, (error, addresses) => {
    if (error) return done(error, [])
    const [first] = addresses
    if (!first || !addresses.every(({ address }) => isPublicAddress(address)))
      return done(new PrivateAddress(), [])
    return options.all ? done(null, addresses) : done(null, first.address, first.family)
  })
}
