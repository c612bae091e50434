# npm's trusted publisher names this file and the `npm` environment. See docs/releasing.md.
name: Release

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: release
  cancel-in-progress: false

jobs:
  choose:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      job: ${{ steps.choose.outputs.job }}
      tag: ${{ steps.choose.outputs.tag }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      # The tag follows the promotion, so a version without one is unfinished, published or not.
      - name: Version, publish or neither
        id: choose
        run: |
          tag=$(jq -r '.name + "@" + .version' packages/pi/package.json)
          # A receipt of another registry means that the tag comes from a release there.
          receipt=packages/support/receipts/open-pets-pi-${tag##*@}.json
          mirror=$([ ! -f "$receipt" ] || jq -r '.registry // empty | select(. != "https://registry.npmjs.org/")' "$receipt")
          if [ -n "$(find .changeset -maxdepth 1 -name '*.md' ! -iname README.md)" ] || grep -qs '"exit"' .changeset/pre.json; then
            job=version
          elif [ -z "$mirror" ] && git show-ref --quiet --verify "refs/tags/$tag"; then
            job=neither
          else
            job=publish
          fi
          printf 'job=%s\ntag=%s\n' "$job" "$tag" >> "$GITHUB_OUTPUT"

  version:
    needs: choose
    if: needs.choose.outputs.job == 'version'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .node-version
          package-manager-cache: false
      - name: Install the tools
        run: node scripts/with-tools.mjs changeset --version
      - name: Open or update the version pull request
        uses: changesets/action/version@v2
        with:
          script: node scripts/with-tools.mjs changeset version
          pr-title: Release the next version
          commit-message: Apply the changesets

  check:
    needs: choose
    if: needs.choose.outputs.job == 'publish'
    permissions:
      contents: read
    uses: ./.github/workflows/check.yml

  publish:
    needs: [choose, check]
    runs-on: ubuntu-latest
    # The suite, and up to 30 minutes each for the uploads and the dist-tags to become visible.
    timeout-minutes: 90
    environment: npm
    permissions:
      actions: write
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version-file: .node-version
          package-manager-cache: false
          # A trusted publisher needs npm 11.21 or later to move a dist-tag.
          check-latest: true
      # It reads the remote's main, and runs the whole suite on the tarball before it uploads.
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          node scripts/with-tools.mjs zx scripts/release-npm.mjs --publish --yes
      - name: Propose the receipts, and push the tags
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ needs.choose.outputs.tag }}
        run: |
          git add packages/support
          bash .github/scripts/propose.sh "receipts/${TAG##*@}" "Record the release of $TAG" \
            "The registry lists this version, and it works in Pi. The site describes it once this is merged."
          git push origin --tags
      - name: Upload the traces of failed and flaky scenarios
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: traces-release
          path: .tools/traces
          include-hidden-files: true
          if-no-files-found: ignore
          overwrite: true
