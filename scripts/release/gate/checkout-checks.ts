import { getTarballBasename } from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import { formatToolCommand, newVersionFix } from "../problems.ts";
import type { Problem } from "../results.ts";
import { type GateInput, getCompletedSteps } from "./input.ts";

/** False once every package is uploaded, so that a release can be completed on its commit after `main` has advanced. */
export function needsBranchCheck(input: GateInput): boolean {
  return !input.isRehearsal && input.candidates.some((candidate) => !getCompletedSteps(input, candidate).upload);
}

export function* verifyCleanTree({ changedPaths, candidates, currentSuite }: GateInput): Generator<Problem> {
  // An interrupted run of this release leaves its receipts and their suite uncommitted. They must not block a rerun.
  const receiptPaths = candidates.map((candidate) => `packages/support/receipts/${getTarballBasename(candidate)}.json`);
  const allowedPrefixes = [...receiptPaths, `packages/support/suites/${currentSuite.id}.json`];
  const unexpectedPaths = changedPaths.filter((path) => !allowedPrefixes.some((prefix) => path.startsWith(prefix)));
  if (unexpectedPaths.length > 0) {
    yield {
      message: `Uncommitted changes: ${formatTruncatedList(unexpectedPaths)}.`,
      fix: "`git commit`, or `git stash --include-untracked`",
    };
  }
}

export function* verifyChangesets({ isRehearsal, pendingChangesets, candidates }: GateInput): Generator<Problem> {
  if (!isRehearsal && pendingChangesets.length > 0) {
    yield {
      message: `Pending changesets: ${formatTruncatedList(pendingChangesets)}.`,
      fix: `${formatToolCommand("changeset version")}, and commit`,
    };
  }
  for (const { name, version } of candidates) {
    if (version === "0.0.0")
      yield { message: `${name} is at version 0.0.0, and has no changeset.`, fix: newVersionFix };
  }
}
