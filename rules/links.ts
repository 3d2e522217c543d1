import * as z from 'zod'
import { deniedAddress, deniedAddresses, deniedHost, deniedRedirect } from './links/deny.js'
import { fail, pass, type Answer } from './model/answer.js'
import type { Entry } from './model/entry.js'
import { defineMessages, type Evidence } from './model/evidence.js'
import { answersOf, type Facts } from './model/facts.js'
import { hostOf, isWithin, parseUrl } from './model/identity.js'
import { defineMeanings } from './model/meaning.js'
import { count, quote } from './model/phrases.js'
import { overall } from './model/row.js'
import { defineRule } from './model/rule.js'
import { isTrackingParameter, withoutParameters } from './model/tracking.js'
import { keepsBotsOut, visitMeanings } from './model/visit-meanings.js'
import { answerForVisit } from './model/visit.js'

/** So that one entry cannot send the runner round the web. */
const MOST_LINKS = 12

const SHORTENERS =
  `amzn.to bit.ly buff.ly cutt.ly dub.sh git.io goo.gl is.gd lnkd.in ow.ly rb.gy rebrand.ly s.id
  shorturl.at t.co t.ly tiny.cc tinyurl.com v.gd`.split(/\s+/)

const options = z.strictObject({
  'allow-parameters': z
    .array(z.string())
    .default([])
    .describe('Query parameters that look like tracking and are not, such as `ref`.'),
  shorteners: z.array(z.string()).default([]).describe('Hosts to refuse, beside the well-known shorteners.'),
  deny: z
    .array(deniedHost)
    .default([])
    .describe('Hosts, with all below them, that no link or image may be on or redirect to.'),
})
type Options = z.output<typeof options>

const say = defineMessages({
  followed: ({ links }: { links: number }) => `${count(links, 'link')} followed`,
  tooManyLinks: ({ links }: { links: number }) => `${links} links, where ${MOST_LINKS} are the most`,
  noFullAddress: ({ url }: { url: string }) => `${quote(url)} is no full address`,
  shortener: ({ url }: { url: string }) => `${quote(url)} goes through a shortener`,
  tracking: ({ url, parameter }: { url: string; parameter: string }) =>
    `${quote(url)} carries the tracking parameter ${quote(parameter)}`,
  leavesSite: ({ url, host }: { url: string; host: string }) =>
    `${quote(url)} redirects to another site, ${host}`,
})

/** An address may be both: a badge that leads to its own picture. */
function linkedUrls({ urls, images }: Entry): string[] {
  const times = (all: string[], url: string) => all.filter((other) => other === url).length
  return [...new Set(urls)].filter((url) => times(urls, url) > times(images, url))
}

const tracks = (key: string, options: Options) =>
  isTrackingParameter(key) && !options['allow-parameters'].includes(key)

function faultInAddress(text: string, options: Options): Evidence | undefined {
  const url = parseUrl(text)
  if (!url) return say.noFullAddress({ url: text })
  if ([...SHORTENERS, ...options.shorteners].some((domain) => isWithin(hostOf(url), domain)))
    return say.shortener({ url: text })
  const parameter = [...url.searchParams.keys()].find((key) => tracks(key, options))
  return parameter ? say.tracking({ url: text, parameter }) : undefined
}

async function checkLink(url: string, options: Options, facts: Facts): Promise<Answer> {
  const fault = faultInAddress(url, options)
  if (fault) return fail('rework', fault)
  const visit = await facts.visit(url)
  const denied = deniedRedirect(url, visit, options.deny)
  if (denied || visit.outcome !== 'live') return denied ?? answerForVisit(url, visit)
  const [from, to] = [hostOf(new URL(url)), hostOf(new URL(visit.finalUrl))]
  return isWithin(from, to) || isWithin(to, from)
    ? answerForVisit(url, visit)
    : fail('rework', say.leavesSite({ url, host: to }))
}

async function checkLinks(entry: Entry, options: Options, facts: Facts): Promise<Answer[]> {
  const { deny } = options
  const urls = linkedUrls(entry)
  // An image need not answer. It is asked only to see whether it leads to a refused host.
  const images = deny.length > 0 ? [...new Set(entry.images)] : []
  const denied = deniedAddresses(entry, deny)
  const most = Math.max(urls.length, images.length)
  if (most > MOST_LINKS) return [fail('rework', say.tooManyLinks({ links: most })), ...denied]
  const isAllowed = (url: string) => !deniedAddress(url, deny)
  const checks = [
    ...urls.filter(isAllowed).map((url) => () => checkLink(url, options, facts)),
    ...images
      .filter(isAllowed)
      .map((url) => async () => deniedRedirect(url, await facts.visit(url), deny) ?? []),
  ]
  const answers = [...denied, ...(await Promise.all(checks.map(answersOf))).flat()]
  return overall(answers).status === 'pass' ? [pass(say.followed({ links: urls.length }))] : answers
}

function withoutTracking(entry: Entry, options: Options): string {
  const clean = (url: string) => withoutParameters(url, (key) => tracks(key, options))
  return linkedUrls(entry).reduce((line, url) => line.replaceAll(url, () => clean(url)), entry.source)
}

export const links = defineRule({
  id: 'links',
  enabled: 'on request',
  options,
  requires: ({ deny }) =>
    `every link answers, with no tracking parameter, shortener${deny.length > 0 ? ', refused host' : ''} or redirect to another site`,
  newLine: async ({ entry, readLine }, { options, facts }) => {
    const answers = await checkLinks(entry, options, facts)
    if (overall(answers).status !== 'fail') return answers
    const corrected = readLine(withoutTracking(entry, options))
    const passes =
      corrected && !['fail', 'unknown'].includes(overall(await checkLinks(corrected, options, facts)).status)
    if (!passes) return answers
    const suggestion = { kind: 'line', line: corrected.source } as const
    return answers.map((answer) => (answer.status === 'fail' ? { ...answer, suggestion } : answer))
  },
  translated: ({ entry }, { options }) => deniedAddresses(entry, options.deny),
  meanings: {
    ...visitMeanings({ unclear: { approvable: keepsBotsOut } }),
    ...defineMeanings(say, {
      tracking: {
        cause: {
          options: ({ parameter }) => [
            ['allow-parameters', 'A parameter that looks like tracking', [parameter]],
          ],
        },
      },
    }),
  },
})
