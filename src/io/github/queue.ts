// The pull requests that are open, or were lately closed without a merge.
import type { OtherPull } from '../../../rules/model/other-pull.js'
import type { Listing, CacheContent } from './cache.js'
import type { GitHub } from './client.js'
import type { PullOutline } from './open-pulls.js'
import { readBoth, readRecent, type Listed, type Page } from './queue-pages.js'

/** Room for clocks that differ, and for updates that show late. */
const OVERLAP_MS = 5 * 60_000
/** For the latter alone, where the time is GitHub's own. In a flood, each minute more is another page. */
const LATE_MS = 60_000

type Known = Pick<Listed, 'pull' | 'outline'>
type Wanted = Parameters<typeof readBoth>[1]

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

async function readPages(
  github: GitHub,
  wanted: Wanted,
  closedSince: Date,
  first?: Awaited<ReturnType<typeof readBoth>>,
): Promise<Listed[]> {
  const found: Listed[] = []
  for (
    let cursors = wanted, pages = first;
    cursors.open !== undefined || cursors.closed !== undefined;
    pages = undefined
  ) {
    pages ??= await readBoth(github, cursors)
    found.push(...(pages.open?.nodes ?? []), ...(pages.closed?.nodes ?? []))
    cursors = { open: pages.open?.pageInfo, closed: cursorUntil(pages.closed, closedSince) }
  }
  return found
}

/** `known` with what changed since. Gives `undefined` if the count is off, as after a deleted account. */
async function catchUp(
  github: GitHub,
  known: Listing,
  first: Awaited<ReturnType<typeof readRecent>>,
  lastSeen: Date | undefined,
) {
  const since = new Date(lastSeen ? lastSeen.getTime() - LATE_MS : known.listedAt.getTime() - OVERLAP_MS)
  const outlines = new Map(known.outlines?.map((outline) => [outline.number, outline]))
  const pulls = new Map<number, Known>(
    known.pulls.map((pull) => [pull.number, { pull, outline: outlines.get(pull.number) }]),
  )
  for (let { recent } = first; ;) {
    for (const listed of recent.nodes) {
      if (listed.isMerged) pulls.delete(listed.pull.number)
      else pulls.set(listed.pull.number, listed)
    }
    const cursor = cursorUntil(recent, since)
    if (!cursor) break
    recent = (await readRecent(github, cursor)).recent
  }
  const all = [...pulls.values()]
  return all.filter(({ pull }) => !pull.closed).length === first.open.totalCount ? all : undefined
}

export class Queue {
  #begun: ReturnType<typeof begin> | undefined
  #current: { closedSince: Date; listing: Promise<Required<Listing>> } | undefined
  /** The latest update that this run has caught up with. */
  #lastSeen: Date | undefined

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

  /** The next `list` reads every open one again. To rename or delete a label updates no pull request. */
  forgetOutlines(): void {
    delete this.remembered.listing?.outlines
    this.refresh()
  }

  async open(): Promise<OtherPull[]> {
    return (await this.#withKnownClosed()).pulls.filter((pull) => !pull.closed)
  }

  /** Of the open ones, oldest first. */
  async outlines(): Promise<PullOutline[]> {
    return (await this.#withKnownClosed()).outlines
  }

  async list(closedSince: Date): Promise<OtherPull[]> {
    return (await this.#since(closedSince)).pulls
  }

  /** It keeps whatever is remembered of the closed ones, which `list` will want. */
  #withKnownClosed() {
    return this.#since(this.#current?.closedSince ?? this.remembered.listing?.closedSince ?? new Date())
  }

  #since(closedSince: Date) {
    if (!this.#current || this.#current.closedSince > closedSince) {
      this.#current = { closedSince, listing: this.#read(closedSince) }
      this.#current.listing.catch(() => this.refresh())
    }
    return this.#current.listing
  }

  async #read(closedSince: Date): Promise<Required<Listing>> {
    const known = ifWhole(this.remembered.listing)
    const begun = this.#begun ?? begin(this.github, known)
    this.#begun = undefined
    const { listedAt, recent, both } = await begun
    const caughtUp = known && recent && (await catchUp(this.github, known, recent, this.#lastSeen))
    const keepsOpen = caughtUp && known.outlines !== undefined
    const keepsClosed = caughtUp && known.closedSince <= closedSince
    const kept = caughtUp?.filter(({ pull }) => (pull.closed ? keepsClosed : keepsOpen)) ?? []
    const wanted = { open: keepsOpen ? undefined : null, closed: keepsClosed ? undefined : null }
    const read = await readPages(this.github, wanted, closedSince, both)
    const all = [...new Map([...kept, ...read].map((each) => [each.pull.number, each])).values()]
      .filter(({ pull: { closed } }) => !closed || closed.at >= closedSince)
      .sort(
        ({ pull: a }, { pull: b }) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number,
      )
    const [pulls, outlines] = [all.map(({ pull }) => pull), all.flatMap(({ outline }) => outline ?? [])]
    this.#lastSeen = recent?.recent.nodes[0]?.updatedAt
    return (this.remembered.listing = { listedAt, closedSince, pulls, outlines })
  }
}
