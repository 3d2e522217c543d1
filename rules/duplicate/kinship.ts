// What only a forge or a site can tell: which repositories are one or forks of one, and where a link leads.
import type { PlacedEntry } from '../model/change.js'
import { ownUrls, repositoriesOf, type Entry } from '../model/entry.js'
import { NotChecked, Unavailable, type Facts } from '../model/facts.js'
import { projectKey, type ProjectId } from '../model/forges.js'
import { renamed, repositoryPageOf, type Identity } from '../model/identity.js'
import type { List } from '../model/list.js'
import type { Project } from '../model/project.js'
import { identify } from './catalogue.js'
import { possibleFormerNames } from './former-names.js'

/** For a whole pull request: one request's worth on GitHub. Elsewhere each is a request of its own. */
const CANDIDATES = { onGitHub: 50, least: 5 }
/** Neighbours are asked about in two whole blocks of this many, which the pull requests of a sweep share. */
const BLOCK = 20

interface Search {
  /** The repositories that ours may be one of. */
  others: readonly Set<string>[]
  /** How much of the pull request's look-ups is this entry's. */
  share: number
}

const familyOf = ({ id, forkOf }: Project) => [id, ...forkOf]

export class Kinship {
  /** By the key that it was asked for under. */
  readonly #projects = new Map<string, { asked: ProjectId; project: Project }>()
  readonly #redirects = new Map<string, Identity[]>()

  /** The same page, under every name that its repository is known to have or have had. */
  spellingsOf(identity: Identity): Identity[] {
    const today = this.#projects.get(identity.repository ?? '')?.project.id
    if (!today) return [identity]
    const former = [...this.#projects.values()].filter(
      ({ project }) => projectKey(project.id) === projectKey(today),
    )
    return [today, ...former.map(({ asked }) => asked)].map((id) => renamed(identity, id))
  }

  /** The repositories that it is forked from, those forked from it, and its sisters. */
  relativesOf({ repository = '' }: Identity): Identity[] {
    const own = this.#projects.get(repository)?.project
    if (!own) return []
    const family = new Set(familyOf(own).map(projectKey))
    const others = [...this.#projects.values()].filter(
      ({ project }) =>
        projectKey(project.id) !== projectKey(own.id) &&
        familyOf(project).some((id) => family.has(projectKey(id))),
    )
    const keys = [...own.forkOf, ...others.map(({ asked }) => asked)].map(projectKey)
    return keys.map((key) => ({ page: key, repository: key }))
  }

  redirectsOf(url: string): Identity[] {
    return this.#redirects.get(url) ?? []
  }

  /** `entry` holds the new links. The old ones are looked up too, to tell what they shared. */
  async learn(
    { entry, before }: { entry: Entry; before?: Entry },
    search: Search & { asksSites: boolean },
    facts: Facts,
  ): Promise<void> {
    const ids = repositoriesOf(entry, facts.forges)
    const forge = repositoryPageOf(entry.url)?.id.forge
    const isNewSite = ownUrls(entry).includes(entry.url) && !(forge && facts.forges.includes(forge))
    await Promise.all([
      this.#learnRepositories(ids, search, facts),
      before && ids.length > 0 && this.#lookUp(repositoriesOf(before, facts.forges), facts),
      isNewSite && search.asksSites && this.#learnRedirects(entry.url, facts),
    ])
  }

  /**
   * A repository that changed both its owner and its name resembles no other. The whole list is too much to ask
   * about, but it would most likely be proposed again near where it is listed.
   */
  async learnNeighbours({ entry, file, placement }: PlacedEntry, list: List, facts: Facts): Promise<void> {
    if (!facts.forges.includes('github') || repositoriesOf(entry, ['github']).length === 0) return
    const entries = list.entries.filter((other) => other.file === file)
    const above = entries.findLastIndex(({ line }) => line < placement.line)
    const from = BLOCK * Math.max(0, Math.round(above / BLOCK) - 1)
    const ids = entries
      .slice(from, from + 2 * BLOCK)
      .flatMap(({ urls }) => urls.flatMap((url) => repositoryPageOf(url)?.id ?? []).slice(0, 1))
      .filter(({ forge }) => forge === 'github')
    await this.#lookUp(ids, facts)
  }

  /** A site that cannot be asked is for `reachability` to report. */
  async #learnRedirects(url: string, facts: Facts): Promise<void> {
    try {
      const { redirects } = await facts.visit(url)
      const hops = redirects.map((hop) => identify(hop.to))
      this.#redirects.set(url, hops)
    } catch (error) {
      if (!(error instanceof Unavailable || error instanceof NotChecked)) throw error
    }
  }

  /** Looks up `ours`, and those of `others` that are likeliest to be one of them. */
  async #learnRepositories(
    ours: readonly ProjectId[],
    { others, share }: Search,
    facts: Facts,
  ): Promise<void> {
    const most = Math.max(CANDIDATES.least, (CANDIDATES.onGitHub * share) / ours.length)
    const namesakes = (ids: readonly ProjectId[]) =>
      ids.flatMap((id) =>
        possibleFormerNames(projectKey(id), others)
          .slice(0, id.forge === 'github' ? most : CANDIDATES.least)
          .flatMap((key) => repositoryPageOf(`https://${key}`)?.id ?? []),
      )
    await this.#lookUp([...ours, ...namesakes(ours)], facts)
    // One that is itself under an old name, or is a fork, has other namesakes under the names that came to light.
    const written = new Set(ours.map(projectKey))
    const family = [...written].flatMap((key) => {
      const project = this.#projects.get(key)?.project
      return project ? familyOf(project) : []
    })
    await this.#lookUp(namesakes(family.filter((id) => !written.has(projectKey(id)))), facts)
  }

  async #lookUp(ids: readonly ProjectId[], facts: Facts): Promise<void> {
    const lookUp = async (asked: ProjectId) => {
      try {
        const project = await facts.repository(asked)
        if (project) this.#projects.set(projectKey(asked), { asked, project })
      } catch (error) {
        // A repository that is closed to us has no new name to give.
        if (!(error instanceof Unavailable && error.lasting)) throw error
      }
    }
    await Promise.all(ids.map(lookUp))
  }
}
