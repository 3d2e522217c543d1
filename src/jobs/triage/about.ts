// What a maintainer would look up before deciding: the pitch, the page, and who is asking.
import { repositoriesOf, type Entry } from '../../../rules/model/entry.js'
import { Unavailable, type Facts } from '../../../rules/model/facts.js'
import { repositoryPageOf } from '../../../rules/model/identity.js'
import { readAuthorRecords, type AuthorRecord } from '../../facts/authors.js'
import type { Session } from '../../facts/session.js'
import { isGitHubError } from '../../io/github/errors.js'
import type { About, Card } from '../../report/card/card.js'
import { pitchOf } from '../../report/card/pitch.js'
import { cardOf, factsFor } from './card.js'
import type { Assessment } from './assessment.js'

/** Only a site that the rules have visited is asked, so a policy that visits none is kept. */
const wasVisited = ({ ledger }: Assessment, url: string) =>
  ledger.some(({ parts }) => parts.some(({ code, data }) => code === 'live' && data.url === url))

async function pageOfEntry(entry: Entry, assessment: Assessment, facts: Facts): Promise<About['page']> {
  const visit = wasVisited(assessment, entry.url) ? await facts.visit(entry.url) : undefined
  const [id] = repositoriesOf(entry, facts.forges)
  const isSite = visit?.outcome === 'live' && !(id && repositoryPageOf(entry.url))
  if (isSite && (visit.title ?? visit.description))
    return { title: visit.title ?? '', description: visit.description ?? '' }
  const project = id && (await facts.repository(id).catch(unlessUnavailable))
  return project ? { title: project.id.path, description: project.description ?? '' } : null
}

function unlessUnavailable(error: unknown): undefined {
  if (!(error instanceof Unavailable)) throw error
}

/** An account on another forge may be anyone's. */
const owns = (author: string, entry: Entry) =>
  repositoriesOf(entry, ['github']).some(({ path }) =>
    path.toLowerCase().startsWith(`${author.toLowerCase()}/`),
  )

/** These facts decide nothing, so a pass goes on without them where GitHub does not give them or the token runs low. */
async function authorRecordsOf(
  session: Session,
  assessments: readonly Assessment[],
): Promise<Map<string, AuthorRecord>> {
  const { github, now } = session
  const pulls = assessments.filter(({ changes }) => changes?.length).map(({ pull }) => pull)
  if (github.budget.spare <= 0) return new Map()
  return readAuthorRecords(github, pulls, now).catch((error: unknown) => {
    if (!isGitHubError(error, 'transient', 'refused', 'forbidden', 'throttled', 'spent')) throw error
    return new Map()
  })
}

/** By number, for those that are open. Fifty of them cost one to three queries. */
export async function aboutEach(session: Session, all: readonly Assessment[]): Promise<Map<number, About>> {
  const assessments = all.filter(({ pull }) => pull.state === 'open')
  if (assessments.length === 0) return new Map()
  const [records, open] = await Promise.all([authorRecordsOf(session, assessments), session.queue.outlines()])
  const aboutOne = async (assessment: Assessment): Promise<[number, About]> => {
    const { pull, home, changes = [], shown } = assessment
    const added = changes.find(({ kind }) => kind === 'add')?.entry
    const record = records.get(pull.author)
    const about = {
      pitch: pitchOf(pull.body, home.templates),
      page: added ? await pageOfEntry(added, assessment, factsFor(session, assessment)) : null,
      author: {
        ownsProject: changes.some(({ entry }) => owns(pull.author, entry)),
        takenBefore: record?.takenBefore ?? null,
        openHere: open.filter(({ author, number }) => author === pull.author && number !== pull.number)
          .length,
        otherLists: record?.otherLists ?? null,
      },
      ...(shown?.suggested ?? { sections: [], betterSection: null }),
    }
    return [pull.number, about]
  }
  return new Map(await Promise.all(assessments.map(aboutOne)))
}

/** Those of the open ones, each with its `about`. */
export async function cardsOf(session: Session, assessments: readonly Assessment[]): Promise<Card[]> {
  const open = assessments.filter(({ pull }) => pull.state === 'open')
  const [cards, abouts] = await Promise.all([
    Promise.all(open.map((assessment) => cardOf(session, assessment))),
    aboutEach(session, open),
  ])
  return cards.map((card) => ({ ...card, about: abouts.get(card.number) }))
}
