name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 24]
    steps:
      # This job holds no secret and no write token, so a moving tag can take nothing.
      - uses: actions/checkout@v7 # zizmor: ignore[unpinned-uses]
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6 # zizmor: ignore[unpinned-uses]
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2 # zizmor: ignore[unpinned-uses]
        with:
          init-shell: none
      - name: Allow the network namespace that act and the browser run in
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
