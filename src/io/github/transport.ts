// As much of `fetch` as Octokit uses.
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { Connections, type Sending } from '../net/connections.js'

const REQUEST_LIMIT_MS = 20_000
const MOST_REDIRECTS = 5

/** A moved repository redirects a read with 301 and a write with 307, and a log is at another host. */
const redirects = (status: number, method = 'GET') =>
  (method === 'GET' ? [301, 302, 303, 307, 308] : [307, 308]).includes(status)

export function createTransport() {
  const connections = new Connections()

  async function send(url: URL, sending: Sending, redirectsLeft: number) {
    const response = await connections.send(url, sending)
    const { statusCode: status = 0, headers } = response
    const sent = await buffer(response)
    if (headers.location && redirectsLeft > 0 && redirects(status, sending.method)) {
      const next = new URL(headers.location, url)
      const kept = { ...sending.headers }
      if (next.origin !== url.origin) delete kept.authorization
      return send(next, { ...sending, headers: kept }, redirectsLeft - 1)
    }
    const body = headers['content-encoding'] === 'gzip' ? gunzipSync(sent) : sent
    return {
      status,
      headers: new Map(Object.entries(headers)),
      body,
      text: () => Promise.resolve(new TextDecoder().decode(body)),
      arrayBuffer: () => Promise.resolve(Uint8Array.from(body).buffer),
    }
  }

  return (url: string, { method, headers, body }: Omit<Sending, 'signal'>) => {
    const signal = AbortSignal.timeout(REQUEST_LIMIT_MS)
    const sending = { method, body, signal, headers: { ...headers, 'accept-encoding': 'gzip' } }
    return send(new URL(url), sending, MOST_REDIRECTS)
  }
}
