import * as z from 'zod'
import { fail, skipped, type Answer, type Answers } from './answer.js'
import { ownUrls, repositoriesOf, type Entry } from './entry.js'
import { defineMessages } from './evidence.js'
import { answersOf, type Facts } from './facts.js'
import { projectKey, nameOf, titlesOf, type ProjectId } from './forges.js'
import { repositoryPageOf } from './identity.js'
import { isMaintainersPage } from './maintainers-pages.js'
import { quote } from './phrases.js'
import type { Project } from './project.js'

export const repositoryMessages = defineMessages({
  noRepository: ({ forges }: { forges: string }) => `the entry links to no ${forges} repository`,
  noneNeeded: ({ forges }: { forges: string }) =>
    `the entry links to no ${forges} repository, and the policy asks for none`,
  missing: ({ name }: { name: string }) => `there is no public repository ${name}`,
  borrowed: ({ url, name }: { url: string; name: string }) =>
    `${quote(url)} may be anyone's upload, post or commit, so the health of ${name} says nothing of it`,
})

export const repositoryOption = z
  .enum(['required', 'optional'])
  .default('required')
  .describe('With `optional`, an entry that links to no repository skips this rule.')

export const ifNoneIsNeeded = (
  entry: Entry,
  { forges }: Facts,
  repository: z.output<typeof repositoryOption>,
): Answer | undefined =>
  repository === 'optional' && repositoriesOf(entry, forges).length === 0
    ? skipped(repositoryMessages.noneNeeded({ forges: titlesOf(forges) }))
    : undefined

/** A link that leads into the repository by a page that a stranger can make, where it is the primary or the only one. */
function borrowingLink(entry: Entry, id: ProjectId): string | undefined {
  const links = ownUrls(entry).flatMap((url) => {
    const page = repositoryPageOf(url)
    return page && projectKey(page.id) === projectKey(id) ? { url, isSound: isMaintainersPage(page) } : []
  })
  const hasSound = links.some(({ isSound }) => isSound)
  return links.find(({ url, isSound }) => !isSound && (url === entry.url || !hasSound))?.url
}

/**
 * Checks every repository of the entry. With none there is nothing to verify, so a person decides.
 * What `askAlso` asks travels in the same request as the repository.
 */
export async function eachRepository<Also = undefined>(
  entry: Entry,
  facts: Facts,
  check: (project: Project, also: Also | undefined) => Answers | Promise<Answers>,
  askAlso?: (id: ProjectId) => Promise<Also>,
): Promise<Answers> {
  const ids = repositoriesOf(entry, facts.forges)
  if (ids.length === 0)
    return fail('human', repositoryMessages.noRepository({ forges: titlesOf(facts.forges) }))
  const checkOne = async (id: ProjectId) => {
    const name = nameOf(id)
    const answers = await answersOf(async () => {
      const [project, also] = await Promise.all([facts.repository(id), askAlso?.(id)])
      return project ? check(project, also) : fail('rework', repositoryMessages.missing({ name }))
    })
    const url = borrowingLink(entry, id)
    return url ? [...answers, fail('human', repositoryMessages.borrowed({ url, name }))] : answers
  }
  return (await Promise.all(ids.map(checkOne))).flat()
}
