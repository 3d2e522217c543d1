name: Listkeeper
description: Checks, mends and merges pull requests to a curated list, and finds the entries that have died.
author: The Listkeeper contributors
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: The token for GitHub's API. `GITHUB_TOKEN` serves where it is empty.
    default: ${{ github.token }}
  mode:
    description: '`merge`, `triage`, `audit` or `review`. Only `merge` ever merges.'
    default: merge
  pr-number:
    description: "`12`, `#12`, a URL, or `all`. Where it is empty: `PR_NUMBER`, then the event's pull request, then `all` on `schedule`. On `issues` and `issue_comment`, those that the ticks or the command are for."
  repository:
    description: "`owner/name`, for a job matrix over several repositories. Where it is empty, the workflow's own."
  config:
    description: The policy file, read from the default branch. Where it is empty, `.github/listkeeper.yml` or `.yaml`, if there.
  dry-run:
    description: Judge and report, and write nothing to GitHub.
    default: 'false'
  fail-on-hold:
    description: Fail the step on any verdict but `merge`.
    default: 'false'
  cache-file:
    description: A file that remembers the pull requests, and what each changes, between runs.
  report-dir:
    description: Where the report and the documents go. Where it is empty, a folder under `RUNNER_TEMP`.
  model:
    description: The model that reviews code, in `review` and `triage` mode.
  model-url:
    description: The base URL of the model's server. Where it is empty, that of the API's maker.
  model-key:
    description: The key for the model's server.
  model-api:
    description: '`openai`, for any compatible server, or `anthropic`.'
    default: openai
  check-run-id:
    description: Tells this job from the other checks. Leave it as it is.
    default: ${{ job.check_run_id }}

outputs:
  verdict:
    description: '`merge`, `pending`, `human`, `rework`, `close` or `blocked`. Empty for `all`.'
  merged:
    description: '`true` if this run merged anything, else `false`.'
  merge-sha:
    description: The new commit. After a sweep, the last one.
  failed-rules:
    description: A JSON array of the rules that answered `fail` or `unknown`.
  review:
    description: In `review` mode, `approved`, `changes_requested` or `needs_human`.
  findings:
    description: In `audit` mode, how many findings there are to act on.
  report:
    description: The path of the JSON report.

runs:
  using: node24
  main: dist/index.js
