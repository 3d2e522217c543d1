# For running the action on your own machine with act. See docs/action.md.
name: Listkeeper
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
permissions: {} # act uses the token that you give it
jobs:
  listkeeper:
    runs-on: ubuntu-latest
    steps:
      # act maps this name to your own copy, so there is nothing to pin.
      - uses: OWNER/listkeeper@v1 # zizmor: ignore[unpinned-uses]
        with:
          dry-run: ${{ vars.MERGE != 'true' }}
