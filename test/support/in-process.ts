// Merge mode without the bundle: the same code over the same HTTP, with no process to start.
import { onTestFinished, vi } from 'vitest'
import { Session } from '../../src/judge/session.js'
import { runMerge } from '../../src/merge/run.js'
import { RunRecord } from '../../src/report/record.js'

/** This process does not trust the proxy's certificate, so the site is taken as live. The bundle's tests visit it. */
export async function mergeInProcess(github, number, { merge = true, ...options } = {}) {
  vi.stubEnv('no_proxy', '*')
  onTestFinished(() => vi.unstubAllEnvs())
  const { token, apiUrl, graphqlUrl, name: repository } = github
  const visit = async (finalUrl) => ({ outcome: 'live', finalUrl })
  const session = await Session.open({
    connection: { token, apiUrl, graphqlUrl, repository },
    visit,
    ...options,
  })
  const record = new RunRecord({ mode: 'merge', repository, dryRun: !merge }, () => {})
  const error = await runMerge(session, { number, merge }, record).catch((failure) => failure.message)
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
