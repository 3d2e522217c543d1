import { onTestFinished, vi } from 'vitest'
import { startGitHub } from './local-github.js'

/**
 * A local GitHub that closes when the test ends. A gap fails the test, because the action would take
 * it for an outage and a hold would look right.
 */
export async function githubForTest(options) {
  const github = await startGitHub(options)
  onTestFinished(async () => {
    await github.close()
    if (github.gaps.length > 0)
      throw new Error(`The local GitHub could not answer:\n${github.gaps.join('\n')}`)
  })
  return github
}

/** For code that runs in the test's own process, which must reach `github` past any proxy. */
export function directConnection({ token, apiUrl, graphqlUrl, name: repository }) {
  vi.stubEnv('no_proxy', '*')
  onTestFinished(() => vi.unstubAllEnvs())
  return { token, apiUrl, graphqlUrl, repository }
}
