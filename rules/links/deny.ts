// The hosts that a list refuses, wherever a line names them and wherever its links lead.
import * as z from 'zod'
import { fail, type Answer } from '../model/answer.js'
import type { Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import { addressesIn, hostOf, isWithin, parseUrl } from '../model/identity.js'
import { quote } from '../model/phrases.js'
import type { Visit } from '../model/visit.js'

const say = defineMessages({
  denied: ({ url, host }: { url: string; host: string }) =>
    `${quote(url)} is on ${host}, which this list refuses`,
  leadsToDenied: ({ url, host }: { url: string; host: string }) =>
    `${quote(url)} redirects to ${host}, which this list refuses`,
})

const urlOfHost = (host: string) => parseUrl(`https://${host}/`)

export const deniedHost = z
  .string()
  .refine((host) => /^[^\s/\\:@?#*.][^\s/\\:@?#*]*$/.test(host) && urlOfHost(host) !== undefined, {
    error: 'must be a bare host, such as example.com, which also refuses every name below it',
  })

const nameOf = (url: URL) => url.hostname.replace(/\.+$/, '')

/** `URL` brings both sides to lower case and punycode. To refuse `www.example.com` is to refuse `example.com` too. */
function refusalOf(address: string, deny: readonly string[]): string | undefined {
  const url = parseUrl(address.replace(/^\/\//, 'https://'))
  return deny.find((host) => {
    const denied = urlOfHost(host)
    return url && denied && (isWithin(nameOf(url), nameOf(denied)) || hostOf(url) === hostOf(denied))
  })
}

export function deniedAddress(url: string, deny: readonly string[]): Answer | undefined {
  const host = refusalOf(url, deny)
  return host === undefined ? undefined : fail('close', say.denied({ url, host }))
}

/** Any step counts, whatever the last one answers. */
export function deniedRedirect(
  url: string,
  { redirects }: Visit,
  deny: readonly string[],
): Answer | undefined {
  const host = redirects.map(({ to }) => refusalOf(to, deny)).find(Boolean)
  return host === undefined ? undefined : fail('close', say.leadsToDenied({ url, host }))
}

/** Of its links, its images and its texts, HTML included. */
export function deniedAddresses(entry: Entry, deny: readonly string[]): Answer[] {
  const urls = [...entry.urls, ...entry.texts.flatMap(addressesIn)]
  return [...new Set(urls)].flatMap((url) => deniedAddress(url, deny) ?? [])
}
