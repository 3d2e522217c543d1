// What an amendment comes to, by the judge that Apply will ask.
import type { Session } from '../facts/session.js'
import { Memo } from '../io/net/memo.js'
import { assess } from '../jobs/triage/assess.js'
import type { Assessment } from '../jobs/triage/assessment.js'
import type { PullReading } from '../facts/reading.js'
import { RunError } from '../run-error.js'
import type { AmendmentPreview, InboxCard, PreviewRequest } from './protocol.js'

export class Previews {
  /** A pull request is read once, and not for every key. */
  readonly #readings = new Memo<PullReading>()

  async assess(session: Session, request: PreviewRequest, by: string): Promise<Assessment> {
    const { pull, head } = request
    const reading = await this.#readings.get(`${pull} ${head}`, async () => {
      const [snapshot, posts] = await Promise.all([
        session.snapshots.read(pull, head),
        session.threads.posts(pull),
      ])
      return { ...snapshot, posts }
    })
    if (reading.pull.head !== head) throw new RunError('It has had a push since. Judge all again to see it.')
    // It lifts no hold, so the card gives each one that a yes would have to settle.
    return assess(session, reading, { ...request, kind: 'approve', by, source: 'inbox', shown: [] })
  }
}

export function previewOf(card: InboxCard): AmendmentPreview {
  if (card.merge.isOffered) return { card }
  const causes = card.reasons.map(({ saw }) => saw).join('; ')
  return { card, refusal: `It would not land: ${causes || card.merge.whyNot}.` }
}
