// All that a list's entries say about its rules.
import type { Shape } from '../../rules/format/shape.js'
import { ownUrls, repositoriesOf, urlsOf } from '../../rules/model/entry.js'
import { identityOf } from '../../rules/model/identity.js'
import { nameKey } from '../../rules/model/names.js'
import { learnOrder, type Clues, type Order } from './order.js'
import type { Sample } from './samples.js'
import { learnSections, type Section } from './sections.js'
import { learnShape } from './shape.js'
import { groupsOf, ranked } from './tally.js'

export interface Lessons {
  entries: number
  shape: Shape
  order: Order | undefined
  sections: Section[]
  /** How many entries link to no GitHub repository, and whether that is the list's way. */
  withoutRepository: Frequency
  /** Entries that have the name of another project in the list. */
  sharedNames: Frequency
  /** Entries whose description links to a page that another entry links to as well. */
  sharedLinks: Frequency
}

export interface Frequency {
  entries: number
  isUsual: boolean
}

/** Below this share, an entry with no repository is rare enough to be left to a person. */
const OFF_GITHUB = 0.4

/** From this share on, a repeated name or link says little about a duplicate. */
const SHARED = 0.05

const pageOf = (url: string) => identityOf(url).page

function namesakes(samples: readonly Sample[]): number {
  return groupsOf(samples, ({ entry }) => nameKey(entry.name))
    .filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1)
    .flat().length
}

function citers(samples: readonly Sample[]): number {
  const pages = samples.flatMap(({ entry }) => [...new Set(urlsOf(entry).map(pageOf))])
  const shared = new Set(ranked(pages).flatMap(({ value, times }) => (times > 1 ? value : [])))
  return samples.filter(({ entry }) => {
    const own = ownUrls(entry)
    return urlsOf(entry).some((url) => !own.includes(url) && shared.has(pageOf(url)))
  }).length
}

export function learn(samples: readonly Sample[], clues: Clues): Lessons {
  // One pair may be an oversight, and is no ground to loosen a rule.
  const finding = (entries: number) => ({
    entries,
    isUsual: entries > 2 && entries / samples.length >= SHARED,
  })
  const offGitHub = samples.filter(({ entry }) => repositoriesOf(entry, ['github']).length === 0).length
  const shape = learnShape(samples)
  const order = learnOrder(samples, clues)
  return {
    entries: samples.length,
    shape,
    order,
    sections: learnSections(samples, shape, order),
    withoutRepository: { entries: offGitHub, isUsual: offGitHub / samples.length >= OFF_GITHUB },
    sharedNames: finding(namesakes(samples)),
    sharedLinks: finding(citers(samples)),
  }
}
