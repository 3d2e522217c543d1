// Asks the listed sites: each URL once, and what failed once more at the end.
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { hostOf, parseUrl } from '../../../rules/model/identity.js'
import type { Visit } from '../../../rules/model/visit.js'
import { REQUESTS_AT_ONCE } from '../../io/web/hosts.js'
import type { Visitor } from '../../io/web/visitor.js'
import type { Progress } from './progress.js'

const SHORTEST_PAUSE_MS = 1000
/** Second tries go fewer at a time, since on a thin line the crowd of the first may have caused a time-out. */
const AGAIN_AT_ONCE = 24
/** After so many time-outs in a row, a site's other pages are not waited for one by one. */
const MOST_SILENCES = 12
/** From this many failing sites on, and over half of those asked, the fault is ours. */
const FEWEST_IN_OUTAGE = 10

/** A wall against bots is an answer: the site is there, and will say the same again. */
const hasFailed = (visit: Visit) =>
  visit.outcome !== 'live' && !(visit.outcome === 'unclear' && visit.lasting)

const isSilence = (visit: Visit) => visit.outcome === 'unclear' && visit.code === 'timeout'

function bySite(urls: Iterable<string>): string[][] {
  const sites = new Map<string, string[]>()
  for (const url of urls) {
    const parsed = parseUrl(url)
    const site = parsed ? hostOf(parsed) : url
    if (!sites.get(site)?.push(url)) sites.set(site, [url])
  }
  return [...sites.values()]
}

/** Either try may speak for the link, and it takes both to condemn it. */
const kinder = (first: Visit | undefined, second: Visit) =>
  first?.outcome === 'unclear' && second.outcome !== 'live' ? first : second

export class Sites {
  /** It fills as the answers come. */
  readonly visits = new Map<string, Visit>()
  #failedAt = 0

  constructor(
    private readonly visitor: Visitor,
    private readonly progress: Progress,
  ) {}

  /** A few pages at a time, so that a site with hundreds keeps no other waiting behind it. */
  async #askSite(urls: readonly string[], visitOne: (url: string) => Promise<Visit>): Promise<void> {
    const waiting = urls.values()
    let silences: Visit[] = []
    const askInTurn = async () => {
      for (const url of waiting) {
        const visit = silences[MOST_SILENCES - 1] ?? (await visitOne(url))
        if (isSilence(visit)) silences.push(visit)
        else silences = []
        if (hasFailed(visit)) this.#failedAt = performance.now()
        this.visits.set(url, kinder(this.visits.get(url), visit))
        this.progress.advance()
      }
    }
    await Promise.all(urls.slice(0, REQUESTS_AT_ONCE.host).map(askInTurn))
  }

  async #askSites(
    sites: string[][],
    atOnce: number,
    visitOne: (url: string) => Promise<Visit>,
  ): Promise<void> {
    this.progress.expect(sites.flat().length)
    const waiting = sites.sort((a, b) => b.length - a.length).values()
    const askInTurn = async () => {
      for (const urls of waiting) await this.#askSite(urls, visitOne)
    }
    await Promise.all(Array.from({ length: atOnce }, askInTurn))
  }

  ask(urls: Iterable<string>): Promise<void> {
    return this.#askSites(bySite(urls), 2 * REQUESTS_AT_ONCE.overall, (url) => this.visitor.visit(url))
  }

  async askAgain(): Promise<void> {
    const failed = [...this.visits].flatMap(([url, visit]) => (hasFailed(visit) ? url : []))
    if (failed.length === 0) return
    await sleep(Math.max(0, this.#failedAt + SHORTEST_PAUSE_MS - performance.now()))
    const limit = pLimit(AGAIN_AT_ONCE)
    const askThese = (sites: string[][]) =>
      this.#askSites(sites, AGAIN_AT_ONCE, (url) => limit(() => this.visitor.visitAgain(url)))
    const [sites, before] = [bySite(failed), this.outage()]
    // In an outage, a first few show whether it is over.
    await askThese(sites.splice(0, before ? AGAIN_AT_ONCE : Infinity))
    if (this.outage()?.failed !== before?.failed) await askThese(sites)
  }

  /** A site counts once, however many of its pages are listed, and has failed if they all have. */
  outage(): { failed: number; asked: number } | undefined {
    const sites = bySite(this.visits.keys())
    const isDown = (url: string) => [this.visits.get(url) ?? []].flat().some(hasFailed)
    const [failed, asked] = [sites.filter((urls) => urls.every(isDown)).length, sites.length]
    return failed >= FEWEST_IN_OUTAGE && failed > asked / 2 ? { failed, asked } : undefined
  }
}
