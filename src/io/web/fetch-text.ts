import { Unavailable } from '../../../rules/model/facts.js'
import { outcomeOfError } from './outcomes.js'
import { askSite, locationOf, type WebReply } from './request.js'

const LIMITS = { limitMs: 10_000, patienceMs: 10_000 }
const BODY = { bytes: 2 * 1024 * 1024, ms: 10_000 }
const MOST_REDIRECTS = 3

export interface FetchOptions {
  /** Sent as the body of a POST. */
  json?: unknown
  accept?: string
  signal?: AbortSignal | undefined
}

/**
 * Reads another host's API, with no credential. Any status is an answer, and a GET follows redirects within
 * the origin. Rejects with `Unavailable` where no whole answer came.
 */
export async function fetchText(
  address: string,
  { json, accept = 'application/json', signal }: FetchOptions = {},
): Promise<{ status: number; text: string }> {
  const body = json === undefined ? undefined : JSON.stringify(json)
  const headers = { accept, ...(body && { 'content-type': 'application/json' }) }
  const { host, origin } = new URL(address)

  async function askAt(url: URL, redirectsLeft: number): Promise<WebReply> {
    const reply = await askSite(url, { ...LIMITS, headers, body, signal, wants: () => BODY })
    const location = !body && redirectsLeft > 0 && locationOf(reply)
    const next = location ? new URL(location, url) : undefined
    return next?.origin === origin ? askAt(next, redirectsLeft - 1) : reply
  }

  const reply = await askAt(new URL(address), MOST_REDIRECTS).catch(outcomeOfError)
  signal?.throwIfAborted()
  if ('outcome' in reply) throw new Unavailable(`${host} ${reply.reason}`)
  if (!reply.body?.isWhole) throw new Unavailable(`the answer of ${host} was cut off, or is over 2 MB`)
  return { status: reply.status, text: new TextDecoder().decode(reply.body.bytes) }
}
