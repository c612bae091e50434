#!/usr/bin/env bash
# Records what one job's share of the Pi releases lacks, for the newest release and for main.
# It fails only if a run could not be made: a failing extension is a result like any other.
# Usage: record.sh <n/of> <directory for the results>
set -euo pipefail
shard=$1 results=$2
mkdir -p "$results"
could_not_run=0

record() {
  local before code=0
  before=$(git write-tree)
  node scripts/pi-smoke.mjs --pi all --missing --shard "$shard" "$@" || code=$?
  git add --all packages/support
  # A crash exits with 1 as well, but records nothing.
  if [ "$code" = 1 ] && [ "$(git write-tree)" != "$before" ]; then code=0; fi
  if [ "$code" != 0 ]; then could_not_run=1; fi
}
record --released
record

# A patch also carries the records that were renamed or dropped.
git diff --cached --no-renames --output="$results/records.patch" -- packages/support/records
for name in suites suite.json; do
  if [ -e "packages/support/$name" ]; then cp -R "packages/support/$name" "$results/"; fi
done
exit "$could_not_run"
