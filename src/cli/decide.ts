// `check --accept` and `check --decline`: the decision of whoever runs the command.
import { Option, type Command } from 'commander'
import { quote } from '../../rules/model/phrases.js'
import { amendmentSchema, type Amendment, type Decision } from '../approval/decision.js'
import { faultOfReason } from '../approval/decline-post.js'
import type { Session } from '../facts/session.js'
import { readOutline } from '../io/github/open-pulls.js'
import { readViewer } from '../io/github/viewer.js'
import { RunError } from '../run-error.js'

export interface DecisionOptions extends Amendment {
  accept?: boolean
  decline?: string | true
  head?: string
}

const SHORTEST_COMMIT = 7

export const withDecisionOptions = (command: Command): Command =>
  command
    .option(
      '--accept',
      'approve its head commit, where `merge.approval` is not `off`; without --merge, only show what that would do',
    )
    .option('--name <text>', 'with --accept: land the entry under this name')
    .option('--description <text>', 'with --accept: land the entry with this description')
    .option('--section <heading>', 'with --accept: land the entry in this section')
    .option('--file <path>', 'with --accept: land the entry in this file of the list')
    .addOption(
      new Option(
        '--decline [reason]',
        'close it at once, with a name from `merge.decline-reasons` or your own words',
      ).conflicts('accept'),
    )
    .option(
      '--head <commit>',
      'with --accept or --decline: the commit that you looked at; a later push is an error',
    )

/** A workflow's token speaks for whoever started the run. Any other app's speaks for itself. */
async function whoDecides({ github, threads }: Session, flag: string): Promise<string> {
  const viewer = await readViewer(github)
  const isApp = viewer.endsWith('[bot]')
  if (isApp && process.env.GITHUB_ACTIONS !== 'true') return viewer
  const by = isApp ? (process.env.GITHUB_ACTOR ?? viewer) : viewer
  if (await threads.hasWriteAccess(by)) return by
  throw new RunError(`${flag} is for a person with write access to ${github.repository}, and ${by} is none.`)
}

function amendmentOf({ accept, name, description, section, file }: DecisionOptions): Amendment | undefined {
  const given = Object.entries({ name, description, section, file }).filter(
    ([, value]) => value !== undefined,
  )
  if (!given[0]) return undefined
  if (!accept) throw new RunError(`--${given[0][0]} goes with --accept alone.`)
  const { data, error } = amendmentSchema.safeParse(Object.fromEntries(given))
  const [issue] = error?.issues ?? []
  if (issue) throw new RunError(`--${issue.path.join()} ${issue.message}.`)
  return data
}

/** Checks the flags at once, and gives what makes their decision. Without `--head`, it is for the head as it is then. */
export function decisionFrom(
  options: DecisionOptions,
  pull: number | 'all',
): ((session: Session) => Promise<Decision>) | undefined {
  const { accept, decline, head: commit } = options
  const amendment = amendmentOf(options)
  if (!accept && decline === undefined) {
    if (commit) throw new RunError('--head goes with --accept or --decline.')
    return undefined
  }
  const flag = accept ? '--accept' : '--decline'
  if (pull === 'all') throw new RunError(`${flag} takes one pull request. Name it.`)
  const reason = typeof decline === 'string' ? decline : undefined

  return async (session) => {
    const [{ tip }, { head }, by] = await Promise.all([
      session.snapshots.home(),
      readOutline(session.github, pull),
      whoDecides(session, flag),
    ])
    const { merge } = await session.policyAt(tip)
    if (accept && merge.approval === 'off')
      throw new RunError(
        'No approval counts under this policy. Set `merge.approval` to `optional` or `required`.',
      )
    if (commit !== undefined && (commit.length < SHORTEST_COMMIT || !head.startsWith(commit.toLowerCase())))
      throw new RunError(
        `The head of pull request ${pull} is ${head}, not ${quote(commit)}. Look at it again.`,
      )
    const fault = faultOfReason(merge, reason)
    if (fault) throw new RunError(fault)
    const given = { pull, head, by, source: 'command-line' as const }
    return accept ? { ...given, kind: 'approve', amendment } : { ...given, kind: 'decline', reason }
  }
}
