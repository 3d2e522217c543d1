// The audit of a folder or a clone on this machine. It writes nothing to GitHub.
import { chmod, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { NotChecked } from '../../../rules/model/facts.js'
import { writeAtomically } from '../../io/disk/atomic-write.js'
import { Clone, requireDirectory } from '../../io/git/clone.js'
import { defaultBranch } from '../../io/git/default-branch.js'
import { policyAt } from '../../io/git/locate.js'
import { CloneReader } from '../../io/git/reader.js'
import { GitHub } from '../../io/github/client.js'
import { findToken } from '../../io/github/gh-token.js'
import { connectionTo } from '../../io/github/target.js'
import { Threads } from '../../io/github/threads.js'
import { UNNAMED_REPOSITORY } from '../../facts/partial-facts.js'
import { loadPolicy, readPolicyFile } from '../../policy/load.js'
import type { Policy } from '../../policy/policy.js'
import { lookUpProjects } from '../../facts/projects/look-up.js'
import type { Mend } from '../../report/audit.js'
import { folderReader } from '../../repository/folder-reader.js'
import { messageOf, RunError } from '../../run-error.js'
import { applyMends } from './fix/apply.js'
import { findIssue } from './find-issue.js'
import { readList } from './read-list.js'
import { runAudit, type Audited } from './audit-list.js'
import type { Reach } from './survey.js'
import { untilStopped } from './until-stopped.js'

export interface FolderRequest extends Omit<Reach, 'projects'> {
  config?: string | undefined
  fix?: boolean | undefined
  graceDays?: number | undefined
  /** `owner/name`. The audit's issue there has the dates of first sight. */
  repository: string | undefined
  onWait: (notice: string) => void
}

async function open(directory: string) {
  await requireDirectory(directory)
  const clone = await Clone.open(directory).catch(() => undefined)
  return clone?.isBare
    ? { reader: new CloneReader(clone), commit: (await defaultBranch(clone)).tip, isBare: true }
    : { reader: folderReader(directory), commit: '', isBare: false }
}

/** The files are read again, since they may have been edited while the links were asked. */
async function fixFiles(directory: string, policy: Policy, { mends }: Audited): Promise<Mend[]> {
  const list = await readList(folderReader(directory), '', policy)
  const { made, files } = applyMends(list, mends)
  for (const { path, text } of files) {
    const target = join(directory, path)
    try {
      const { mode } = await stat(target)
      await writeAtomically(target, text)
      await chmod(target, mode)
    } catch (error) {
      throw new RunError(
        `${target} cannot be written (${messageOf(error)}). Check its permissions, and run again.`,
      )
    }
  }
  return made
}

export async function auditFolder(directory: string, request: FolderRequest) {
  const { config, repository, signal, onWait } = request
  const [{ reader, commit, isBare }, token] = await Promise.all([open(directory), findToken()])
  if (isBare && request.fix)
    throw new RunError(`${directory} is a bare clone, with no files to fix. Run --fix in a working tree.`)
  const loaded = await loadPolicy(config ? await readPolicyFile(config) : await policyAt(reader, commit))
  const policy = {
    ...loaded,
    audit: { ...loaded.audit, 'grace-days': request.graceDays ?? loaded.audit['grace-days'] },
  }
  const files = await readList(reader, commit, policy)
  const github = token && new GitHub({ ...connectionTo(repository ?? UNNAMED_REPOSITORY, token), onWait })

  const notes: string[] = []
  async function recall() {
    if (!github || !repository) return undefined
    const find = () => findIssue({ github, threads: new Threads(github) })
    const issue = await untilStopped(signal, find).catch(() => {
      notes.push(
        `The issues of ${repository} could not be read, so every finding is dated today, and none is kept.`,
      )
    })
    return issue?.marker
  }
  const audit = await runAudit({
    ...{ ...request, files, policy, recall, filesUrl: undefined },
    name: repository ?? basename(resolve(directory)),
    projects: lookUpProjects(github || new NotChecked('it needs a token')),
  })
  const made = request.fix && !signal?.aborted ? await fixFiles(directory, policy, audit) : []
  return { audit: { ...audit, notes: [...audit.notes, ...notes] }, made, isBare }
}
