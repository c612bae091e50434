name: Support matrix

on:
  push:
    branches: [main]
    paths:
      - packages/harness/src/**
      - packages/pi/src/**
      - packages/pi/package.json
      - packages/pi/tsdown.config.ts
      - packages/support/src/targets.ts
      - packages/support/suite.json
      - pnpm-lock.yaml
      - pnpm-workspace.yaml
  # Without a new Pi release, only the `releases` job runs.
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions: {}

concurrency: support-matrix

env:
  RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}

jobs:
  releases:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: read
      contents: read
    outputs:
      artifact: ${{ steps.check.outputs.artifact }}
      is-new: ${{ steps.check.outputs.is-new }}
    steps:
      - uses: actions/checkout@v7
        with:
          sparse-checkout: .github/scripts
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .node-version
          package-manager-cache: false
      - name: Look for a new Pi release
        id: check
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: bash .github/scripts/check-pi-releases.sh >> "$GITHUB_OUTPUT"

  record:
    needs: releases
    if: github.event_name != 'schedule' || needs.releases.outputs.is-new == 'true'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        shard: [1/4, 2/4, 3/4, 4/4]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          # A release is checked with the suite at its tag.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .node-version
          package-manager-cache: false
      - name: Record the release and main on each Pi that lacks a result
        shell: bash
        run: bash .github/scripts/record.sh ${{ matrix.shard }} .tools/results
      - name: Upload the records
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: records-${{ strategy.job-index }}
          path: .tools/results
          include-hidden-files: true
          overwrite: true
      - name: Upload the traces of failed and flaky scenarios
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: traces-${{ matrix.os }}-${{ strategy.job-index }}
          path: .tools/traces
          include-hidden-files: true
          if-no-files-found: ignore
          overwrite: true

  propose:
    needs: [releases, record]
    if: ${{ !cancelled() && needs.record.result != 'skipped' && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: write
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          # Includes the branch of the open pull request.
          fetch-depth: 0
          persist-credentials: false
      - name: Mark these Pi releases as run, for the daily check
        uses: actions/upload-artifact@v7
        with:
          name: ${{ needs.releases.outputs.artifact }}
          # Only the artifact's name is read, but it needs a file.
          path: .node-version
          include-hidden-files: true
          overwrite: true
      - uses: actions/download-artifact@v8
        with:
          pattern: records-*
          path: ${{ runner.temp }}/results
      - name: Open or update the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          PENDING_BRANCH: support-matrix
        run: |
          # A single artifact is extracted without its own directory.
          bash .github/scripts/merge-records.sh "$RUNNER_TEMP"/results "$RUNNER_TEMP"/results/*
          title="Record the support matrix"
          if git diff --cached --name-only --diff-filter=d -z -- packages/support/records | xargs -0 grep -q '"reason"' /dev/null; then
            title="$title, with failures"
          fi
          bash .github/scripts/propose.sh "$PENDING_BRANCH" "$title" \
            "Written by the harness in $RUN_URL. The site shows these results once this is merged, failures included."

  report:
    needs: [releases, record, propose]
    if: >-
      !cancelled() && github.event_name != 'workflow_dispatch' &&
      (contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled'))
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - name: Open or update the issue
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TITLE: The support matrix could not be recorded
        run: |
          body="Some results are missing, so the site may be out of date. The failed jobs of $RUN_URL say why. Rerun them once that is fixed."
          number=$(gh issue list --search "\"$TITLE\" in:title" --json number --jq '.[0].number // empty')
          if [ -n "$number" ]; then
            gh issue comment "$number" --body "$body"
          else
            gh issue create --title "$TITLE" --body "$body"
          fi
