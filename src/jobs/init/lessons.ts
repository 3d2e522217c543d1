// All that a list and the files around it say about its rules, whatever the list is written in.
import { ownUrls, urlsOf } from '../../../rules/model/entry.js'
import type { Forge } from '../../../rules/model/forges.js'
import { identityOf } from '../../../rules/model/identity.js'
import { nameKey } from '../../../rules/model/names.js'
import { isTemplate } from '../../list/locate.js'
import { pushBuildsAmong, type PushBuild } from '../../repository/push-builds.js'
import { parseWorkflow } from '../../repository/workflow-file.js'
import { learnAdditions, type UsualAdditions } from './additions.js'
import { learnBoxes, type Boxes } from './boxes.js'
import { learnFloors, type Floors } from './floors.js'
import type { PastChange } from './folder.js'
import { frequencyOf, type Frequency } from './frequency.js'
import type { Order } from './order.js'
import { forgesOf, withoutRepository } from './repositories.js'
import type { KnownEntry } from './samples.js'
import { groupsOf, ranked } from './tally.js'
import type { TextFile } from './texts.js'

/** What only the list's own format can tell. Each list of texts is lines of the policy. */
export interface LearntList {
  /** The one with the most entries first. */
  paths: string[]
  entries: KnownEntry[]
  /** At the top: `list`, and what goes with it. */
  head: string[]
  /** Under `rules.format`, `sections` and `files`. */
  format: string[]
  sections?: string[]
  files?: string[]
  order?: Order | undefined
  /** A few entries as they were read, to be printed. */
  shown?: string[]
}

export interface Clues {
  /** The latest changes to the list, newest first. */
  changes: readonly PastChange[]
  /** What contributors are told, the pull request templates included. */
  guides: readonly TextFile[]
  workflows: readonly TextFile[]
}

export interface Lessons {
  withoutRepository: Frequency
  forges: Forge[]
  boxes: Boxes
  floors: Floors
  additions: UsualAdditions | undefined
  builds: PushBuild[]
  /** Entries that have the name of another project in the list. */
  sharedNames: Frequency
  /** Entries whose description links to a page that another entry links to as well. */
  sharedLinks: Frequency
}

/** From this share on, a repeated name or link says little about a duplicate. */
const SHARED = 0.05

const pageOf = (url: string) => identityOf(url).page

function namesakes(samples: readonly KnownEntry[]): Frequency {
  const groups = groupsOf(samples, ({ entry }) => nameKey(entry.name))
  const found = new Set(
    groups.filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1).flat(),
  )
  return frequencyOf(samples, (sample) => found.has(sample), SHARED)
}

function citers(samples: readonly KnownEntry[]): Frequency {
  const pages = samples.flatMap(({ entry }) => [...new Set(urlsOf(entry).map(pageOf))])
  const shared = new Set(ranked(pages).flatMap(({ value, times }) => (times > 1 ? value : [])))
  const cites = ({ entry }: KnownEntry) =>
    urlsOf(entry).some((url) => !ownUrls(entry).includes(url) && shared.has(pageOf(url)))
  return frequencyOf(samples, cites, SHARED)
}

export function lessonsOf({ entries, paths }: LearntList, { changes, guides, workflows }: Clues): Lessons {
  const others = workflows
    .filter(({ text }) => !/uses:.*\/listkeeper@/i.test(text))
    .map(({ path, text }) => parseWorkflow(path, text))
    .filter((workflow) => 'jobs' in workflow)
  return {
    withoutRepository: withoutRepository(entries, 'list'),
    forges: forgesOf(entries),
    boxes: learnBoxes(guides.filter(({ path }) => isTemplate(path)).map(({ text }) => text)),
    floors: learnFloors(guides),
    additions: learnAdditions(entries, changes),
    builds: pushBuildsAmong(others, paths),
    sharedNames: namesakes(entries),
    sharedLinks: citers(entries),
  }
}
