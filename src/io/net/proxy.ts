// Which proxy the environment names for an address, by the runner's own convention.
import { checkBypass, getProxyUrl } from '@actions/http-client/lib/proxy'

/** It has no error code, so that the proxy's fault is never taken for the site's. */
export class ProxyFailure extends Error {}

export function proxyFor(url: URL): URL | undefined {
  const name = `${url.protocol.slice(0, -1)}_proxy`
  if (!(process.env[name] || process.env[name.toUpperCase()]) || checkBypass(url)) return undefined
  const named = getProxyUrl(url)
  // `proxy.corp:8080` reads as a scheme and a path.
  const proxy = named && URL.parse(named.host ? named.href : `http://${named.href}`)
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy
  // To go direct instead would hide the mistake. The value is not quoted, since it may hold a password.
  throw new ProxyFailure(
    `\`${name}\` is no web address: give it the form http://host:port, and write a % in a password as %25`,
  )
}
