// The entries that other pull requests add.
import { daysBefore } from '../shared/days.js'
import { glanceAt, type Glance } from '../shared/entry.js'
import { Unavailable, type Facts, type OtherPull } from '../shared/facts.js'
import type { Addition, Submission } from '../shared/submission.js'

export interface Rivalry {
  'closed-days': number
  twins: 'hold-both' | 'oldest-wins'
}

export interface Rivals {
  entries: { pull: OtherPull; entry: Glance }[]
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

export async function readRivals(
  pulls: readonly OtherPull[],
  maySkip: (pull: OtherPull) => boolean,
  readLine: Addition['readLine'],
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
  const unreadable = results.flatMap(({ pull, error }) => (error ? [{ pull, error }] : []))
  return {
    entries: results.flatMap(({ pull, lines }) =>
      lines.flatMap((line) => readLine(line) ?? []).map((entry) => ({ pull, entry: glanceAt(entry) })),
    ),
    read: toRead.length - unreadable.length,
    skipped: pulls.length - toRead.length,
    unreadable,
  }
}
