import {
  computeSupport,
  type Evidence,
  findWithdrawal,
  isPublicReceipt,
  packageName,
  selectDisplayedDigest,
} from "@open-pets/support";
import type { Candidate } from "./candidates.ts";
import { type GateInput, getCompletedSteps, getMetadata, isReleased } from "./gate/input.ts";
import type { CheckResult, Problem, StepResult } from "./results.ts";

export function indentLines(lines: string[]): string[] {
  return lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);
}

export function formatProblem({ message, fix }: Problem): string[] {
  return [message, `Fix: ${fix}`];
}

export function formatRegistry(registry: string, isRehearsal: boolean): string {
  return `Registry: ${registry}${isRehearsal ? " (temporary)" : ""}`;
}

export function formatCommitCommand(commitMessage: string): string {
  return `  git add :/packages/support && git commit -m "${commitMessage}"`;
}

function formatCandidateState(input: GateInput, candidate: Candidate): string {
  const { name, distTag } = candidate;
  if (input.isConfirmation) return "published by another tool";
  if (isReleased(input, candidate)) return "already released";
  const metadata = getMetadata(input, name);
  const taggedVersion = metadata?.distTags.get(distTag);
  const distTagLabel = `dist-tag ${distTag}${taggedVersion ? ` (now ${taggedVersion})` : ""}`;
  if (getCompletedSteps(input, candidate).upload) return `already uploaded, ${distTagLabel}`;
  const isFirstVersion = metadata?.versions.size === 0 && !input.isRehearsal;
  return isFirstVersion ? `${distTagLabel}, which a registry gives a first version before it is proven` : distTagLabel;
}

function formatCandidate(input: GateInput, candidate: Candidate, index: number): string[] {
  const { id, tarball, digest } = candidate;
  const withdrawal = findWithdrawal(input.evidence.receipts, digest);
  return [
    `${index + 1}. ${id}, ${formatCandidateState(input, candidate)}`,
    `   files: ${[...tarball.files.keys()].sort().join(", ")}`,
    `   ${tarball.bytes.length} bytes, digest ${digest.slice(0, 12)}, ${tarball.integrity}`,
    ...(withdrawal ? [`   Warning: this is the code of ${withdrawal.version}, which was withdrawn.`] : []),
  ];
}

export function formatPlan(input: GateInput): string[] {
  const { isRehearsal, isConfirmation, commit, registry, receiptRegistry, pendingChangesets, candidates } = input;
  const hasAppliedChangesets = isRehearsal && pendingChangesets.length > 0;
  const action = isConfirmation ? "Confirmation with" : isRehearsal ? "Rehearsal of" : "Release of";
  return [
    `${action} commit ${commit.slice(0, 12)}`,
    formatRegistry(registry, isRehearsal),
    ...(isPublicReceipt({ registry: receiptRegistry })
      ? []
      : ["This is not the public npm registry, so the site's status will not change."]),
    ...(hasAppliedChangesets ? [`Changesets, applied in a temporary copy: ${pendingChangesets.join(", ")}`] : []),
    "",
    "Packages, in order",
    ...indentLines(candidates.flatMap((candidate, index) => formatCandidate(input, candidate, index))),
  ];
}

export function formatCheckResults(results: CheckResult[]): string[] {
  return indentLines(
    results.flatMap(({ name, detail, problems }) => [
      `${problems.length === 0 ? "✔" : "✖"} ${name}${detail ? `: ${detail}` : ""}`,
      ...indentLines(problems.flatMap(formatProblem)),
    ]),
  );
}

export function formatStepResult(id: string, result: StepResult): string[] {
  if (result.kind === "done") return [`✔ ${id}`, ...indentLines(result.notes)];
  const heading = result.kind === "failed" ? `✖ ${id}` : `… ${id}: not yet visible`;
  return [heading, ...indentLines(formatProblem(result.problem))];
}

/** Formats the site's status before the release, and after it with `receipts`. */
export function formatSiteStatus({ candidates, evidence }: GateInput, { receipts }: Evidence): string[] {
  const digest = candidates.find(({ name }) => name === packageName)?.digest;
  if (digest === undefined) return [];
  const formatStatus = (snapshot: Evidence): string => {
    const { status, receipt } = computeSupport(snapshot, selectDisplayedDigest(snapshot, digest));
    return receipt ? `${status} (${receipt.version})` : status;
  };
  return [`Site: ${formatStatus(evidence)} → ${formatStatus({ ...evidence, receipts })}`];
}

export function formatSummary(input: GateInput): string[] {
  const { isRehearsal, isConfirmation, receiptRegistry, candidates, pendingChangesets } = input;
  if (isRehearsal) {
    const prerequisite = pendingChangesets.length > 0 ? "apply and commit the changesets, then " : "";
    return [`The rehearsal passed, and changed nothing. To release, ${prerequisite}run this with --publish.`];
  }
  const outcome = isConfirmation ? "Confirmed" : "Released";
  return [
    isPublicReceipt({ registry: receiptRegistry })
      ? `${outcome}. The site is built from the receipts, so commit and push them with the tags:`
      : `${outcome} on ${receiptRegistry}. The receipts name that registry. To keep them, commit and push them with the tags:`,
    formatCommitCommand("Record the release"),
    `  git push --atomic origin HEAD ${candidates.map(({ id }) => id).join(" ")}`,
  ];
}
