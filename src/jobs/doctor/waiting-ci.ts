// Whether a newcomer's pull request would wait for somebody to approve its CI.
import { basename } from 'node:path'
import { allOf } from '../../../rules/model/phrases.js'
import type { CiCheck } from '../../io/github/checks.js'
import { readForkApproval } from '../../io/github/settings.js'
import { heededChecks } from '../../judge/ci.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { SetUp } from './set-up.js'
import { ACTIONS, look, type OnGitHub } from './sight.js'
import type { Workflow } from '../../repository/workflow-file.js'

/** GitHub has no setting under which nobody waits. */
const MOST_LENIENT = 'first_time_contributors_new_to_github'

const mend = defineFindings('mend', {
  'ci-awaits-approval': ({ names, approval }: { names: string[]; approval: string }) => [
    `For ${approval === 'all_external_contributors' ? 'every outside' : 'a first-time'} contributor, ${allOf(names)} will wait for approval, and the pull request stays \`pending\` until then.`,
    `Under ${ACTIONS}, ask approval only of contributors who are new to GitHub. Or name the workflow in \`merge.ignore-checks\`.`,
  ],
})

/** The run as the CI gate would see it. */
function unapprovedRun({ path, name = path }: Workflow): CiCheck {
  const workflow = { name, file: basename(path), runId: 0, event: 'pull_request' }
  return { name, source: 'run', state: 'unapproved', workflow }
}

export async function checkWaitingCi(remote: OnGitHub, { workflows, uses }: SetUp): Promise<DoctorFinding[]> {
  const runs = workflows.filter(({ on }) => on.has('pull_request')).map(unapprovedRun)
  const heeded = uses.flatMap(({ mode, policy }) =>
    mode === 'merge' ? heededChecks(runs, policy.merge) : [],
  )
  const names = [...new Set(heeded.map((run) => run.name))]
  if (names.length === 0 || remote.isPrivate) return []
  return look(
    { what: 'whose CI waits for approval', page: ACTIONS },
    readForkApproval(remote.github),
    (approval) => [approval !== MOST_LENIENT && mend['ci-awaits-approval']({ names, approval })],
  )
}
