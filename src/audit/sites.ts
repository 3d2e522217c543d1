// Asks the listed sites: each URL once, and what failed once more at the end.
import { setTimeout as sleep } from 'node:timers/promises'
import { hostOf, parseUrl } from '../../rules/model/identity.js'
import type { Visit } from '../../rules/model/visit.js'
import type { Visitor } from '../web/visitor.js'

const SHORTEST_PAUSE_MS = 1000
/** From this many failing sites on, and over half of those asked, the fault is ours. */
const FEWEST_IN_OUTAGE = 10

/** A wall against bots is an answer: the site is there, and will say the same again. */
const hasFailed = (visit: Visit) =>
  visit.outcome !== 'live' && !(visit.outcome === 'unclear' && visit.lasting)

function siteOf(url: string): string {
  const parsed = parseUrl(url)
  return parsed ? hostOf(parsed) : url
}

/** One of each site, then the second of each: a long run on one site would keep all others waiting behind it. */
function takingTurns(urls: Iterable<string>): string[] {
  const seen = new Map<string, number>()
  const turns = [...urls].map((url) => {
    const site = siteOf(url)
    const turn = seen.get(site) ?? 0
    seen.set(site, turn + 1)
    return { url, turn }
  })
  return turns.sort((a, b) => a.turn - b.turn).map(({ url }) => url)
}

/** Either try may speak for the link, and it takes both to condemn it. */
const kinder = (first: Visit, second: Visit) =>
  first.outcome === 'unclear' && second.outcome !== 'live' ? first : second

export class Sites {
  /** It fills as the answers come. */
  readonly visits = new Map<string, Visit>()
  #failedAt = 0

  constructor(
    private readonly visitor: Visitor,
    private readonly track: <T>(question: Promise<T>) => Promise<T>,
  ) {}

  async ask(urls: Iterable<string>): Promise<void> {
    const askOne = async (url: string) => {
      const visit = await this.track(this.visitor.visit(url))
      this.visits.set(url, visit)
      if (hasFailed(visit)) this.#failedAt = performance.now()
    }
    await Promise.all(takingTurns(urls).map(askOne))
  }

  async askAgain(): Promise<void> {
    const failed = new Map([...this.visits].filter(([, visit]) => hasFailed(visit)))
    if (failed.size === 0) return
    await sleep(Math.max(0, this.#failedAt + SHORTEST_PAUSE_MS - performance.now()))
    const askOne = async (url: string) => {
      const second = await this.track(this.visitor.visitAgain(url))
      this.visits.set(url, kinder(failed.get(url) ?? second, second))
    }
    await Promise.all(takingTurns(failed.keys()).map(askOne))
  }

  /** A site counts once, however many of its pages are listed, and has failed if they all have. */
  outage(): { failed: number; asked: number } | undefined {
    const sites = new Map<string, boolean>()
    for (const [url, visit] of this.visits) {
      const site = siteOf(url)
      sites.set(site, (sites.get(site) ?? true) && hasFailed(visit))
    }
    const [failed, asked] = [[...sites.values()].filter(Boolean).length, sites.size]
    return failed >= FEWEST_IN_OUTAGE && failed > asked / 2 ? { failed, asked } : undefined
  }
}
