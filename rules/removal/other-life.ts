// Where a project may live on, though the links that were asked are dead. A removal and the audit both look here.
import { fail, type Answer } from '../model/answer.js'
import { type Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import type { Facts } from '../model/facts.js'
import { nameOf } from '../model/forges.js'
import { identityOf, repositoryPageOf } from '../model/identity.js'

const say = defineMessages({
  linkInHtml: () => 'it has a link in HTML, which was not asked',
  publisherLives: ({ name }: { name: string }) =>
    `${name}, which publishes its site, is neither archived nor deleted`,
})

async function livingPublisherOf(url: string, facts: Facts): Promise<Answer[]> {
  const { siteOf } = identityOf(url)
  const id = siteOf && repositoryPageOf(`https://${siteOf}`)?.id
  const project = id && facts.forges.includes(id.forge) ? await facts.repository(id) : undefined
  return project && !project.isArchived
    ? [fail('human', say.publisherLives({ name: nameOf(project.id) }))]
    : []
}

export async function otherLifeOf(entry: Entry, urls: readonly string[], facts: Facts): Promise<Answer[]> {
  const hasHtmlLink = entry.markdown.parts.some(
    ({ kind, text }) => kind === 'html' && /\bhref\s*=/i.test(text),
  )
  const publishers = await Promise.all(urls.map((url) => livingPublisherOf(url, facts)))
  return [...(hasHtmlLink ? [fail('human', say.linkInHtml())] : []), ...publishers.flat()]
}
