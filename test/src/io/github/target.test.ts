import { afterEach, expect, test, vi } from 'vitest'
import { connectionTo } from '../../../../src/io/github/target.js'

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['', 'https://api.github.com', 'https://api.github.com/graphql'],
  ['https://acme.ghe.com', 'https://api.acme.ghe.com', 'https://api.acme.ghe.com/graphql'],
  ['https://git.example.com/', 'https://git.example.com/api/v3', 'https://git.example.com/api/graphql'],
])('the server %j has its own API', (server, apiUrl, graphqlUrl) => {
  vi.stubEnv('GITHUB_SERVER_URL', server).stubEnv('GITHUB_API_URL', '').stubEnv('GITHUB_GRAPHQL_URL', '')
  expect(connectionTo('a/b', 'token')).toMatchObject({ apiUrl, graphqlUrl })
})
