// A stranger chooses these URLs, so none may lead into the runner's own network.
import type { LookupAddress } from 'node:dns'
import { lookup, Resolver } from 'node:dns/promises'
import { isIP, type LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'

export class PrivateAddress extends Error {}

export class OtherNetwork extends Error {}

/** Tor, I2P and their like. No name server knows these, however alive the site is. */
export const isOnOtherNetwork = ({ hostname }: URL): boolean =>
  /\.(?:onion|i2p|loki|ygg|gnu|bit|eth|crypto)\.?$/.test(hostname)

const LOCAL_NAME = /^[^.]+$|\.(?:localhost|localdomain|local|internal|intranet|lan|home|corp|home\.arpa)$/

/** On a network with IPv6 alone, the name server gives every IPv4 address inside this prefix. */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96')

export function isPublicAddress(text: string): boolean {
  const address = ipaddr.parse(text)
  if (address.kind() === 'ipv6' && address.match(NAT64))
    return isPublicAddress(address.toByteArray().slice(12).join('.'))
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

/**
 * Node puts only two names at a time to the system, so a few slow ones would time out all the sites behind
 * them. The name server takes any number. Only the system is believed that a name does not exist.
 */
async function addressesOf(host: string, resolver: Resolver): Promise<LookupAddress[]> {
  const [v4, v6] = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)])
  const addresses = [v4, v6].flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
  return addresses.length > 0
    ? addresses.map((address) => ({ address, family: isIP(address) }))
    : lookup(host, { all: true })
}

/** Checks the very addresses that the socket connects to, so that a second DNS answer cannot differ. */
export const publicLookup =
  (resolver = new Resolver({ timeout: 2000, tries: 1 })): LookupFunction =>
  (host, options, done) => {
    addressesOf(host, resolver).then(
      (addresses) => {
        const [first] = addresses
        if (!first || !addresses.every(({ address }) => isPublicAddress(address)))
          return done(new PrivateAddress(), [])
        return options.all ? done(null, addresses) : done(null, first.address, first.family)
      },
      (error: unknown) => done(error as NodeJS.ErrnoException, []),
    )
  }
