// Requests over Node's own client, which is ready a fifth of a second sooner than `fetch`.
import type { Agent, IncomingMessage, RequestOptions } from 'node:http'
import * as https from 'node:https'
import type { TcpNetConnectOpts } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import { urlToHttpOptions } from 'node:url'
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent'
import { ProxyFailure, proxyFor } from './proxy.js'

/** A `lookup` serves direct connections only: a proxy resolves names itself. */
export type SocketOptions = Partial<TcpNetConnectOpts> & Pick<ConnectionOptions, 'secureContext'>

export interface Sending extends Pick<RequestOptions, 'method' | 'maxHeaderSize' | 'insecureHTTPParser'> {
  headers: Record<string, string>
  body?: string | undefined
  /** Ends the request at any stage, with the signal's reason. */
  signal: AbortSignal
}

// To import it would load `fetch` after all, on Node 22 and later.
const http = process.getBuiltinModule('node:http')

/** How long an unused connection is kept, and a proxy may take to open one. */
const IDLE_MS = 15_000

function openAgent(isSecure: boolean, proxy: URL | undefined, sockets: SocketOptions): Agent {
  const options = { ...sockets, keepAlive: true, timeout: IDLE_MS }
  if (!proxy) return new (isSecure ? https : http).Agent(options)
  // hpagent would look an IPv6 address up with its brackets.
  const proxyRequestOptions = { headers: {}, hostname: urlToHttpOptions(proxy).hostname }
  return new (isSecure ? HttpsProxyAgent : HttpProxyAgent)({ ...options, proxy, proxyRequestOptions })
}

/** Keeps connections open for the next request. */
export class Connections {
  readonly #agents = new Map<string, Agent>()

  constructor(private readonly sockets: SocketOptions = {}) {}

  #agentFor(isSecure: boolean, proxy: URL | undefined): Agent {
    const route = `${isSecure} ${proxy?.href}`
    const agent = this.#agents.get(route) ?? openAgent(isSecure, proxy, this.sockets)
    this.#agents.set(route, agent)
    return agent
  }

  /** Resolves when the head has come. It follows no redirect. */
  send(url: URL, sending: Sending): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const [isSecure, proxy] = [url.protocol === 'https:', proxyFor(url)]
      const { body, signal } = sending
      // While a proxy keeps it waiting, a request does not report that it was ended.
      signal.addEventListener('abort', () => reject(signal.reason as Error))
      const options = { ...sending, auth: null, agent: this.#agentFor(isSecure, proxy) }
      const request = (isSecure ? https : http).request(url, options)
      let mayRepeat = request.method === 'GET'
      request.on('response', (response) => {
        mayRepeat = false
        resolve(response)
      })
      request.on('error', (error) => {
        // A server may close a connection just as we take it up again.
        if (mayRepeat && request.reusedSocket && !signal.aborted) resolve(this.send(url, sending))
        else reject(proxy && !request.socket ? new ProxyFailure(`the proxy failed: ${error.message}`) : error)
      })
      request.on('upgrade', (_response, socket) => {
        socket.destroy()
        reject(new Error('it answers in another protocol'))
      })
      request.end(body)
    })
  }

  close(): void {
    for (const agent of this.#agents.values()) agent.destroy()
  }
}
