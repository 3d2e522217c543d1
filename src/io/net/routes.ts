// The route of each request: direct, or through the proxy that the environment names.
import { Dispatcher, Pool, ProxyAgent, type buildConnector } from 'undici'
import { ProxyFailure, proxyFor } from './proxy.js'

/** `connect` is for direct connections: a proxy resolves names itself, and `requestTls` applies behind it. */
type RouteOptions = Pool.Options & Pick<ProxyAgent.Options, 'requestTls'>

const failure = (cause: string) => new ProxyFailure(`the proxy failed: ${cause}`)

/** Connections to the proxy itself, whose failures say nothing of the site behind it. */
class ProxyPool extends Pool {
  constructor(origin: string | URL, options: object) {
    const { connect } = options as { connect: buildConnector.connector }
    super(origin, {
      ...options,
      connect: (target, done) =>
        connect(target, (...result) =>
          result[0] ? done(failure(result[0].message), null) : done(...result),
        ),
    })
  }

  override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    // Given a socket's own error, undici would ask for the tunnel again without end.
    const tunnel = await super.connect(options).catch((error: unknown) => {
      throw error instanceof ProxyFailure ? error : failure((error as Error).message)
    })
    if (tunnel.statusCode === 200) return tunnel
    tunnel.socket.on('error', () => undefined).destroy()
    throw failure(`it answers ${tunnel.statusCode}`)
  }
}

function routeTo(origin: URL, proxy: URL | undefined, options: RouteOptions): Dispatcher {
  if (!proxy) return new Pool(origin, options)
  const toProxy = (to: string | URL, own: object) => new ProxyPool(to, { ...options, ...own })
  return new ProxyAgent({
    ...options,
    uri: proxy.href,
    clientFactory: toProxy,
    // Proxies commonly allow a tunnel to port 443 alone.
    proxyTunnel: false,
    ...(origin.protocol === 'http:' && { factory: toProxy }),
  })
}

/** Keeps connections open for the next request. */
export class Routes extends Dispatcher {
  readonly #open = new Map<string, Dispatcher>()

  constructor(private readonly options: RouteOptions = {}) {
    super()
  }

  override dispatch(request: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandlers): boolean {
    const origin = new URL(request.origin ?? '')
    const proxy = proxyFor(origin)
    const key = `${origin.href} ${proxy?.href}`
    const route = this.#open.get(key) ?? routeTo(origin, proxy, this.options)
    this.#open.set(key, route)
    return route.dispatch(request, handler)
  }

  override async destroy(): Promise<void> {
    await Promise.all([...this.#open.values()].map((route) => route.destroy()))
  }
}
