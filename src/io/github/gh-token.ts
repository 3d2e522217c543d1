import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { serverHost } from './target.js'

/** The user's token: from the environment, or else from GitHub's own command line if that is signed in. */
export async function findToken(): Promise<string | undefined> {
  const fromGh = () =>
    promisify(execFile)('gh', ['auth', 'token', '--hostname', serverHost()], { timeout: 10_000 }).then(
      ({ stdout }) => stdout,
      () => '',
    )
  return (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || (await fromGh())).trim() || undefined
}
