// Pull requests are judged in turn, and a query holds 50 repositories. So the first to ask asks for all.
import { projectKey, type ProjectId } from '../../../rules/model/forges.js'
import { addressesIn, repositoryPageOf } from '../../../rules/model/identity.js'
import type { ProjectFacts } from '../../../rules/model/project.js'
import type { KnownDiff } from '../../io/github/known-diff.js'
import { readPatch } from '../../io/github/patch.js'

/** A pull request with more is asked about by itself. */
const MOST_PROJECTS = 3

/** The other forges take a request for each. */
function projectsIn({ files }: KnownDiff): ProjectId[] {
  const ids = files
    .flatMap((file) => readPatch(file)?.added ?? [])
    .flatMap(addressesIn)
    .flatMap((address) => repositoryPageOf(address)?.id ?? [])
    .filter(({ forge }) => forge === 'github')
  return [...new Map(ids.map((id) => [projectKey(id), id])).values()].slice(0, MOST_PROJECTS)
}

/**
 * `facts` remembers its answers, and sends together what is asked together. `later` are those of the batches
 * to come: the search for duplicates asks about their repositories out of turn, a few at a time.
 */
export function projectsAhead(
  facts: ProjectFacts,
  diffs: readonly KnownDiff[],
  later: readonly KnownDiff[],
): ProjectFacts {
  const asked = new Set<string>()
  function forAll<T>(question: string, id: ProjectId, ask: (id: ProjectId) => Promise<T>): Promise<T> {
    const wanted = question === 'repository' ? [...diffs, ...later] : diffs
    const others = asked.has(question) ? [] : wanted.flatMap(projectsIn)
    asked.add(question)
    // A failure is not remembered, so whoever needs that answer meets it.
    for (const other of others) ask(other).catch(() => undefined)
    return ask(id)
  }
  return {
    repository: (id) => forAll('repository', id, (each) => facts.repository(each)),
    hasReadme: (id) => forAll('hasReadme', id, (each) => facts.hasReadme(each)),
    readme: (id) => forAll('readme', id, (each) => facts.readme(each)),
    license: (id) => forAll('license', id, (each) => facts.license(each)),
    tags: (id) => forAll('tags', id, (each) => facts.tags(each)),
    hasFile: (id, path) => forAll(`hasFile ${path}`, id, (each) => facts.hasFile(each, path)),
  }
}
