// A policy -> the one workflow that carries it out, in a dry run.
import { allOf, quote } from '../../../rules/model/phrases.js'
import type { Settings } from '../../policy/schema.js'
import {
  permissionsFor,
  triggersFor,
  type ModeName,
  type NeededTrigger,
} from '../../policy/workflow-needs.js'
import { RunError } from '../../run-error.js'

export const WORKFLOW_PATHS = ['.github/workflows/listkeeper.yml', '.github/workflows/listkeeper.yaml']

const PULL_MODES: ModeName[] = ['merge', 'triage']

// Off the hour, when GitHub delays scheduled runs most.
const SWEEP = "'17 */6 * * *'"
const AUDIT = "'43 5 * * 1'"

const CACHE_FILE = '${{ runner.temp }}/listkeeper-cache.json'
/** An entry cannot be replaced, so each run saves under a key of its own. */
const CACHE_KEY = 'listkeeper-${{ github.run_id }}-${{ github.run_attempt }}'
const UNPINNED = '# zizmor: ignore[unpinned-uses]'

const ISSUES = `
  issues:
    types: [edited] # a tick on the dashboard`
const COMMENTS = `
  issue_comment:
    types: [created] # /merge and /decline`

/** The audit has a job of its own. A bot's label or edit is never a maintainer's decision, and may be our own. */
const NOT_THE_AUDIT = `github.event.schedule != ${AUDIT} && !inputs.audit`
const NO_BOTS_LABEL = `
      && (!github.event.label || github.event.sender.type != 'Bot')`
const NO_OTHER_ISSUE = `
      && (github.event_name != 'issues' || github.event.sender.type != 'Bot'
        && github.event.issue.user.type == 'Bot' && contains(github.event.issue.body, 'listkeeper:dashboard'))`
/** A private member of an organisation shows as a contributor. The action then asks who may write. */
const NO_STRANGERS_COMMENT = `
      && (!github.event.comment || github.event.sender.type != 'Bot'
        && (contains(github.event.comment.body, '/merge') || contains(github.event.comment.body, '/decline'))
        && (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association)
          || github.event.organization && github.event.comment.author_association == 'CONTRIBUTOR'))`

const permissions = (modes: readonly ModeName[], policy: Settings) =>
  permissionsFor(modes, policy)
    .map(({ scope, level, purposes }) => `      ${scope}: ${level} # to ${allOf(purposes)}`)
    .join('\n')

export function workflowText(policy: Settings, action = 'OWNER/listkeeper@v1'): string {
  if (!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new RunError(`--action is ${quote(action)}. Give it as owner/repo@ref.`)
  }
  const typesOf = (event: NeededTrigger['event']) =>
    triggersFor(PULL_MODES, policy).flatMap((trigger) => (trigger.event === event ? trigger.types : []))
  const pullTypes = typesOf('pull_request_target')
  const onIssues = typesOf('issues').length > 0
  const onComments = typesOf('issue_comment').length > 0

  return `# After a change to the policy, \`listkeeper doctor\` says what this file needs.
name: Listkeeper
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [${pullTypes.join(', ')}]${onIssues ? ISSUES : ''}${onComments ? COMMENTS : ''}
  schedule:
    - cron: ${SWEEP} # picks up what had to wait
    - cron: ${AUDIT} # the weekly audit
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number or "all", default: all }
      audit: { description: Audit the list instead, type: boolean }
permissions: {}
jobs:
  listkeeper:
    if: >-
      ${NOT_THE_AUDIT}${pullTypes.includes('labeled') ? NO_BOTS_LABEL : ''}${onIssues ? NO_OTHER_ISSUE : ''}${onComments ? NO_STRANGERS_COMMENT : ''}
    runs-on: ubuntu-latest
    concurrency: { group: listkeeper, queue: max } # one merge at a time, and no run dropped
    permissions:
${permissions(PULL_MODES, policy)}
    steps:
      # Tags, so that fixes reach you. Pin commits to choose when they do.
      - uses: actions/cache/restore@v5 ${UNPINNED}
        with: # spares requests on a long queue
          path: ${CACHE_FILE}
          key: ${CACHE_KEY}
          restore-keys: listkeeper-
      - uses: ${action} ${UNPINNED}
        with:
          dry-run: true # remove this line to start merging
          pr-number: \${{ inputs.pr-number }}
          cache-file: ${CACHE_FILE}
      - uses: ${action} ${UNPINNED}
        if: \${{ !cancelled() && !github.event.pull_request.draft }}
        with:
          mode: triage
          dry-run: true # remove this line to start labelling and answering
          pr-number: \${{ inputs.pr-number }}
          cache-file: ${CACHE_FILE}
      # Every run may restore the cache, but GitHub lets none save it that a stranger could start.
      - uses: actions/cache/save@v5 ${UNPINNED}
        if: \${{ !cancelled() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') }}
        with:
          path: ${CACHE_FILE}
          key: ${CACHE_KEY}
  audit:
    if: github.event.schedule == ${AUDIT} || inputs.audit
    runs-on: ubuntu-latest
    concurrency: listkeeper-audit
    permissions:
${permissions(['audit'], policy)}
    steps:
      - uses: ${action} ${UNPINNED}
        with:
          mode: audit
          dry-run: true # remove this line to get the findings in an issue
`
}
