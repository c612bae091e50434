name: Check

on:
  pull_request:
  push:
    branches: [main]
  # The release calls it. The other workflows start it on their pull requests, which start nothing by themselves.
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: check-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    # The tests start thousands of processes, which is several times slower on Windows.
    timeout-minutes: ${{ matrix.os == 'windows-latest' && 120 || 45 }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .node-version
          package-manager-cache: false

      - name: Install micromamba, for actionlint and shellcheck
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Every check
        if: runner.os == 'Linux'
        run: bash .ci/run
        shell: bash -el {0}

      # The default is an 8.3 path, on another and slower drive than the checkout.
      - name: Move the temporary directory
        if: runner.os == 'Windows'
        run: printf '%s\n' "TEMP=$RUNNER_TEMP" "TMP=$RUNNER_TEMP" >> "$GITHUB_ENV"
      - name: Unit tests
        if: runner.os != 'Linux'
        run: |
          node scripts/with-tools.mjs pnpm -r run build
          node scripts/with-tools.mjs pnpm -r --workspace-concurrency=1 --no-bail run test
      - name: Smoke run
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        run: node scripts/pi-smoke.mjs --no-record

      - name: Upload the traces of failed and flaky scenarios
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: traces-${{ matrix.os }}
          path: .tools/traces
          include-hidden-files: true
          if-no-files-found: ignore
          overwrite: true
