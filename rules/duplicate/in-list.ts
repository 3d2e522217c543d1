// The answers about the list itself, and about the other entries of the same pull request.
import { fail, type Answer } from '../model/answer.js'
import { defineMessages } from '../model/evidence.js'
import { liftedBy } from '../model/hold-cause.js'
import { defineMeanings } from '../model/meaning.js'
import { quote } from '../model/phrases.js'
import type { Hold } from '../model/verdict.js'
import type { Match } from './novelty.js'
import type { Overlap } from './overlap.js'
import type { Occupant } from './surroundings.js'

interface Seen {
  what: string
  /** The other entry's name. */
  entry: string | undefined
  /** Only where the list has several. */
  file: string | undefined
  line: number
  /** The other entry is one that this pull request adds. */
  isNew: boolean
}

const already = ({ entry, file, line, isNew }: Seen) =>
  `is in ${isNew ? 'this pull request' : 'the list'} already, ${entry ? `in ${quote(entry)} ` : ''}on line ${line}${file ? ` of ${file}` : ''}`

const urlIsListed = (seen: Seen) => `${quote(seen.what)} ${already(seen)}`

const say = defineMessages({
  listed: urlIsListed,
  mentioned: urlIsListed,
  linksToListed: (seen: Seen) => `${urlIsListed(seen)}: drop that link from the entry’s description`,
  redirectsToListed: (seen: Seen) => `${quote(seen.what)} redirects to a page that ${already(seen)}`,
  listedSite: (seen: Seen) =>
    `${quote(seen.what)} is the site or the repository of a project that ${already(seen)}`,
  listedFork: (seen: Seen) =>
    `${quote(seen.what)} is a fork, or the original, of a repository that ${already(seen)}`,
  listedPart: (seen: Seen) => `another part of ${seen.what} ${already(seen)}`,
  listedName: (seen: Seen) => `the name ${quote(seen.what)} ${already(seen)}`,
})

const LINK_IN_DESCRIPTION = liftedBy(
  'description-links',
  'A description that links to a listed project',
  false,
)

export const listedMeanings = defineMeanings(say, {
  listed: { cause: { title: 'A project that is listed already' } },
  listedName: { approvable: true, cause: liftedBy('names', 'A name that another entry has too', false) },
  linksToListed: { cause: LINK_IN_DESCRIPTION },
  mentioned: { cause: LINK_IN_DESCRIPTION },
})

const ANSWERS: Record<Overlap['kind'], [keyof typeof say, Hold]> = {
  project: ['listed', 'close'],
  ourText: ['linksToListed', 'rework'],
  redirect: ['redirectsToListed', 'human'],
  site: ['listedSite', 'human'],
  fork: ['listedFork', 'human'],
  theirText: ['mentioned', 'human'],
  part: ['listedPart', 'human'],
  name: ['listedName', 'human'],
}

export function answerForListed(
  { item, overlap }: Match<Occupant>,
  namesFile: boolean,
  isAlone: boolean,
): Answer {
  const [code, verdict] = ANSWERS[overlap.kind]
  const evidence = say[code]({
    what: overlap.what,
    entry: item.name || undefined,
    file: namesFile ? item.file : undefined,
    line: item.line,
    isNew: item.put?.isAddition ?? false,
  })
  // A pull request that does more than add this one entry is worth mending.
  return fail(verdict === 'close' && !isAlone ? 'rework' : verdict, evidence)
}
