// All that a list's entries say about its rules.
import { ownUrls, urlsOf } from '../../../rules/model/entry.js'
import type { Forge } from '../../../rules/model/forges.js'
import { identityOf } from '../../../rules/model/identity.js'
import { nameKey } from '../../../rules/model/names.js'
import type { LineChanges } from '../../io/git/tree-diff.js'
import { learnBoxes, type Boxes } from './boxes.js'
import { learnFile, learnSections, learnTranslation, type Departure, type Ways } from './departures.js'
import type { MarkdownList } from './find-list.js'
import { frequencyOf, type Frequency } from './frequency.js'
import { learnOrder } from './order.js'
import { withAges } from './recent.js'
import { forgesOf, withoutRepository } from './repositories.js'
import type { Sample } from './samples.js'
import { learnShape } from './shape.js'
import { groupsOf, ranked } from './tally.js'

export interface Clues {
  /** The latest changes to the list, newest first. */
  changes: readonly LineChanges[]
  /** The texts of the guide for contributors, and of the pull request templates. */
  guides: readonly string[]
  templates: readonly string[]
}

export interface Lessons extends Ways {
  entries: number
  /** Where the list is one file. Those of several go with their files. */
  sections: Departure[]
  files: Departure[]
  forges: Forge[]
  boxes: Boxes
  /** Entries that have the name of another project in the list. */
  sharedNames: Frequency
  /** Entries whose description links to a page that another entry links to as well. */
  sharedLinks: Frequency
}

/** From this share on, a repeated name or link says little about a duplicate. */
const SHARED = 0.05

const pageOf = (url: string) => identityOf(url).page

function namesakes(samples: readonly Sample[]): Frequency {
  const groups = groupsOf(samples, ({ entry }) => nameKey(entry.name))
  const found = new Set(
    groups.filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1).flat(),
  )
  return frequencyOf(samples, (sample) => found.has(sample), SHARED)
}

function citers(samples: readonly Sample[]): Frequency {
  const pages = samples.flatMap(({ entry }) => [...new Set(urlsOf(entry).map(pageOf))])
  const shared = new Set(ranked(pages).flatMap(({ value, times }) => (times > 1 ? value : [])))
  const cites = ({ entry }: Sample) =>
    urlsOf(entry).some((url) => !ownUrls(entry).includes(url) && shared.has(pageOf(url)))
  return frequencyOf(samples, cites, SHARED)
}

export function learn({ files, translations }: MarkdownList, { changes, guides, templates }: Clues): Lessons {
  const samples = withAges(
    files.flatMap((file) => file.samples),
    changes,
  )
  const ways = {
    shape: learnShape(samples),
    order: learnOrder(samples, [...guides, ...templates]),
    withoutRepository: withoutRepository(samples, 'list'),
  }
  const byFile = files.length > 1 ? groupsOf(samples, ({ file }) => file) : []
  return {
    ...ways,
    entries: samples.length,
    sections: files.length > 1 ? [] : learnSections(samples, ways),
    files: [
      ...byFile.map((own) => learnFile(own[0].file, own, ways)),
      ...translations.map((file) => learnTranslation(file.path, file.samples, ways)),
    ],
    forges: forgesOf(samples),
    boxes: learnBoxes(templates),
    sharedNames: namesakes(samples),
    sharedLinks: citers(samples),
  }
}
