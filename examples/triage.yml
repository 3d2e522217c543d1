name: Listkeeper triage
on:
  schedule:
    - cron: '43 */6 * * *'
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number or "all", default: all }
permissions: {}
concurrency: { group: listkeeper-triage, queue: max } # one pass at a time, and no run dropped
jobs:
  triage:
    runs-on: ubuntu-latest
    permissions:
      contents: read # read the list; `write` for triage.update-branches
      pull-requests: write # label and post
      issues: write # create labels, keep the dashboard, file follow-ups
      checks: read # see CI
      statuses: read # see CI
      actions: read # see CI that awaits approval, and quote its failures
    steps:
      # Tags, so that fixes reach you. Pin commits to choose when they do.
      - uses: actions/cache@v5 # zizmor: ignore[unpinned-uses]
        with: # spares requests on a long queue
          path: ${{ runner.temp }}/listkeeper-cache.json
          key: listkeeper-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: listkeeper-
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          mode: triage
          pr-number: ${{ inputs.pr-number }}
          cache-file: ${{ runner.temp }}/listkeeper-cache.json
          report-dir: triage
      - uses: actions/upload-artifact@v4 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() }}
        with: { name: triage, path: triage, retention-days: 7 }
