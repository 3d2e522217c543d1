// Review mode without the bundle: the same code over the same HTTP.
import { join } from 'node:path'
import { Session } from '../../src/facts/session.js'
import { RunRecord } from '../../src/report/record.js'
import { runReview } from '../../src/code/review/review-pull.js'
import { directConnection, githubForTest } from './github-for-tests.js'

export const APP = 'def mean(total, items):\n    return total / len(items)\n'

/** A pull request that adds `app.py`, which `claim()` is about, unless `changes` says otherwise. */
export async function codePull({ files, changes = { 'app.py': APP }, ...fields } = {}) {
  const github = await githubForTest({ files: { 'README.md': '# A list\n', ...files } })
  return { github, pull: github.openPull({ title: 'Change the site', changes, ...fields }) }
}

export async function reviewInProcess(github, pull, { model, post = true, ...run } = {}) {
  const session = await Session.open({ connection: directConnection(github) })
  const log = []
  const record = new RunRecord({ mode: 'review', repository: github.name, dryRun: !post }, (line) =>
    log.push(line),
  )
  const writesBefore = github.writes.length
  const options = {
    number: pull.number,
    endpoint: model?.endpoint,
    reportDir: join(github.directory, 'reports'),
    mayPost: async () => post,
    ...run,
  }
  const outcome = await runReview(session, options, record).then(
    (verdict) => ({ verdict }),
    (error) => ({ error: error.message }),
  )
  const [result] = record.results
  return {
    ...outcome,
    record,
    log: log.join('\n'),
    findings: result?.details.review.findings,
    rows: Object.fromEntries(result?.ledger.map((row) => [row.id, `${row.status}: ${row.saw}`]) ?? []),
    writes: github.writes.slice(writesBefore),
  }
}
