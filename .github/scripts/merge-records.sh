#!/usr/bin/env bash
# Stages what each job of record.sh left.
# With PENDING_BRANCH, also keeps that branch's unmerged records, unless HEAD or a job has replaced them since.
# Usage: [PENDING_BRANCH=<branch on origin>] merge-records.sh <results directory>...
set -euo pipefail
records=packages/support/records

# Usage: print_field <JSON field> <commit, or --cached for the index> <pathspec of records>
print_field() {
  { git grep -hoE -e "\"$1\": ?\"[^\"]+\"" "$2" -- "$3" || [ $? = 1 ]; } | cut -d'"' -f4
}

# Usage: print_newest_time <commit, or --cached> <pathspec of records>
print_newest_time() {
  print_field at "$1" "$2" | LC_ALL=C sort | tail -n 1
}

# Usage: restore_records <commit> <pathspec of records>
restore_records() {
  git restore --source "$1" --staged --worktree -- "$2"
  print_field suite "$1" "$2" | while read -r suite; do
    git restore --source "$1" --staged --worktree -- "packages/support/suites/$suite.json"
  done
}

# propose.sh overwrites the branch, so a failure that no job has rerun would otherwise be lost.
keep_pending_records() {
  local pending=$1 base cell pathspec file
  base=$(git merge-base HEAD "$pending")
  # A new receipt changes which records must be kept, and only the harness knows how.
  git diff --quiet "$base" HEAD -- packages/support/receipts || return 0
  # A cell is a Pi version, OS and architecture. It has one record, and one for each release, named by its digest.
  for cell in $(git diff --name-only --no-renames "$base" "$pending" -- "$records" | sed -E 's/(-[0-9a-f]{12})?\.json$//' | sort -u); do
    pathspec="${cell}[.-]*"
    git diff --quiet "$base" HEAD -- "$pathspec" || continue
    if [[ $(print_newest_time "$pending" "$pathspec") > $(print_newest_time --cached "$pathspec") ]]; then
      restore_records "$pending" "$pathspec"
    fi
    # A job may have recorded main, but not the release.
    for file in $(git diff --name-only --no-renames --diff-filter=A "$base" "$pending" -- "$cell-*"); do
      git grep --quiet --cached -e "$(print_field digest "$pending" "$file")" -- "$pathspec" || restore_records "$pending" "$file"
    done
  done
}

for results in "$@"; do
  [ -f "$results/records.patch" ] || continue
  git apply --index --allow-empty --include="$records/*.json" "$results/records.patch"
  # Suites are only added here: one job may have dropped a suite that another job's records still name.
  for name in suites suite.json; do
    if [ -e "$results/$name" ]; then cp -R "$results/$name" packages/support/; fi
  done
done
git add packages/support

if [ -n "${PENDING_BRANCH:-}" ]; then
  number=$(bash "$(dirname "$0")/find-pull-request.sh" "$PENDING_BRANCH")
  if [ -n "$number" ]; then keep_pending_records "origin/$PENDING_BRANCH"; fi
fi
