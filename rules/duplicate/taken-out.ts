// An entry that landed and was taken out again counts as turned down, and so does a removal that was reverted.
import { advise } from '../model/advice.js'
import { fail, type Answer } from '../model/answer.js'
import { daysBefore } from '../model/days.js'
import { repositoriesOf, type Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import type { Facts } from '../model/facts.js'
import { FORGE_NAMES } from '../model/forges.js'
import { defineMeanings } from '../model/meaning.js'
import { nameKey } from '../model/names.js'
import type { ProposedChange } from '../model/other-pull.js'
import type { PastCommit } from '../model/past.js'
import { quote } from '../model/phrases.js'
import { Catalogue } from './catalogue.js'
import type { Novelty } from './novelty.js'
import { isSameEntry } from './refused-removal.js'
import { proposalOf } from './rivals.js'
import type { ListAround } from './surroundings.js'

/** Each costs requests, once. */
const MOST_READ = { naming: 5, reverts: 20 }

const shown = ({ sha, headline }: PastCommit) => `commit ${sha.slice(0, 7)} (${quote(headline)})`

const say = defineMessages({
  takenOut: ({ what, ...commit }: PastCommit & { what: string }) =>
    `${quote(what)} was in the list, as ${shown(commit)} shows, and was taken out again`,
  putBack: (commit: PastCommit) => `it was removed before, and ${shown(commit)} put it back`,
})

const UNDONE = { approvable: true, advice: advise.close('a maintainer undid this before') } as const

export const takenOutMeanings = defineMeanings(say, { takenOut: UNDONE, putBack: UNDONE })

const spaced = (text: string) => ` ${(nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `

const isRevert = ({ headline }: PastCommit) => /\brevert/i.test(headline)

/** A removal is often called "Update README.md", but the commit that brought the entry names it. */
async function commitsAbout(entry: Entry, days: number, { past, now }: Facts) {
  if (!past || days === 0) return []
  const repositories = repositoriesOf(entry, FORGE_NAMES).map(({ path }) => path)
  const names = [entry.name, ...repositories].map((name) => spaced(name.replace(/^.*\//, '')))
  const isNamed = ({ headline }: PastCommit) =>
    names.some((name) => name.trim() && spaced(headline).includes(name))
  const commits = await past.commitsSince(daysBefore(now, days))
  const telling = new Set([
    ...commits.filter(isNamed).slice(0, MOST_READ.naming),
    ...commits.filter(isRevert).slice(0, MOST_READ.reverts),
  ])
  return Promise.all(
    [...telling].map(async (commit): Promise<[PastCommit, ProposedChange]> => [
      { sha: commit.sha, headline: commit.headline },
      await past.entriesChangedBy(commit),
    ]),
  )
}

export async function ifTakenOut(
  ours: Novelty,
  around: ListAround,
  days: number,
  facts: Facts,
): Promise<Answer[]> {
  const matchesAmong = ours.search()
  for (const [commit, { added, removed }] of await commitsAbout(ours.entry, days, facts)) {
    const gone = new Catalogue([...removed, ...added].flatMap((entry) => proposalOf(entry, true, around)))
    const match = matchesAmong(gone).find(({ overlap }) =>
      ['project', 'redirect', 'site', 'name'].includes(overlap.kind),
    )
    if (match) return [fail('human', say.takenOut({ ...commit, what: match.overlap.what }))]
  }
  return []
}

export async function ifPutBack(entry: Entry, days: number, facts: Facts): Promise<Answer[]> {
  const isOurs = isSameEntry(entry)
  const [commit] =
    (await commitsAbout(entry, days, facts)).find(
      ([commit, { added, removed }]) => isRevert(commit) && added.some(isOurs) && !removed.some(isOurs),
    ) ?? []
  return commit ? [fail('human', say.putBack(commit))] : []
}
