import * as z from 'zod'
import { fail, pass, type Answer } from './model/answer.js'
import type { Entry } from './model/entry.js'
import { answersOf, type Facts } from './model/facts.js'
import { hostOf, isWithin, parseUrl } from './model/identity.js'
import { count, quote } from './model/phrases.js'
import { overall } from './model/row.js'
import { defineRule } from './model/rule.js'
import { isTrackingParameter, withoutParameters } from './model/tracking.js'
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
})
type Options = z.output<typeof options>

const targetsOf = (entry: Entry) => [
  ...new Set(entry.markdown.parts.flatMap((part) => (part.kind === 'link' ? [part.url] : []))),
]

const tracks = (key: string, options: Options) =>
  isTrackingParameter(key) && !options['allow-parameters'].includes(key)

function faultInAddress(text: string, options: Options): string | undefined {
  const url = parseUrl(text)
  if (!url) return `${quote(text)} is no full address`
  if ([...SHORTENERS, ...options.shorteners].some((domain) => isWithin(hostOf(url), domain))) {
    return `${quote(text)} goes through a shortener`
  }
  const parameter = [...url.searchParams.keys()].find((key) => tracks(key, options))
  return parameter && `${quote(text)} carries the tracking parameter ${quote(parameter)}`
}

async function follow(url: string, facts: Facts): Promise<Answer> {
  const visit = await facts.visit(url)
  if (visit.outcome !== 'live') return answerForVisit(url, visit)
  const [from, to] = [hostOf(new URL(url)), hostOf(new URL(visit.finalUrl))]
  return isWithin(from, to) || isWithin(to, from)
    ? answerForVisit(url, visit)
    : fail('rework', `${quote(url)} redirects to another site, ${to}`)
}

async function checkLinks(entry: Entry, options: Options, facts: Facts): Promise<Answer[]> {
  const urls = targetsOf(entry)
  if (urls.length > MOST_LINKS)
    return [fail('rework', `${urls.length} links, where ${MOST_LINKS} are the most`)]
  const checkOne = async (url: string) => {
    const fault = faultInAddress(url, options)
    return fault ? fail('rework', fault) : answersOf(() => follow(url, facts))
  }
  const answers = (await Promise.all(urls.map(checkOne))).flat()
  return overall(answers).status === 'pass' ? [pass(`${count(urls.length, 'link')} followed`)] : answers
}

function withoutTracking(entry: Entry, options: Options): string {
  const clean = (url: string) => withoutParameters(url, (key) => tracks(key, options))
  return targetsOf(entry).reduce((line, url) => line.replaceAll(url, () => clean(url)), entry.source)
}

export const links = defineRule({
  id: 'links',
  enabled: 'on request',
  options,
  requires: () => 'every link answers, with no tracking parameter, shortener or redirect to another site',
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
})
