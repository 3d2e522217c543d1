// A maintainer may keep a dead project on purpose. That no stands when the removal is proposed again.
import { advise } from '../model/advice.js'
import { MOST_CHANGES } from '../model/allowance.js'
import { fail, type Answer } from '../model/answer.js'
import type { PlacedEntry } from '../model/change.js'
import type { Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import { answersOf, type Facts } from '../model/facts.js'
import { defineMeanings } from '../model/meaning.js'
import { nameKey } from '../model/names.js'
import type { ProposedEntry } from '../model/other-pull.js'
import { identify } from './catalogue.js'
import type { Contender } from './contenders.js'

const say = defineMessages({
  removalRefused: ({ pull }: { pull: number }) =>
    `pull request ${pull}, which was closed without a merge, removes it too`,
})

export const refusalMeanings = defineMeanings(say, {
  removalRefused: { approvable: true, advice: advise.close('it was turned down before') },
})

export const isSameEntry =
  (entry: Entry) =>
  ({ name, urls: [url = ''] }: ProposedEntry): boolean =>
    name !== '' && (identify(url).page === identify(entry.url).page || nameKey(name) === nameKey(entry.name))

export async function refusalsToRemove(
  { entry }: PlacedEntry,
  closed: readonly Contender[],
  facts: Facts,
): Promise<Answer[]> {
  const isOurs = isSameEntry(entry)
  const refusals = closed.map(({ pull }) =>
    answersOf(async () => {
      const removed = await facts.entriesRemovedBy(pull)
      // To close a pull request that wipes the list says nothing of one entry.
      if (removed.length > MOST_CHANGES || !removed.some(isOurs)) return []
      const isRewritten = (await facts.entriesAddedBy(pull)).some(isOurs)
      return isRewritten ? [] : fail('human', say.removalRefused({ pull: pull.number }))
    }),
  )
  return (await Promise.all(refusals)).flat()
}
