name: Listkeeper review
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [opened, synchronize, reopened, ready_for_review]
    paths-ignore: ['**.md'] # the list has its own rules
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number, required: true }
permissions: {}
concurrency: # one run a pull request; of those that wait, only the newest is kept
  group: listkeeper-review-${{ github.event.pull_request.number || inputs.pr-number }}
jobs:
  review:
    if: ${{ !github.event.pull_request.draft }}
    runs-on: ubuntu-latest
    permissions:
      contents: read # read the change and its history
      pull-requests: write # post the review
    steps:
      # Tags, so that fixes reach you. Pin commits to choose when they do.
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          mode: review
          pr-number: ${{ inputs.pr-number }}
          model: ${{ vars.MODEL }}
          model-url: ${{ vars.MODEL_URL }}
          model-key: ${{ secrets.MODEL_KEY }} # zizmor: ignore[secrets-outside-env]
          report-dir: review
      - uses: actions/upload-artifact@v4 # zizmor: ignore[unpinned-uses]
        if: ${{ !cancelled() }}
        with: { name: review, path: review, retention-days: 7 }
