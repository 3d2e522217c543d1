import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { TLSSocket } from 'node:tls'
import { listenOnLoopback } from '../loopback.js'
import { secureContextFor } from './certificates.js'
import { healthy } from './sites.js'

/** A proxy that plays every host itself. It opens no connection, so nothing can leave the machine. */
export function startProxy(github) {
  const server = createServer(async (request, response) => {
    const url = new URL(
      request.url,
      `${request.socket.encrypted ? 'https' : 'http'}://${request.headers.host}`,
    )
    // A tunnel leads to one server, whatever `Host` says, and that server knows no other site.
    const { tunnelHost = url.hostname } = request.socket
    github.visits.push({
      method: request.method,
      url: url.href,
      host: url.hostname,
      headers: request.headers,
      port: request.socket.remotePort,
    })
    if (tunnelHost !== url.hostname) {
      github.gaps.push(`${tunnelHost} was asked under the name ${url.hostname}`)
      return response.writeHead(421).end()
    }
    if (github.latencyMs > 0) await sleep(github.latencyMs)
    request.url = request.url.replace(/^http:\/\/[^/]*/, '')
    const site = github.sites.get(url.hostname) ?? healthy
    site(request, response)
  })

  server.on('connect', (request, socket) => {
    const [, host, port] = /^(.*?)(?::(\d+))?$/.exec(request.url)
    socket.on('error', () => socket.destroy())
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n')
    // Some clients tunnel plain HTTP too.
    const tunnel =
      port === '80'
        ? socket
        : new TLSSocket(socket, {
            isServer: true,
            secureContext: secureContextFor(host, github.sites.get(host)?.certificate),
          })
    server.emit('connection', Object.assign(tunnel, { tunnelHost: host }))
  })
  return listenOnLoopback(server)
}
