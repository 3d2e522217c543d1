// A repository's files and settings -> what would keep Listkeeper from working there. It writes nothing.
import { requireDirectory } from '../../io/git/clone.js'
import { GitHub, type Connection } from '../../io/github/client.js'
import { GitObjects } from '../../io/github/objects.js'
import { readBranchState, readRepositorySettings } from '../../io/github/settings.js'
import type { PolicyFile } from '../../policy/file.js'
import { folderReader } from '../../repository/folder-reader.js'
import { defineFindings, distinct, type DoctorFinding } from './finding.js'
import { checkList } from './list.js'
import { checkMerging } from './merging.js'
import { checkPermissions } from './permissions.js'
import type { SetUpFiles } from './policy.js'
import { checkReasons } from './reasons.js'
import { readSetUp, type SetUp } from './set-up.js'
import type { OnGitHub } from './sight.js'
import { checkStarting } from './starting.js'
import { checkSteps } from './steps.js'
import { checkTriggers } from './triggers.js'
import { checkWaitingCi } from './waiting-ci.js'
import { checkWriting } from './writing.js'

export interface DoctorOptions {
  /** The folder with the files. Without one, they are read from the default branch. */
  directory: string | undefined
  /** The way to GitHub, or what is lacking for it. */
  connection: Connection | 'token' | 'repository'
  config?: PolicyFile | undefined
}

const unseen = defineFindings('unseen', {
  offline: ({ lacks }: { lacks: 'token' | 'repository' }) => [
    `With no ${lacks}, GitHub’s settings were not checked: allowed triggers and actions, squash merging, the branch’s rules, issues, pull requests by workflows, and CI that waits for approval.`,
    lacks === 'token' ? 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.' : 'Give --repo owner/name.',
  ],
  'no-step': () => [
    'GitHub’s settings were not checked, since no step could be read that says what they must allow.',
    'See to the other findings, and run again.',
  ],
})

async function remoteAt(connection: Connection): Promise<OnGitHub> {
  const github = new GitHub(connection)
  return { github, ...(await readRepositorySettings(github)) }
}

async function filesIn(directory: string): Promise<SetUpFiles> {
  await requireDirectory(directory)
  return { reader: folderReader(directory), commit: '' }
}

async function filesOf({ github, branch }: OnGitHub): Promise<SetUpFiles> {
  return { reader: new GitObjects(github), commit: (await readBranchState(github, branch)).tip }
}

async function checkSettings(remote: OnGitHub, setUp: SetUp): Promise<DoctorFinding[]> {
  const { uses } = setUp
  if (uses.length === 0) return [unseen['no-step']()]
  const checks = [
    checkStarting(remote, uses),
    checkMerging(remote, uses),
    checkWriting(remote, uses),
    checkWaitingCi(remote, setUp),
  ]
  return (await Promise.all(checks)).flat()
}

export async function doctor({ directory, connection, config }: DoctorOptions): Promise<DoctorFinding[]> {
  const remote = typeof connection === 'string' ? connection : await remoteAt(connection)
  const files = await (directory === undefined && typeof remote !== 'string'
    ? filesOf(remote)
    : filesIn(directory ?? '.'))
  const setUp = await readSetUp(files, config)
  const branch = typeof remote === 'string' ? undefined : remote.branch
  return distinct([
    ...setUp.findings,
    ...(await Promise.all(setUp.policies.map((policy) => checkList(files, setUp, policy, branch)))).flat(),
    ...setUp.policies.flatMap(checkReasons),
    ...checkTriggers(setUp),
    ...checkPermissions(setUp),
    ...checkSteps(setUp),
    ...(typeof remote === 'string'
      ? [unseen.offline({ lacks: remote })]
      : await checkSettings(remote, setUp)),
  ])
}
