#!/usr/bin/env bash
# Commits what is staged, and opens or updates the branch's one pull request.
# Usage: propose.sh <branch> <title> <body>
set -euo pipefail
branch=$1 title=$2 body=$3

if git diff --cached --quiet; then
  echo "Nothing has changed, so there is no pull request."
  exit 0
fi

git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
  commit --quiet --message "$title"
gh auth setup-git
git push --force origin "HEAD:refs/heads/$branch"

number=$(bash "$(dirname "$0")/find-pull-request.sh" "$branch")
if [ -n "$number" ]; then
  gh pr edit "$number" --title "$title" --body "$body"
else
  gh pr create --base main --head "$branch" --title "$title" --body "$body"
fi
# What a workflow's token pushes starts no workflow.
gh workflow run check.yml --ref "$branch"
