// The client's errors speak of workflows and runs. Here the reader has a page, and a token of their own.
import { BudgetLow } from '../io/github/budget.js'
import { GitHubError, type ErrorKind } from '../io/github/errors.js'
import { messageOf } from '../run-error.js'

const NEW_TOKEN = 'Set GITHUB_TOKEN or run `gh auth login`, and start the inbox again.'

function tryAgain({ waitMs }: GitHubError): string {
  if (waitMs === undefined) return 'Try again within the hour.'
  return `Try again after ${new Date(Date.now() + waitMs).toLocaleTimeString('en-GB')}.`
}

const EXPLANATIONS: Partial<Record<ErrorKind, (error: GitHubError) => string>> = {
  unauthorized: () => `GitHub does not accept the token. ${NEW_TOKEN}`,
  forbidden: ({ detail }) =>
    `The token may not do this (${detail}). Use one that can write to the repository’s contents and pull requests, such as that of \`gh auth login\`, and start the inbox again.`,
  spent: (error) => `The token’s hourly rate limit is spent. ${tryAgain(error)}`,
  throttled: (error) => `GitHub is applying a rate limit. ${tryAgain(error)}`,
  transient: ({ detail }) => `GitHub does not answer (${detail}). Check your connection, and try again.`,
}

export function explainFailure(error: unknown): string {
  if (error instanceof BudgetLow) return `Stopped, as ${error.message}. Try again then.`
  return (error instanceof GitHubError ? EXPLANATIONS[error.kind]?.(error) : undefined) ?? messageOf(error)
}
