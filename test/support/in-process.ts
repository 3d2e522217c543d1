// Merge mode without the bundle: the same code over the same HTTP, with no process to start.
import { Session } from '../../src/facts/session.js'
import { runMerge } from '../../src/jobs/merge/merge-mode.js'
import { RunRecord } from '../../src/report/record.js'
import { visitLive } from './fake-facts.js'
import { directConnection } from './github-for-tests.js'

/** This process does not trust the proxy's certificate, so the site is taken as live. The bundle's tests visit it. */
export async function mergeInProcess(github, number, { merge = true, occasion = {}, ...options } = {}) {
  const session = await Session.open({
    connection: directConnection(github),
    visit: visitLive,
    ...options,
  })
  const record = new RunRecord({ mode: 'merge', repository: github.name, dryRun: !merge }, () => {})
  const error = await runMerge(session, { number, merge, event: occasion }, record).catch(
    (failure) => failure.message,
  )
  await session.saveCache()
  const [result] = record.results
  const held = result?.ledger.filter((row) => ['fail', 'unknown'].includes(row.status))
  return {
    error,
    record,
    result,
    verdict: result?.verdict,
    held: held?.map((row) => `${row.id}: ${row.saw}`),
  }
}
