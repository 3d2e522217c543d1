// A triaged pull request -> its card.
import { factsUnder } from '../../../rules/activity/forges.js'
import { daysBetween } from '../../../rules/model/days.js'
import { repositoriesOf, type Entry } from '../../../rules/model/entry.js'
import { Unavailable, type Facts } from '../../../rules/model/facts.js'
import { nameOf } from '../../../rules/model/forges.js'
import { identityOf, repositoryPageOf } from '../../../rules/model/identity.js'
import type { Session } from '../../facts/session.js'
import type { Card, CardGroup, CardProject } from '../../report/card/card.js'
import { closingCause, reasonsFor } from '../../report/card/reasons.js'
import type { Assessment } from './assessment.js'
import { questionOf } from './questions.js'
import { evidenceOf } from './rows.js'

function mergeOffer({ policy, couldLand, shown }: Assessment): Card['merge'] {
  if (policy.merge.approval === 'off') return { isOffered: false, whyNot: 'the policy takes no approvals' }
  if (!couldLand || !shown) return { isOffered: false, whyNot: 'no approval lifts what holds it' }
  return shown.unshown
    ? { isOffered: false, whyNot: `${shown.unshown}, which a card cannot show` }
    : { isOffered: true }
}

function groupOf(assessment: Assessment): CardGroup {
  const { verdict, ledger } = assessment
  if (verdict === 'close') return 'close'
  if (verdict !== 'human') return 'elsewhere'
  if (!mergeOffer(assessment).isOffered) return 'manual'
  return reasonsFor(verdict, ledger).length === 0 ? 'ready' : 'call'
}

async function projectOf(entry: Entry, facts: Facts): Promise<CardProject | undefined> {
  const [id] = repositoriesOf(entry, facts.forges)
  if (!id) return undefined
  try {
    const project = await facts.repository(id)
    if (!project) return { name: nameOf(id), state: 'gone' }
    return {
      name: nameOf(project.id),
      state: 'found',
      stars: project.stars,
      ageInDays: daysBetween(project.createdAt, facts.now),
      licence: (await facts.license(id)) ?? null,
      pushedAt: project.pushedAt?.toISOString() ?? null,
      isFork: project.isFork,
      isArchived: project.isArchived,
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error
    return { name: nameOf(id), state: 'unknown' }
  }
}

function projectKeyOf({ changes = [] }: Assessment): string | undefined {
  const entry = changes.find(({ kind }) => kind === 'add')?.entry
  const repository = entry?.links.find(({ url, isOwn }) => isOwn && repositoryPageOf(url))
  return entry && identityOf((repository ?? entry).url).page
}

export const factsFor = (session: Session, { home, policy }: Assessment): Facts =>
  factsUnder(policy.rulesUnder([]), session.factsAt(home.tip, policy))

/** It asks only for the repositories that the rules have read already. `about` costs more, and is left to `aboutEach`. */
export async function cardOf(session: Session, assessment: Assessment): Promise<Card> {
  const { pull, verdict, ledger, changes = [], shown = { changes: [], diffs: [] } } = assessment
  const { number, title, url, head, author } = pull
  const facts = factsFor(session, assessment)
  const projects = await Promise.all(changes.map(({ entry }) => projectOf(entry, facts)))
  const merge = mergeOffer(assessment)
  // A yes to one that is recommended to close has to settle its lesser holds as well.
  const lesser = verdict === 'close' && merge.isOffered ? reasonsFor('human', ledger) : []
  const reasons = [...reasonsFor(verdict, ledger), ...lesser]
  return {
    ...{ number, title, url, head, author, verdict, reasons },
    // A row's meanings are code.
    ledger: ledger.map((row) => ({ ...row, meanings: undefined, otherwise: undefined })),
    diffs: shown.diffs,
    unshown: shown.unshown,
    changes: shown.changes.map((change, at) => ({ ...change, project: projects[at] })),
    createdAt: pull.createdAt.toISOString(),
    group: groupOf(assessment),
    evidence: evidenceOf(ledger),
    advice: verdict === 'human' && reasons.length > 0 ? questionOf(assessment)?.recommended : undefined,
    merge,
    cause: closingCause(ledger),
    projectKey: projectKeyOf(assessment),
  }
}
