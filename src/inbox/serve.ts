// Puts an inbox on a port of this machine.
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { messageOf, RunError } from '../run-error.js'
import { LOOPBACK, newSecret, type Door } from './guard.js'
import type { Inbox } from './inbox.js'
import { inboxRoutes } from './routes.js'

/** `onceOnly` leads to the `address` a single time. */
export async function serveInbox(
  inbox: Inbox,
  port: number,
): Promise<Record<'address' | 'onceOnly', string>> {
  const [secret, ticket] = [newSecret(), newSecret()]
  const door: Door = { port, secret, ticket }
  // The client for GitHub needs the real `Response`.
  const server = createAdaptorServer({ fetch: inboxRoutes(inbox, door).fetch, overrideGlobalObjects: false })
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    throw new RunError(
      `Port ${port} ${isTaken ? 'is taken' : `cannot be used (${messageOf(error)})`}. Give --port another, or leave it out to get a free one.`,
    )
  })
  door.port = (server.address() as AddressInfo).port
  const origin = `http://${LOOPBACK}:${door.port}`
  return { address: `${origin}/${secret}/`, onceOnly: `${origin}/${ticket}` }
}
