#!/usr/bin/env bash
# Tells whether the matrix has already run for Pi's current list of stable releases. It needs no installed workspace.
# Each finished run on main uploads an artifact that is named after that list, whatever its results. So a Pi that fails,
# cannot run, or has its records in an open pull request is not run again the next day.
# Prints `artifact=<name>` and `is-new=<true|false>`, for $GITHUB_OUTPUT.
set -euo pipefail

# Only a prerelease has a hyphen. The sort makes the name independent of the registry's order.
if ! versions=$(npm view @earendil-works/pi-coding-agent versions --json | grep -oE '"[0-9]+\.[0-9]+\.[0-9]+"' | LC_ALL=C sort); then
  echo "npm could not list the releases of Pi." >&2
  exit 1
fi
artifact=pi-releases-$(git hash-object --stdin <<<"$versions")

# A pull request from a fork's main can upload an artifact of the same name.
run_count=$(gh api "repos/{owner}/{repo}/actions/artifacts?name=$artifact" --jq \
  '[.artifacts[].workflow_run | select(.head_branch == "main" and .head_repository_id == .repository_id)] | length')

echo "artifact=$artifact"
if [ "$run_count" = 0 ]; then echo "is-new=true"; else echo "is-new=false"; fi
