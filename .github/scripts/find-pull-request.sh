#!/usr/bin/env bash
# Prints the number of the branch's open pull request, or nothing.
# Usage: find-pull-request.sh <branch>
set -euo pipefail

# A fork can have a branch of the same name.
gh pr list --head "$1" --json number,isCrossRepository --jq 'map(select(.isCrossRepository | not))[0].number // empty'
