// The server acts with a maintainer's token, so only the page at the printed address may talk to it.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'

export const LOOPBACK = '127.0.0.1'

const [NONE, SELF] = [["'none'"], ["'self'"]]

export const newSecret = (): string => randomBytes(24).toString('base64url')

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}

/** Nothing comes from another host, no text can become markup, and no link tells a site this address. */
export const pageHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
  referrerPolicy: 'no-referrer',
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
})

export interface Door {
  port: number
  /** The first step of every path. A cookie would also go to every other port of this machine. */
  secret: string
  /** Leads to the secret once. The browser is started with it, since other users can read a command line. */
  ticket?: string | undefined
}

export const guard =
  (door: Door): MiddlewareHandler =>
  async (context, next) => {
    const { host = '', origin = `http://${host}` } = context.req.header()
    const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${door.port}`).host)
    context.header('cache-control', 'no-store')
    if (!hosts.includes(host) || origin !== `http://${host}`)
      return context.text('The inbox answers only its own page.', 403)
    const [, given = '', rest] = new URL(context.req.url).pathname.split('/')
    if (door.ticket && isSame(given, door.ticket)) door.ticket = undefined
    else if (!isSame(given, door.secret))
      return context.text('Open the address that `listkeeper inbox` printed. Each run has its own.', 403)
    else if (rest !== undefined) return next()
    return context.redirect(`/${door.secret}/`)
  }
