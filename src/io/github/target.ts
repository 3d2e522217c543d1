// What the user named -> a repository, a pull request and the API's address.
import { parseUrl } from '../../../rules/model/identity.js'
import { quote } from '../../../rules/model/phrases.js'
import { RunError } from '../../run-error.js'
import type { Connection } from './client.js'

export interface Target {
  number: number | 'all'
  /** Known only if a URL named it. */
  repository?: string
}

const LARGEST_NUMBER = 2 ** 31 - 1

export const serverHost = (): string => parseUrl(process.env.GITHUB_SERVER_URL ?? '')?.host ?? 'github.com'

/** `source` names where `text` came from, for the error. */
export function parseTarget(text: string, source: string): Target {
  const given = text.trim()
  if (given.toLowerCase() === 'all') return { number: 'all' }
  const url = parseUrl(given)
  const [, repository, digits] =
    (url ? /^\/([^/]+\/[^/]+)\/pull\/(\d+)(?:\/|$)/.exec(url.pathname) : /^()#?(\d+)$/.exec(given)) ?? []
  const number = Number(digits)
  if (!(number >= 1 && number <= LARGEST_NUMBER)) {
    throw new RunError(
      `${source} is ${quote(given)}. Give a number such as 12, a pull request's URL, or \`all\`.`,
    )
  }
  if (url && url.host.replace(/^www\./, '') !== serverHost()) {
    throw new RunError(
      `${source} is on ${url.host}, not ${serverHost()}. Set GITHUB_SERVER_URL to that server.`,
    )
  }
  return repository ? { number, repository } : { number }
}

/** A token for another server must not go to github.com. */
function apiOf(host: string): string {
  return host === 'github.com' || host.endsWith('.ghe.com') ? `https://api.${host}` : `https://${host}/api/v3`
}

export function connectionTo(repository: string, token: string): Connection {
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
    throw new RunError(`The repository is ${quote(repository)}. Give it as owner/name.`)
  }
  const apiUrl = (process.env.GITHUB_API_URL || apiOf(serverHost())).replace(/\/+$/, '')
  const graphqlUrl = process.env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql`
  return { token, repository, apiUrl, graphqlUrl }
}
