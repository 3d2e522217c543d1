name: Listkeeper
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [opened, synchronize, reopened, edited, ready_for_review]
  schedule:
    - cron: '17 */6 * * *' # picks up what was pending
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number or "all", required: true }
permissions: {}
concurrency: { group: listkeeper, queue: max } # one merge at a time, and no run dropped
jobs:
  listkeeper:
    runs-on: ubuntu-latest
    permissions:
      contents: write # merge
      pull-requests: write # say thanks
      checks: read # see CI
      statuses: read # see CI
      actions: read # see CI that awaits approval; `write` for merge.dispatch
    steps:
      # A tag, so that fixes reach you. Pin a commit to choose when they do.
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          pr-number: ${{ inputs.pr-number }}
