// The answers about other pull requests.
import { advise } from '../model/advice.js'
import { fail, pass, unknown, type Answer } from '../model/answer.js'
import { defineMessages } from '../model/evidence.js'
import { answersOf, type Facts } from '../model/facts.js'
import { defineMeanings } from '../model/meaning.js'
import { quote } from '../model/phrases.js'
import type { Submission } from '../model/submission.js'
import { Catalogue } from './catalogue.js'
import type { Contender } from './contenders.js'
import type { Novelty } from './novelty.js'
import type { Overlap } from './overlap.js'
import { proposalOf, type Rivals } from './rivals.js'
import { surroundingsOf } from './surroundings.js'
import { adviceOnTwin } from './twin-advice.js'

const MOST_UNREADABLE_NAMED = 3

interface Twin {
  pull: number
  url: string
}

const SHARES: Record<Overlap['kind'], (what: string) => string> = {
  project: (url) => `adds ${quote(url)} too`,
  ourText: (url) => `adds ${quote(url)} too`,
  theirText: (url) => `adds ${quote(url)} too`,
  redirect: (url) => `adds the page that ${quote(url)} redirects to`,
  site: (url) => `adds the site or the repository of ${quote(url)}`,
  fork: (url) => `adds a fork, or the original, of ${quote(url)}`,
  part: (repository) => `adds another part of ${repository} too`,
  name: (name) => `adds the name ${quote(name)} too`,
}

const say = defineMessages({
  noTwin: ({ read, skipped }: { read: number; skipped: number }) =>
    `other pull requests: ${read} read, ${skipped} skipped`,
  openTwin: ({ pull, url }: Twin) => `pull request ${pull}, which is open, adds ${quote(url)} too`,
  turnedDown: ({ pull, url }: Twin) =>
    `pull request ${pull}, which was closed without a merge, adds ${quote(url)} too`,
  objectedTo: ({ pull, url }: Twin) =>
    `pull request ${pull}, which its author closed after a maintainer had objected, adds ${quote(url)} too`,
  /** It may be another project, or have been closed in favour of this one. */
  nearTwin: ({ pull, isOpen, kind, what }: Overlap & { pull: number; isOpen: boolean }) =>
    `pull request ${pull}, which ${isOpen ? 'is open' : 'was closed without a merge'}, ${SHARES[kind](what)}`,
  mayBeSwapped: ({ pull }: { pull: number }) =>
    `pull request ${pull}, which the same author pushed to and closed after a maintainer had objected, may have proposed it`,
  swappedOut: ({ pull, url }: Twin) =>
    `pull request ${pull}, by the same author, added ${quote(url)} when a maintainer objected to it`,
  mayBeSwappedOut: ({ pull }: { pull: number }) =>
    `pull request ${pull}, which the same author has pushed to and a maintainer has objected to, may have proposed it`,
  unreadablePull: ({ pull, reason }: { pull: number; reason: string }) =>
    `pull request ${pull} could not be read: ${reason}`,
})

export const twinMeanings = defineMeanings(say, {
  openTwin: { approvable: true, advice: adviceOnTwin },
  turnedDown: { approvable: true, advice: advise.close('it was turned down before') },
  objectedTo: { approvable: true, advice: advise.close('a maintainer objected to it before') },
  nearTwin: { approvable: true },
  mayBeSwapped: { approvable: true },
  swappedOut: { approvable: true, advice: advise.close('a maintainer objected to it before') },
  mayBeSwappedOut: { approvable: true },
})

function evidenceOf({ pull: { number: pull }, claim }: Contender, overlap: Overlap) {
  if (overlap.kind !== 'project' || claim === 'closedBeside')
    return say.nearTwin({ pull, isOpen: claim === 'open', ...overlap })
  return say[claim === 'open' ? 'openTwin' : claim]({ pull, url: overlap.what })
}

/** Not every closing is a no: it may have landed, or been declined for now, or withdrawn at Listkeeper's request. */
async function isVoid({ pull, claim, isHeld }: Contender, facts: Facts): Promise<boolean> {
  if (!pull.closed) return false
  const [hasLanded, posts] = await Promise.all([facts.hasLanded(pull), facts.past?.postsOn(pull)])
  if (hasLanded || isHeld || !posts) return hasLanded
  return claim === 'objectedTo' ? !posts.hadChangesRequested : posts.mayComeBack
}

/** An author could put another entry in, withdraw that, and propose the first again. */
async function ifSwapped(rival: Contender, facts: Facts): Promise<Answer[]> {
  const { pull, claim, isOurAuthors } = rival
  const mayBe = claim === 'objectedTo' && isOurAuthors && (await facts.wasPushedTo(pull))
  return mayBe && !(await isVoid(rival, facts))
    ? [fail('human', say.mayBeSwapped({ pull: pull.number }))]
    : []
}

/** The same, where the author leaves that pull request open. */
export async function ifSwappedOut(ours: Novelty, submission: Submission, facts: Facts): Promise<Answer[]> {
  const objections = (submission.pull && (await facts.past?.objectionsBeside(submission.pull))) ?? []
  return objections.flatMap(({ pull, entries }) => {
    if (!entries) return fail('human', say.mayBeSwappedOut({ pull }))
    const proposed = new Catalogue(
      entries.flatMap((entry) => proposalOf(entry, true, surroundingsOf(submission))),
    )
    const match = ours
      .search()(proposed)
      .find(({ overlap }) => !['ourText', 'theirText'].includes(overlap.kind))
    return match ? fail('human', say.swappedOut({ pull, url: match.overlap.what })) : []
  })
}

export async function againstRivals(ours: Novelty, rivals: Rivals, facts: Facts): Promise<Answer[]> {
  const matchesAmong = ours.search()
  const twins = rivals.read.map((rival) =>
    answersOf(async () => {
      const matches = matchesAmong(rival.proposals)
      if (matches.length === 0) return ifSwapped(rival, facts)
      if (await isVoid(rival, facts)) return []
      return matches.map(({ overlap }) => fail('human', evidenceOf(rival, overlap)))
    }),
  )
  return [
    pass(say.noTwin({ read: rivals.read.length, skipped: rivals.skipped })),
    ...(await Promise.all(twins)).flat(),
    ...rivals.unreadable
      .slice(0, MOST_UNREADABLE_NAMED)
      .map(({ pull, error }) =>
        unknown(say.unreadablePull({ pull: pull.number, reason: error.message }), error),
      ),
  ]
}
