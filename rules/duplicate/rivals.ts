// The entries that other pull requests add.
import { daysBefore } from '../model/days.js'
import { summaryOfEntry, type EntrySummary } from '../model/entry.js'
import { Unavailable, type Facts, type OtherPull } from '../model/facts.js'
import { addressesIn } from '../model/identity.js'
import type { PlacedEntry } from '../model/change.js'
import type { Submission } from '../model/submission.js'

export interface Rivalry {
  'closed-days': number
  twins: 'hold-both' | 'oldest-wins'
}

export interface Rivals {
  entries: { pull: OtherPull; entry: EntrySummary }[]
  read: number
  skipped: number
  unreadable: { pull: OtherPull; error: Unavailable }[]
}

/** The pull requests whose entry would hold this one. */
export async function contenders(
  own: Submission['pull'],
  rivalry: Rivalry,
  facts: Facts,
): Promise<OtherPull[]> {
  const since = daysBefore(facts.now, rivalry['closed-days'])
  const cameLater = ({ createdAt, number }: OtherPull) =>
    own !== undefined && (createdAt.getTime() - own.createdAt.getTime() || number - own.number) > 0
  return (await facts.otherPulls(since)).filter((pull) => {
    if (pull.number === own?.number) return false
    if (pull.closed) return !pull.closed.byAuthor && pull.closed.at >= since
    return rivalry.twins === 'hold-both' || !cameLater(pull)
  })
}

/** A line with no ordinary link, such as an entry in HTML, proposes every address in it. */
function glanceAtLine(line: string, readLine: PlacedEntry['readLine']): EntrySummary {
  const entry = readLine(line)
  return entry ? summaryOfEntry(entry) : { name: '', urls: addressesIn(line), read: () => undefined }
}

export async function readRivals(
  pulls: readonly OtherPull[],
  maySkip: (pull: OtherPull) => boolean,
  readLine: PlacedEntry['readLine'],
  facts: Facts,
): Promise<Rivals> {
  const toRead = pulls.filter((pull) => !maySkip(pull))
  const results = await Promise.all(
    toRead.map(async (pull) => {
      try {
        return { pull, lines: await facts.linesAddedBy(pull) }
      } catch (error) {
        if (error instanceof Unavailable) return { pull, lines: [], error }
        throw error
      }
    }),
  )
  // Nobody can mend a closed one that will never be readable, and it would hold every other for months.
  const unreadable = results.flatMap(({ pull, error }) =>
    error && !(error.lasting && pull.closed) ? [{ pull, error }] : [],
  )
  const read = results.filter(({ error }) => !error).length
  return {
    entries: results.flatMap(({ pull, lines }) =>
      lines.map((line) => ({ pull, entry: glanceAtLine(line, readLine) })),
    ),
    read,
    skipped: pulls.length - read - unreadable.length,
    unreadable,
  }
}
