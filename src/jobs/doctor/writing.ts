// Whether GitHub would take the issues and the pull request that the policy asks for.
import { mayWorkflowsOpenPulls } from '../../io/github/settings.js'
import { defineFindings, type DoctorFinding } from './finding.js'
import type { Use } from './set-up.js'
import { ACTIONS, look, type OnGitHub } from './sight.js'

const mend = defineFindings('mend', {
  'issues-off': ({ neededBy }: { neededBy: string }) => [
    `Issues are turned off, and \`${neededBy}\` needs them.`,
    'Turn them on under Settings, General, Features.',
  ],
  'may-not-open-pulls': () => [
    'Workflows may not open pull requests, so `audit.fix` can only push a branch.',
    `Under ${ACTIONS}, allow GitHub Actions to create and approve pull requests.`,
  ],
})

const whatFilesIssues = ({ mode, policy: { triage } }: Use) =>
  [
    mode === 'audit' && 'mode: audit',
    mode === 'triage' && triage.dashboard && 'triage.dashboard',
    mode === 'triage' && triage['spin-offs'] && 'triage.spin-offs',
  ].filter((name) => name !== false)

export async function checkWriting(
  { github, hasIssues }: OnGitHub,
  uses: readonly Use[],
): Promise<DoctorFinding[]> {
  const issues = hasIssues
    ? []
    : uses.flatMap(whatFilesIssues).map((neededBy) => mend['issues-off']({ neededBy }))
  if (!uses.some(({ mode, policy, hasOwnToken }) => mode === 'audit' && policy.audit.fix && !hasOwnToken)) {
    return issues
  }
  const pulls = await look(
    { what: 'whether workflows may open pull requests', page: ACTIONS },
    mayWorkflowsOpenPulls(github),
    (may) => [!may && mend['may-not-open-pulls']()],
  )
  return [...issues, ...pulls]
}
