// A repository is often archived because the work goes on elsewhere.
import type { Facts } from '../model/facts.js'
import { projectKey } from '../model/forges.js'
import { addressesIn, parseUrl, repositoryPageOf } from '../model/identity.js'
import type { Project } from '../model/project.js'

const OTHER_FORGE =
  /^(?:(?:git|gitlab|gitea|forgejo|forge|code|hg|invent|salsa)\.|(?:bitbucket\.org|sr\.ht|framagit\.org|gitee\.com)$)/
const SAYS_MOVED =
  /\b(?:(?:moved?|moving|migrated|relocated|transferred|merged|renamed)\b.{0,40}\b(?:to|into|here)|(?:continu(?:es|ed|ing)|goes on|lives on|now (?:lives|hosted|maintained|developed))(?: \w+)? (?:at|on|in|under|here)|new (?:home|repo(?:sitory)?|location))\b/i
/** A notice stands at the top. */
const README_START = 1500

/** Where the project says that it has gone, in its home page's field, its description or its README. */
export async function newHomeOf(project: Project, facts: Facts): Promise<string | undefined> {
  const isElsewhere = (url: string) => {
    const id = repositoryPageOf(url)?.id
    return !id || projectKey(id) !== projectKey(project.id)
  }
  const { homepage = '', description = '' } = project
  const isRepository = repositoryPageOf(homepage) ?? OTHER_FORGE.test(parseUrl(homepage)?.hostname ?? '')
  if (isRepository && isElsewhere(homepage)) return homepage
  const paragraphs = [
    description,
    ...(await facts.readme(project.id)).slice(0, README_START).split(/\n\s*\n/),
  ]
  return paragraphs
    .filter((text) => SAYS_MOVED.test(text.replace(/\s+/g, ' ')))
    .flatMap(addressesIn)
    .find(isElsewhere)
}
