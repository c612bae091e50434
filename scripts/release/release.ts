import { join, relative } from "node:path";
import { clientPackageName, loadEvidence, packageName } from "@open-pets/support";
import { checkoutRoot, evidenceRoot } from "@open-pets/tooling/checkout";
import { findBranchProblems } from "./branch.ts";
import { createBuildCopy } from "./build-copy.ts";
import { applyChangesets, packCandidates } from "./candidates.ts";
import { collectGateInput } from "./gate/collect.ts";
import { runGate } from "./gate/gate.ts";
import { type GateInput, isReleased } from "./gate/input.ts";
import { reportChecks } from "./gate/report-checks.ts";
import { verifySuite } from "./gate/suite-check.ts";
import { openRepository } from "./git.ts";
import type { ReleaseOptions } from "./options.ts";
import { formatPlan, formatSiteStatus, formatSummary } from "./report.ts";
import { exitCodes } from "./results.ts";
import { releasePhases, runPhases } from "./steps/phases.ts";
import { createPublishTarget, createRehearsalTarget } from "./target.ts";
import type { Ui } from "./ui.ts";

const refusalNote = "Nothing was published.";

/** Releases the checkout's HEAD commit, or rehearses that unless `options.publish` is set. Returns the exit code. */
export async function runRelease(options: ReleaseOptions, ui: Ui, signal: AbortSignal): Promise<number> {
  const isRehearsal = !options.publish;
  const { showProgress } = ui;
  showProgress("Building and packing the last commit in a temporary copy");
  const repository = openRepository(checkoutRoot, signal);
  const commit = await repository.getHeadCommit();
  await using copy = await createBuildCopy(repository, commit, signal);
  const pendingChangesets = await applyChangesets(copy);
  const candidates = await packCandidates(copy, options.distTag);

  showProgress("Running the gate");
  const copyEvidenceRoot = join(copy.cwd, relative(checkoutRoot, evidenceRoot));
  const receiptsRoot = isRehearsal ? copyEvidenceRoot : evidenceRoot;
  const { receipts } = await loadEvidence(receiptsRoot);
  await using target = await (isRehearsal
    ? createRehearsalTarget(receipts, candidates, signal)
    : createPublishTarget(options, ui, signal));
  const gateInput: GateInput = {
    ...(await collectGateInput(candidates, repository, target)),
    isRehearsal,
    isConfirmation: false,
    commit,
    branchProblems: isRehearsal ? [] : await findBranchProblems(checkoutRoot, signal),
    pendingChangesets,
    evidence: { ...(await loadEvidence(copyEvidenceRoot)), receipts },
    hasExplicitDistTag: options.distTag !== undefined,
  };
  ui.printLines(formatPlan(gateInput));
  if (!reportChecks("Gate", runGate(gateInput), refusalNote, ui)) return exitCodes.refused;
  if (candidates.every((candidate) => isReleased(gateInput, candidate))) {
    ui.printLines(
      gateInput.changedPaths.length > 0 ? formatSummary(gateInput) : ["Every version is already released."],
    );
    return exitCodes.done;
  }

  const [extension, client] = [packageName, clientPackageName].map(
    (name) => candidates.find((candidate) => candidate.name === name)?.tarball,
  );
  if (extension) {
    const suiteResult = await verifySuite({ extension, client, signal, showProgress });
    if (!reportChecks("In Pi", [suiteResult], refusalNote, ui)) return exitCodes.refused;
  }
  if (!(await ui.confirmAction(`Publish to ${target.registry}?`))) {
    ui.printLines([refusalNote]);
    return exitCodes.refused;
  }
  if (target.isInteractive) {
    ui.printLines(["If npm asks for a passkey, choose on its page to skip further prompts for five minutes."]);
  }

  const { timeoutSeconds } = options;
  const context = {
    ...target,
    gateInput,
    repository,
    evidenceRoot: receiptsRoot,
    timeoutSeconds,
    signal,
    showProgress,
  };
  const exitCode = await runPhases(releasePhases, context, ui);
  if (exitCode !== exitCodes.done) return exitCode;
  ui.printLines([...formatSiteStatus(gateInput, await loadEvidence(receiptsRoot)), ...formatSummary(gateInput)]);
  return exitCodes.done;
}
