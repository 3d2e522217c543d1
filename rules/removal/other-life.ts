// Where a project may live on, though the links that were asked are dead. A removal and the audit both look here.
import { fail, type Answer } from '../model/answer.js'
import { repositoriesOf, type Entry } from '../model/entry.js'
import { defineMessages } from '../model/evidence.js'
import type { Facts } from '../model/facts.js'
import { FORGE_NAMES, nameOf, type Forge, type ProjectId } from '../model/forges.js'
import { identityOf, repositoryPageOf } from '../model/identity.js'
import { defineMeanings } from '../model/meaning.js'
import { quote } from '../model/phrases.js'
import { newHomeOf } from './new-home.js'

const say = defineMessages({
  linkInHtml: () => 'it has a link in HTML, which was not asked',
  notLookedUp: ({ name }: { name: string }) => `its repository ${name} is not looked up, and may live`,
  secondProject: ({ name }: { name: string }) => `the line lists ${quote(name)} too`,
  newHome: ({ name, url }: { name: string; url: string }) => `${name} names ${quote(url)} as its new home`,
  publisherLives: ({ name }: { name: string }) =>
    `${name}, which publishes its site, is neither archived nor deleted`,
})

export const otherLifeMeanings = defineMeanings(say, {
  linkInHtml: { approvable: true },
  notLookedUp: { approvable: true },
  secondProject: { approvable: true },
  newHome: { approvable: true },
  publisherLives: { approvable: true },
})

/** As in "Hoe / Rake - Two tools." */
const JOINT = /^\s*(?:[/&+,;|·•]|and|or)\s*$/

/** What else the line stands for: a second project, or the original of which a mirror was archived. */
export function othersIn(entry: Entry, forges: readonly Forge[]): Answer[] {
  const { syntax } = entry
  const parts = syntax.kind === 'markdown' ? syntax.description : []
  const separator = syntax.kind === 'markdown' ? syntax.separator.trim() : ''
  const [joint, second] = separator === '' ? [parts[0]?.text ?? '', parts[1]] : [separator, parts[0]]
  const isPair = JOINT.test(joint) && second?.kind === 'link'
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

async function newHomeNamedBy(id: ProjectId, facts: Facts): Promise<Answer[]> {
  const project = await facts.repository(id)
  const url = project && (await newHomeOf(project, facts))
  return url ? [fail('human', say.newHome({ name: nameOf(project.id), url }))] : []
}

/** Where each of the entry's repositories says that the project has gone. */
export const newHomesOf = async (entry: Entry, facts: Facts): Promise<Answer[]> =>
  (await Promise.all(repositoriesOf(entry, facts.forges).map((id) => newHomeNamedBy(id, facts)))).flat()

export async function otherLifeOf(entry: Entry, urls: readonly string[], facts: Facts): Promise<Answer[]> {
  const hasHtmlLink = entry.texts.some((text) => /\bhref\s*=/i.test(text))
  const elsewhere = await Promise.all([
    ...urls.map((url) => livingPublisherOf(url, facts)),
    newHomesOf(entry, facts),
  ])
  return [...(hasHtmlLink ? [fail('human', say.linkInHtml())] : []), ...elsewhere.flat()]
}
