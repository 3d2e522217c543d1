// The pull requests that are open, or were lately closed without a merge.
import type { OtherPull } from '../../../rules/model/other-pull.js'
import type { Listing, CacheContent } from './cache.js'
import type { GitHub } from './client.js'
import { readBoth, readRecent, type Listed, type Page } from './queue-pages.js'

/** Room for clocks that differ, and for updates that show late. */
const OVERLAP_MS = 5 * 60_000

/** The cursor to go on with, while the page has not gone back beyond `moment`. */
const cursorUntil = (page: Page | undefined, moment: Date) =>
  page?.nodes.every(({ updatedAt }) => updatedAt >= moment) ? page.pageInfo : undefined

/** One from an older cache does not tell the past of its closed pull requests, and is made anew. */
const ifWhole = (listing: Listing | undefined) =>
  listing?.pulls.every(({ closed }) => !closed || closed.past) ? listing : undefined

/** The request that starts a listing. It is the same under every policy, so it can leave before one is read. */
async function begin(github: GitHub, known: Listing | undefined) {
  const listedAt = new Date()
  return known && known.listedAt <= listedAt
    ? { listedAt, recent: await readRecent(github, undefined) }
    : { listedAt, both: await readBoth(github, { open: null, closed: null }) }
}

async function listAll(github: GitHub, closedSince: Date, first?: Awaited<ReturnType<typeof readBoth>>) {
  const found: Listed[] = []
  for (let pages = first ?? (await readBoth(github, { open: null, closed: null })); ;) {
    found.push(...(pages.open?.nodes ?? []), ...(pages.closed?.nodes ?? []))
    const cursors = { open: pages.open?.pageInfo, closed: cursorUntil(pages.closed, closedSince) }
    if (!cursors.open && !cursors.closed) return found.map(({ pull }) => pull)
    pages = await readBoth(github, cursors)
  }
}

/** `known` with what changed since. Gives `undefined` if the count is off, as after a deleted account. */
async function catchUp(github: GitHub, known: Listing, first: Awaited<ReturnType<typeof readRecent>>) {
  const since = new Date(known.listedAt.getTime() - OVERLAP_MS)
  const pulls = new Map(known.pulls.map((pull) => [pull.number, pull]))
  for (let { recent } = first; ;) {
    for (const { pull, isMerged } of recent.nodes) {
      if (isMerged) pulls.delete(pull.number)
      else pulls.set(pull.number, pull)
    }
    const cursor = cursorUntil(recent, since)
    if (!cursor) break
    recent = (await readRecent(github, cursor)).recent
  }
  const all = [...pulls.values()]
  return all.filter((pull) => !pull.closed).length === first.open.totalCount ? all : undefined
}

export class Queue {
  #begun: ReturnType<typeof begin> | undefined
  #current: { closedSince: Date; pulls: Promise<OtherPull[]> } | undefined

  constructor(
    private readonly github: GitHub,
    private readonly remembered: CacheContent,
  ) {}

  /** Sends the first request now. A failure shows when the list is asked for. */
  prefetch(): void {
    this.#begun ??= begin(this.github, ifWhole(this.remembered.listing))
    this.#begun.catch(() => undefined)
  }

  /** The next `list` catches up with what has changed since the last. */
  refresh(): void {
    this.#begun = this.#current = undefined
  }

  /** The open ones. It keeps whatever is remembered of the closed ones, which `list` will want. */
  async open(): Promise<OtherPull[]> {
    const pulls = await this.list(this.remembered.listing?.closedSince ?? new Date())
    return pulls.filter((pull) => !pull.closed)
  }

  list(closedSince: Date): Promise<OtherPull[]> {
    if (!this.#current || this.#current.closedSince > closedSince) {
      this.#current = { closedSince, pulls: this.#list(closedSince) }
      this.#current.pulls.catch(() => this.refresh())
    }
    return this.#current.pulls
  }

  async #list(closedSince: Date): Promise<OtherPull[]> {
    const listing = ifWhole(this.remembered.listing)
    const usable = listing && listing.closedSince <= closedSince ? listing : undefined
    const begun = this.#begun ?? begin(this.github, usable)
    this.#begun = undefined
    const { listedAt, recent, both } = await begun
    const caughtUp = usable && recent && (await catchUp(this.github, usable, recent))
    const all = caughtUp ?? (await listAll(this.github, closedSince, both))
    const pulls = all.filter(({ closed }) => !closed || closed.at >= closedSince)
    this.remembered.listing = { listedAt, closedSince, pulls }
    return pulls
  }
}
