// Which proxy the environment names for an address.

/** It has no error code, so that the proxy's fault is never taken for the site's. */
export class ProxyFailure extends Error {}

const variable = (name: string) => process.env[name] ?? process.env[name.toUpperCase()] ?? ''

/** An entry is `*`, a host, or the end of one (`.corp`, `*.corp`), perhaps with a port. */
function isExempt({ protocol, hostname, port }: URL): boolean {
  return variable('no_proxy')
    .toLowerCase()
    .split(/[,\s]+/)
    .some((entry) => {
      const [, name = '', onlyPort] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? []
      if (onlyPort && onlyPort !== (port || (protocol === 'https:' ? '443' : '80'))) return false
      return /^[.*]/.test(name) ? hostname.endsWith(name.replace(/^\*/, '')) : hostname === name
    })
}

export function proxyFor(url: URL): URL | undefined {
  const name = url.protocol === 'https:' && variable('https_proxy') ? 'https_proxy' : 'http_proxy'
  const proxy = variable(name)
  if (!proxy || isExempt(url)) return undefined
  if (/%(?![\da-f]{2})/i.test(proxy)) throw new ProxyFailure(`\`${name}\` has a bare %: write it as %25`)
  if (/^https?:\/\//i.test(proxy) && URL.canParse(proxy)) return new URL(proxy)
  throw new ProxyFailure(`\`${name}\` is no web address: give it the form http://host:port`)
}
