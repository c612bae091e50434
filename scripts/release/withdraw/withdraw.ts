import { findLatestPublicRelease, loadEvidence, packageName, type Receipt, withdrawReceipt } from "@open-pets/support";
import { checkoutRoot, evidenceRoot } from "@open-pets/tooling/checkout";
import { findBranchProblems } from "../branch.ts";
import type { PackageVersion, ReleaseOptions } from "../options.ts";
import { createLookupProblem } from "../problems.ts";
import { formatCommitCommand, formatProblem, formatRegistry, formatStepResult, indentLines } from "../report.ts";
import { exitCodes, type Problem } from "../results.ts";
import { createPublishTarget, createRehearsalTarget } from "../target.ts";
import type { Ui } from "../ui.ts";
import { applyRegistryChanges, lookUpReleases } from "./apply-changes.ts";
import { describeChange, getPendingChanges } from "./plan.ts";

function createNotPublishedProblem({ name, id }: PackageVersion, registry: string, isRehearsal: boolean): Problem {
  const fix = `check the version with \`npm view ${name} versions\``;
  if (!isRehearsal) return { message: `${id} is not on ${registry}.`, fix };
  return {
    message: `${id} has no receipt, and the rehearsal registry lists only versions that have one.`,
    fix: `${fix}; with --publish, the plan comes from the real registry and is shown before anything changes`,
  };
}

function formatSiteChange(
  { name }: PackageVersion,
  receipts: readonly Receipt[],
  withdrawnReceipt: Receipt | undefined,
): string[] {
  if (name !== packageName) return [];
  const getSiteVersion = (subset: readonly Receipt[]): string =>
    findLatestPublicRelease(subset)?.version ?? "no release";
  const remainingReceipts = receipts.filter((receipt) => receipt !== withdrawnReceipt);
  return [`The site describes: ${getSiteVersion(receipts)} → ${getSiteVersion(remainingReceipts)}`];
}

/** Withdraws `release`, or rehearses that unless `options.publish` is set. Returns the exit code. */
export async function runWithdrawal(
  release: PackageVersion,
  options: ReleaseOptions,
  ui: Ui,
  signal: AbortSignal,
): Promise<number> {
  const { name, version, id } = release;
  const isRehearsal = !options.publish;
  const reportRefusal = (problems: Problem[]): number => {
    ui.printLines([`✖ ${id}`, ...indentLines(problems.flatMap(formatProblem)), "", "Nothing was changed."]);
    return exitCodes.refused;
  };

  ui.showProgress(`Looking up ${name}`);
  // Another branch may lack the receipt of `release`, or that of the rollback version.
  const branchProblems = isRehearsal ? [] : await findBranchProblems(checkoutRoot, signal);
  if (branchProblems.length > 0) return reportRefusal(branchProblems);
  const { receipts } = await loadEvidence(evidenceRoot);
  const receipt = receipts.find((entry) => entry.name === name && entry.version === version);
  await using target = await (isRehearsal
    ? createRehearsalTarget(receipts, [], signal)
    : createPublishTarget(options, ui, signal));
  const lookup = await lookUpReleases(target.npm, release, receipts);
  if ("failure" in lookup) return reportRefusal([createLookupProblem(name, lookup.failure, target.registry)]);
  // A version removed with `npm unpublish` still has a receipt to mark.
  const isPublished = lookup.versions.has(version);
  if (!isPublished && !receipt)
    return reportRefusal([createNotPublishedProblem(release, target.registry, isRehearsal)]);

  const withdrawal = { ...release, reason: options.reason ?? receipt?.withdrawalReason };
  const changes = isPublished ? getPendingChanges(withdrawal, lookup, receipts) : [];
  // A withdrawal from a mirror leaves the version on the registry that its receipt names.
  const otherRegistry = !isRehearsal && receipt?.registry !== target.registry ? receipt?.registry : undefined;
  const isMarked = receipt?.withdrawnAt !== undefined && receipt.withdrawalReason === withdrawal.reason;
  const receiptToMark = isMarked || otherRegistry ? undefined : receipt;
  const steps = [...changes.map(describeChange), ...(receiptToMark ? ["mark its receipt as withdrawn"] : [])];
  const remainsLatest =
    lookup.distTags.get("latest") === version &&
    !changes.some((change) => change.kind === "dist-tag" && change.distTag === "latest");
  const notes = [
    ...(isPublished ? [] : ["The registry does not list this version."]),
    ...(remainsLatest
      ? [
          "It stays latest, because no earlier version has a receipt to show that it works.",
          `Release a fix soon, or move it yourself: \`npm dist-tag add ${name}@<an earlier version> latest\``,
        ]
      : []),
    ...(receipt ? [] : ["It has no receipt. If an open pull request adds one, merge it and run this again."]),
    ...(otherRegistry ? [`Its receipt stays, because it is for ${otherRegistry}. Pass that to --registry too.`] : []),
    withdrawal.reason ? `Reason: ${withdrawal.reason}` : "Users are given no reason. Add one with --reason.",
  ];
  if (steps.length === 0) {
    ui.printLines([`${id} is already withdrawn.`, ...notes]);
    return exitCodes.done;
  }

  const heading = `${isRehearsal ? "Rehearsal of the withdrawal" : "Withdrawal"} of ${id}`;
  ui.printLines([heading, formatRegistry(target.registry, isRehearsal), "", "Steps", ...indentLines(steps), ...notes]);
  if (!(await ui.confirmAction(`Withdraw it from ${target.registry}?`))) {
    ui.printLines(["Nothing was changed."]);
    return exitCodes.refused;
  }
  const context = { ...target, timeoutSeconds: options.timeoutSeconds, signal, showProgress: ui.showProgress };
  const result = await applyRegistryChanges(withdrawal, changes, receipts, context);
  if (result.kind === "done" && receiptToMark && !isRehearsal)
    await withdrawReceipt(evidenceRoot, receiptToMark, withdrawal.reason);
  ui.printLines(formatStepResult(id, result));
  if (result.kind !== "done") return exitCodes[result.kind];

  const pushInstructions = [
    "The site is built from the receipts, so commit and push this one:",
    formatCommitCommand(`Withdraw ${id}`),
    "  git push",
  ];
  const summary = isRehearsal
    ? ["The rehearsal passed, and changed nothing. To withdraw the version, run this with --publish."]
    : ["Withdrawn.", ...(receiptToMark ? pushInstructions : [])];
  ui.printLines([...formatSiteChange(release, receipts, receiptToMark), ...summary]);
  return exitCodes.done;
}
