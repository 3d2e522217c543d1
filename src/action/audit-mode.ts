import * as core from '@actions/core'
import type { Mode } from './mode.js'

export const auditMode: Mode = async (session, { dryRun }, record) => {
  // The audit loads while the list is on its way.
  const [{ tip }, { auditOnGitHub }] = await Promise.all([
    session.snapshots.home(),
    import('../jobs/audit/on-github.js'),
  ])
  await auditOnGitHub(session, { tip, dryRun, onFindings: (due) => core.setOutput('findings', due) }, record)
}
