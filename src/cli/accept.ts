// `check --accept`: the word of whoever runs the command.
import { quote } from '../../rules/model/phrases.js'
import { readOutline } from '../io/github/open-pulls.js'
import { readViewer } from '../io/github/viewer.js'
import type { Session } from '../facts/session.js'
import type { Decision } from '../approval/decision.js'
import { RunError } from '../run-error.js'

const SHORTEST_COMMIT = 7

/** A workflow's token speaks for whoever started the run. Any other app's speaks for itself. */
async function whoAccepts({ github, threads }: Session): Promise<string> {
  const viewer = await readViewer(github)
  const isApp = viewer.endsWith('[bot]')
  if (isApp && process.env.GITHUB_ACTIONS !== 'true') return viewer
  const by = isApp ? (process.env.GITHUB_ACTOR ?? viewer) : viewer
  if (await threads.hasWriteAccess(by)) return by
  throw new RunError(`--accept is for a person with write access to ${github.repository}, and ${by} is none.`)
}

/** `commit` is the head that was looked at, or its start. Without it, the word is for the head as it is now. */
export async function accept(
  session: Session,
  number: number,
  commit: string | undefined,
): Promise<Decision> {
  const [{ tip }, { head }, by] = await Promise.all([
    session.snapshots.home(),
    readOutline(session.github, number),
    whoAccepts(session),
  ])
  if ((await session.policyAt(tip)).merge.approval === 'off')
    throw new RunError('No word counts under this policy. Set `merge.approval` to `optional` or `required`.')
  if (commit !== undefined && (commit.length < SHORTEST_COMMIT || !head.startsWith(commit.toLowerCase())))
    throw new RunError(
      `The head of pull request ${number} is ${head}, not ${quote(commit)}. Look at it again.`,
    )
  return { kind: 'approve', pull: number, head, by, source: 'command-line' }
}
