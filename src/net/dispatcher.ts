import { Agent, EnvHttpProxyAgent, type Dispatcher, type ProxyAgent } from 'undici'

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']

/** undici warns that its proxy agent is experimental, which no user can act on. */
function withoutWarnings<T>(create: () => T): T {
  const emitWarning = process.emitWarning.bind(process)
  process.emitWarning = () => undefined
  try {
    return create()
  } finally {
    process.emitWarning = emitWarning
  }
}

/** Honours `https_proxy` and `no_proxy`. `connect.lookup` serves direct connections only: a proxy resolves names itself. */
export function createDispatcher(
  options: Agent.Options & Pick<ProxyAgent.Options, 'requestTls'> = {},
): Dispatcher {
  const proxied = PROXY_VARIABLES.some((name) => process.env[name])
  return proxied ? withoutWarnings(() => new EnvHttpProxyAgent(options)) : new Agent(options)
}
