// What an amendment comes to, by the judge that Apply will ask.
import { holds } from '../../rules/model/ledger.js'
import type { Session } from '../facts/session.js'
import { Memo } from '../io/net/memo.js'
import { assess } from '../jobs/triage/assess.js'
import { cardOf } from '../jobs/triage/card.js'
import type { PullReading } from '../facts/reading.js'
import { inboxCardOf, type ListOutline } from './list-outline.js'
import type { AmendmentPreview, PreviewRequest } from './protocol.js'

export class Previews {
  /** A pull request is read once, and not for every key. */
  readonly #snapshots = new Memo<PullReading>()

  async of(
    request: PreviewRequest,
    by: string,
    session: Session,
    outline: ListOutline,
  ): Promise<AmendmentPreview> {
    const { pull, head } = request
    const snapshot = await this.#snapshots.get(`${pull} ${head}`, async () => {
      const [read, posts] = await Promise.all([
        session.snapshots.read(pull, head),
        session.threads.posts(pull),
      ])
      return { ...read, posts }
    })
    if (snapshot.pull.head !== head) return { refusal: 'It has had a push since. Judge all again to see it.' }
    // It lifts no hold, so the card gives each one that a yes would have to settle.
    const assessment = await assess(session, snapshot, {
      ...request,
      kind: 'approve',
      by,
      source: 'inbox',
      shown: [],
    })
    const card = inboxCardOf(await cardOf(session, assessment), outline)
    if (card.merge.isOffered) return { card }
    const causes = card.unshown ? [card.merge.whyNot] : card.ledger.filter(holds).map(({ saw }) => saw)
    return { card, refusal: `It would not land: ${causes.join('; ')}.` }
  }
}
