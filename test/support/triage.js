import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { Session } from '../../src/facts/session.js'
import { RunRecord } from '../../src/report/record.js'
import { summaryOf } from '../../src/report/summary.js'
import { runTriage } from '../../src/jobs/triage/pass.js'
import { visitLive } from './fake-facts.js'
import { directConnection } from './github-for-tests.js'
import { entryLine, insertAfter, sampleList } from './sample-list.js'

export const green = () => [{ name: 'unit-tests' }]
export const red = (fields) => [{ name: 'unit-tests', conclusion: 'failure', ...fields }]
export const running = () => [{ name: 'unit-tests', conclusion: null }]

export const adding = (line, anchor = '[Hosepipe]') => ({
  'README.md': insertAfter(sampleList, anchor, line),
})
export const compliant = (name = 'Sprinkler', anchor = undefined) => adding(entryLine(name), anchor)
export const withoutPeriod = (name = 'Sprinkler') => adding(entryLine(name).slice(0, -1))
export const withoutRepository = (name = 'Sprinkler', description = 'Helps a garden grow.') =>
  adding(entryLine(name, { url: `https://${name.toLowerCase()}.example.com/`, description }))

/** A compliant pull request with green CI, unless `fields` say otherwise. */
export const submit = (github, fields) =>
  github.openPull({ body: 'I use it daily.', changes: compliant(), checks: green(), ...fields })

export const reportDirOf = (github) => join(github.directory, 'triage')

export function documentOf(github, { number }) {
  const found = ['action-required', 'no-action']
    .map((folder) => ({ folder, path: join(reportDirOf(github), folder, `${number}.md`) }))
    .filter(({ path }) => existsSync(path))
  if (found.length > 1) throw new Error(`Pull request ${number} has two documents`)
  return found.map(({ folder, path }) => ({ folder, text: readFileSync(path, 'utf8') }))[0]
}

/** One pass in this process, which does not trust the local web's certificates: `visit` answers for the sites. */
export async function triage(
  github,
  { policy = {}, visit = visitLive, mayFail = false, cacheFile, occasion = {}, ...request } = {},
) {
  const session = await Session.open({
    connection: directConnection(github),
    config: { path: 'listkeeper.yml', bytes: Buffer.from(stringify(policy)) },
    visit,
    cacheFile,
  })
  const lines = []
  const record = new RunRecord(
    { mode: 'triage', repository: github.name, dryRun: request.post === false },
    (line) => lines.push(line),
  )
  const before = { writes: github.writes.length, requests: github.requests.length }
  const defaults = { number: 'all', post: true, reportDir: reportDirOf(github), logsLedgers: false }
  const error = await runTriage(session, { ...defaults, edit: occasion.edit, ...request }, record).catch(
    (thrown) => {
      if (!mayFail) throw thrown
      return thrown
    },
  )
  await session.saveCache()
  const writes = github.writes.slice(before.writes)
  const { pulls } = record.toJSON()
  return {
    error,
    pulls,
    verdicts: pulls.map((pull) => pull.verdict),
    writes,
    kinds: writes.map((write) => write.kind),
    requests: github.requests.slice(before.requests),
    printed: lines.join('\n'),
    summary: summaryOf(record),
  }
}
