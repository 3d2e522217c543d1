// Where a project may live on, though the links that were asked are dead. A removal and the audit both look here.
import { fail, type Answer } from '../model/answer.js'
import { repositoriesOf, type Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import type { Facts } from '../model/facts.js'
import { FORGE_NAMES, nameOf, type Forge } from '../model/forges.js'
import { identityOf, repositoryPageOf } from '../model/identity.js'
import { defineMeanings } from '../model/meaning.js'
import { quote } from '../model/phrases.js'

const say = defineMessages({
  linkInHtml: () => 'it has a link in HTML, which was not asked',
  notLookedUp: ({ name }: { name: string }) => `its repository ${name} is not looked up, and may live`,
  secondProject: ({ name }: { name: string }) => `the line lists ${quote(name)} too`,
  publisherLives: ({ name }: { name: string }) =>
    `${name}, which publishes its site, is neither archived nor deleted`,
})

export const otherLifeMeanings = defineMeanings(say, {
  linkInHtml: { approvable: true },
  notLookedUp: { approvable: true },
  secondProject: { approvable: true },
  publisherLives: { approvable: true },
})

/** As in "Hoe / Rake - Two tools." */
const JOINT = /^\s*(?:[/&+,]|and|or)\s*$/

/** What else the line stands for: a second project, or the original of which a mirror was archived. */
export function othersIn(entry: Entry, forges: readonly Forge[]): Answer[] {
  const { syntax } = entry
  const [joint, second] =
    syntax.kind === 'markdown' && syntax.separator.trim() === '' ? syntax.description : []
  const isPair = JOINT.test(joint?.text ?? '') && second?.kind === 'link'
  const unasked =
    repositoriesOf(entry, forges).length > 0 ? FORGE_NAMES.filter((it) => !forges.includes(it)) : []
  return [
    ...(isPair ? [say.secondProject({ name: second.text })] : []),
    ...repositoriesOf(entry, unasked).map((id) => say.notLookedUp({ name: nameOf(id) })),
  ].map((evidence) => fail('human', evidence))
}

async function livingPublisherOf(url: string, facts: Facts): Promise<Answer[]> {
  const { siteOf } = identityOf(url)
  const id = siteOf && repositoryPageOf(`https://${siteOf}`)?.id
  const project = id && facts.forges.includes(id.forge) ? await facts.repository(id) : undefined
  return project && !project.isArchived
    ? [fail('human', say.publisherLives({ name: nameOf(project.id) }))]
    : []
}

export async function otherLifeOf(entry: Entry, urls: readonly string[], facts: Facts): Promise<Answer[]> {
  const hasHtmlLink = entry.texts.some((text) => /\bhref\s*=/i.test(text))
  const publishers = await Promise.all(urls.map((url) => livingPublisherOf(url, facts)))
  return [...(hasHtmlLink ? [fail('human', say.linkInHtml())] : []), ...publishers.flat()]
}
