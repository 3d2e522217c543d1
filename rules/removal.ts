import * as z from 'zod'
import { fail, pass, type Answer } from './model/answer.js'
import { dateOf } from './model/days.js'
import { repositoriesOf, urlsOf, type Entry } from './model/entry.js'
import { defineMessages } from './model/evidence.js'
import type { Facts } from './model/facts.js'
import { projectKey, nameOf, type ProjectId } from './model/forges.js'
import { underAnyPolicy } from './model/hold-cause.js'
import { repositoryPageOf } from './model/identity.js'
import { defineMeanings } from './model/meaning.js'
import { quote } from './model/phrases.js'
import { defineRule } from './model/rule.js'
import { visitMeanings } from './model/visit-meanings.js'
import { answerForVisit } from './model/visit.js'
import { newHomesOf, otherLifeMeanings, otherLifeOf, othersIn } from './removal/other-life.js'
import { surelyOwnUrls } from './removal/own-links.js'

const say = defineMessages({
  archived: ({ name, on }: { name: string; on?: string }) =>
    `${name} ${on ? `was archived on ${on}` : 'is archived'}`,
  deleted: ({ name }: { name: string }) => `there is no public repository ${name} any more`,
  alive: ({ name }: { name: string }) => `${name} is neither archived nor deleted`,
  gone: ({ url, reason }: { url: string; reason: string }) => `${quote(url)} ${reason}`,
  notGone: ({ url, reason }: { url: string; reason: string }) =>
    `${quote(url)} ${reason}, and is not proven gone`,
  nested: () => 'other lines are nested under it',
})

async function repositoryIsDead(id: ProjectId, facts: Facts): Promise<Answer> {
  const project = await facts.repository(id)
  const name = nameOf(project?.id ?? id)
  if (!project) {
    // A forge's own pages look like repositories, and it keeps adding more.
    const url = `https://${projectKey(id)}`
    const isThere = (await facts.visit(url)).outcome === 'live'
    return isThere ? fail('human', say.notGone({ url, reason: 'answers' })) : pass(say.deleted({ name }))
  }
  if (!project.isArchived) return fail('human', say.alive({ name }))
  return pass(say.archived({ name, on: project.archivedAt && dateOf(project.archivedAt) }))
}

async function pageIsGone(url: string, facts: Facts): Promise<Answer> {
  const visit = await facts.visit(url)
  if (visit.outcome === 'unclear') return answerForVisit(url, visit)
  const seen = { url, reason: visit.outcome === 'live' ? 'answers' : visit.reason }
  return visit.outcome === 'dead' && visit.cause === 'gone'
    ? pass(say.gone(seen))
    : fail('human', say.notGone(seen))
}

async function pagesAreGone(entry: Entry, facts: Facts): Promise<Answer[]> {
  const urls = [...new Set(urlsOf(entry))]
  const answers = [...urls.map((url) => pageIsGone(url, facts)), otherLifeOf(entry, urls, facts)]
  return (await Promise.all(answers)).flat()
}

/** Only a site that lives, or would not say, speaks against a removal that a repository has called for. */
async function siteLives(url: string, facts: Facts): Promise<Answer[]> {
  const visit = await facts.visit(url)
  if (visit.outcome === 'parked' || (visit.outcome === 'dead' && visit.cause !== 'other')) return []
  return [await pageIsGone(url, facts)]
}

async function repositoriesAreDead(entry: Entry, ids: ProjectId[], facts: Facts): Promise<Answer[]> {
  const proofs = await Promise.all(ids.map((id) => repositoryIsDead(id, facts)))
  if (proofs.some(({ status }) => status !== 'pass')) return proofs
  // To archive is to say that the work is over. A project that deletes its repository may only have closed its source.
  const urls = proofs.every(({ code }) => code === 'deleted') ? new Set(surelyOwnUrls(entry)) : []
  const sites = [...urls].filter((url) => /^https?:/i.test(url) && !repositoryPageOf(url))
  const doubts = await Promise.all([...sites.map((url) => siteLives(url, facts)), newHomesOf(entry, facts)])
  return [...proofs, ...doubts.flat()]
}

const NOT_PROVEN_DEAD = {
  approvable: true,
  cause: underAnyPolicy('The removal of a project that is not proven dead'),
} as const

export const removal = defineRule({
  id: 'removal',
  enabled: 'always',
  options: z.strictObject({}),
  requires: () =>
    'the repository of a removed entry is archived, or deleted along with its site, and names no new home, or else its link answers 404 or 410, and nothing is nested under it',
  on: {
    async remove({ before: { entry, placement } }, { facts }) {
      const repositories = repositoriesOf(entry, facts.forges)
      const proofs =
        repositories.length > 0 ? repositoriesAreDead(entry, repositories, facts) : pagesAreGone(entry, facts)
      return [
        ...(await proofs),
        ...othersIn(entry, facts.forges),
        ...(placement.hasNested ? [fail('human', say.nested())] : []),
      ]
    },
  },
  vouchesFor: 'remove',
  meanings: {
    ...otherLifeMeanings,
    ...visitMeanings({ unclear: { approvable: true } }),
    ...defineMeanings(say, {
      alive: NOT_PROVEN_DEAD,
      notGone: NOT_PROVEN_DEAD,
    }),
  },
})
