// A local GitHub whose list is to be audited, and the audit without the bundle.
import { daysBefore } from '../../rules/model/days.js'
import { auditOnGitHub } from '../../src/jobs/audit/on-github.js'
import { Session } from '../../src/facts/session.js'
import { RunRecord } from '../../src/report/record.js'
import { directConnection, githubForTest } from './github-for-tests.js'
import { entryLine } from './sample-list.js'

export const BRANCH = 'listkeeper/audit'
export const AT_ONCE = 'audit: { grace-days: 0 }'
export const FIXING = 'audit: { grace-days: 0, fix: true }'

export const listOf = (...lines) => `# Tools\n\n## All\n\n${lines.join('\n')}\n`

/** Repositories alone, so that an audit in this process asks no site. */
export const THREE = listOf(...['Hoe', 'Rake', 'Spade'].map((name) => entryLine(name)))

export async function listToAudit({ list = THREE, policy, files, projects = {}, sites = {} } = {}) {
  const policyFile = policy === undefined ? {} : { '.github/listkeeper.yml': policy }
  const github = await githubForTest({ files: { 'README.md': list, ...policyFile, ...files } })
  for (const [name, facts] of Object.entries(projects)) github.projects.set(`seedlings/${name}`, facts)
  for (const [host, site] of Object.entries(sites)) github.sites.set(host, site)
  return github
}

/** Each as "kind name [to]". */
export const found = ({ findings }) =>
  findings.map(({ kind, name, to }) => [kind, name, to].filter(Boolean).join(' '))

/** `wrote` has the kinds of this run's writes alone. */
export async function auditInProcess(github, { dryRun = false } = {}) {
  const writesBefore = github.writes.length
  const session = await Session.open({ connection: directConnection(github) })
  const record = new RunRecord({ mode: 'audit', repository: github.name, dryRun }, () => {})
  const error = await session.snapshots
    .home()
    .then(({ tip }) => auditOnGitHub(session, { tip, dryRun, onFindings() {} }, record))
    .catch(({ message }) => message)
  const report = record.toJSON()
  const wrote = github.writes.slice(writesBefore).map(({ kind }) => kind)
  return { error, report, wrote, findings: report.findings && found(report) }
}

/** As if the issue had been written `days` earlier. */
export function age(issue, days) {
  const earlier = (day) => daysBefore(new Date(day), days)
  for (const text of [issue, ...(issue.edits ?? [])])
    text.body = text.body.replace(/\d{4}-\d\d-\d\d(?=:)/g, (day) => earlier(day).toISOString().slice(0, 10))
}
