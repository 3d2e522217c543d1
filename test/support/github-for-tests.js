import { readFileSync } from 'node:fs'
import { buildClientSchema, parse, validate } from 'graphql'
import { onTestFinished, vi } from 'vitest'
import { startGitHub } from './local-github.js'

// Read as a file: importing the package would also build a second copy of the schema.
const SCHEMA_FILE = new URL('../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url)
const problems = new Map()
let schema

function validateQuery(text) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')), { assumeValid: true })
  if (!problems.has(text)) problems.set(text, validate(schema, parse(text)))
  return problems.get(text)
}

/**
 * A local GitHub that holds queries to the published schema and closes when the test ends. A gap
 * fails the test, because the action would take it for an outage and a hold would look right.
 */
export async function githubForTest(options) {
  const github = await startGitHub({ validateQuery, ...options })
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
