# After a change to the policy, `listkeeper doctor` says what this file needs.
name: Listkeeper
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  issues:
    types: [edited] # a tick on the dashboard
  issue_comment:
    types: [created] # /merge and /decline
  schedule:
    - cron: '17 */6 * * *' # picks up what had to wait
    - cron: '43 5 * * 1' # the weekly audit
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number or "all", default: all }
      audit: { description: Audit the list instead, type: boolean }
permissions: {}
jobs:
  listkeeper:
    if: >-
      github.event.schedule != '43 5 * * 1' && !inputs.audit
      && (!github.event.label || github.event.sender.type != 'Bot')
      && (github.event_name != 'issues' || github.event.sender.type != 'Bot'
        && github.event.issue.user.type == 'Bot' && contains(github.event.issue.body, 'listkeeper:dashboard'))
      && (!github.event.comment || github.event.sender.type != 'Bot'
        && (contains(github.event.comment.body, '/merge') || contains(github.event.comment.body, '/decline'))
        && (contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.comment.author_association)
          || github.event.organization && github.event.comment.author_association == 'CONTRIBUTOR'))
    runs-on: ubuntu-latest
    concurrency: { group: listkeeper, queue: max } # one merge at a time, and no run dropped
    permissions:
      contents: write # to merge
      pull-requests: write # to comment, close and label
      issues: write # to keep the dashboard and create labels
      checks: read # to see CI
      statuses: read # to see CI
      actions: read # to see CI that awaits approval
    steps:
      # Tags, so that fixes reach you. Pin commits to choose when they do.
      - uses: actions/cache/restore@v5 # zizmor: ignore[unpinned-uses]
        with: # spares requests on a long queue
          path: ${{ runner.temp }}/listkeeper-cache.json
          key: listkeeper-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: listkeeper-
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          dry-run: true # remove this line to start merging
          pr-number: ${{ inputs.pr-number }}
          cache-file: ${{ runner.temp }}/listkeeper-cache.json
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() && !github.event.pull_request.draft }}
        with:
          mode: triage
          dry-run: true # remove this line to start labelling and answering
          pr-number: ${{ inputs.pr-number }}
          cache-file: ${{ runner.temp }}/listkeeper-cache.json
      # Every run may restore the cache, but GitHub lets none save it that a stranger could start.
      - uses: actions/cache/save@v5 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') }}
        with:
          path: ${{ runner.temp }}/listkeeper-cache.json
          key: listkeeper-${{ github.run_id }}-${{ github.run_attempt }}
  audit:
    if: github.event.schedule == '43 5 * * 1' || inputs.audit
    runs-on: ubuntu-latest
    concurrency: listkeeper-audit
    permissions:
      contents: read # to read the list
      issues: write # to keep the audit’s issue
    steps:
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          mode: audit
          dry-run: true # remove this line to get the findings in an issue
