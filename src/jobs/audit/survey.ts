// Asks all that there is to ask about the links of a list, side by side.
import { unescape } from 'node:querystring'
import { setFlagsFromString } from 'node:v8'
import { NotChecked, Unavailable } from '../../../rules/model/facts.js'
import { projectKey, type ProjectId } from '../../../rules/model/forges.js'
import type { Project, ProjectFacts } from '../../../rules/model/project.js'
import type { Visit } from '../../../rules/model/visit.js'
import { Visitor } from '../../io/web/visitor.js'
import { Progress } from './progress.js'
import { Sites } from './sites.js'
import type { AuditedLink } from './subjects.js'
import { untilStopped } from './until-stopped.js'

const AT_A_TIME = 2000
const MANY_LINKS = 5000

export interface Reach {
  projects: ProjectFacts
  /** Ends the asking. What has been answered by then is kept. */
  signal?: AbortSignal | undefined
  onProgress?: ((done: number, total: number) => void) | undefined
}

export type Repository = Project | 'deleted' | Unavailable | NotChecked

export interface Survey {
  /** By `projectKey`. */
  repositories: ReadonlyMap<string, Repository>
  visits: ReadonlyMap<string, Visit>
  /** For what a proof still has to ask. */
  visitor: Visitor
  outage: { failed: number; asked: number } | undefined
}

export const isProject = (repository: Repository | undefined): repository is Project =>
  typeof repository === 'object' && !(repository instanceof Error)

/** Any other error ends the run. */
export function asMissingFact(error: unknown): Unavailable | NotChecked {
  if (error instanceof Unavailable || error instanceof NotChecked) return error
  throw error
}

/** A folder or a file can be gone while its repository lives. */
async function mayBeGone({ id, below }: NonNullable<AuditedLink['repository']>, projects: ProjectFacts) {
  const [, path] = /^\/tree\/[^/]+\/(.+)$/.exec(below) ?? []
  return path !== undefined && (await projects.hasFile(id, unescape(path)).catch(asMissingFact)) === false
}

export async function survey(
  links: readonly AuditedLink[],
  { projects, signal, onProgress }: Reach,
): Promise<Survey> {
  // Each visit leaves garbage, and V8 would let the heap grow to four times what is in use before collecting it.
  if (links.length > MANY_LINKS) setFlagsFromString('--heap-growing-percent=50')
  const progress = new Progress((done, total) => (signal?.aborted ? undefined : onProgress?.(done, total)))
  const visitor = new Visitor({ signal })
  const sites = new Sites(visitor, progress)
  const repositories = new Map<string, Repository>()

  async function lookUp(ids: readonly ProjectId[]): Promise<void> {
    const lookUpOne = async (id: ProjectId) => {
      repositories.set(projectKey(id), (await projects.repository(id).catch(asMissingFact)) ?? 'deleted')
      progress.advance()
    }
    progress.expect(ids.length)
    // A question takes kilobytes while it waits, so only so many are put at a time.
    for (let at = 0; at < ids.length; at += AT_A_TIME)
      await Promise.all(ids.slice(at, at + AT_A_TIME).map(lookUpOne))
  }

  async function askForges(): Promise<void> {
    const ids = new Map(
      links.flatMap(({ repository: it }) => (it ? [[projectKey(it.id), it.id] as const] : [])),
    )
    await lookUp([...ids.values()])
    const mayAnswerNow = (answer?: Repository) => answer instanceof Unavailable && !answer.lasting
    await lookUp([...ids.values()].filter((id) => mayAnswerNow(repositories.get(projectKey(id)))))
    // The default branch may lack a path that the link's own branch has, so the page has the last word.
    const doubts = links.flatMap(({ url, repository: page }) =>
      page?.below && isProject(repositories.get(projectKey(page.id)))
        ? mayBeGone(page, projects).then((isInDoubt) => (isInDoubt ? url : []))
        : [],
    )
    await sites.ask(new Set((await Promise.all(doubts)).flat()))
  }

  async function askAll(): Promise<void> {
    await Promise.all([askForges(), sites.ask(new Set(links.flatMap((it) => (it.repository ? [] : it.url))))])
    await sites.askAgain()
  }

  await untilStopped(signal, askAll)
  return { repositories, visits: sites.visits, visitor, outage: sites.outage() }
}
