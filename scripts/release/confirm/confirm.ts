import { loadEvidence, packageName } from "@open-pets/support";
import { checkoutRoot, evidenceRoot } from "@open-pets/tooling/checkout";
import type { Candidate } from "../candidates.ts";
import { collectGateInput } from "../gate/collect.ts";
import { runGate } from "../gate/gate.ts";
import { type GateInput, getMetadata, isDistTagBehind, isReleased } from "../gate/input.ts";
import { reportChecks } from "../gate/report-checks.ts";
import { verifySuite } from "../gate/suite-check.ts";
import { openRepository } from "../git.ts";
import type { PackageVersion, ReleaseOptions } from "../options.ts";
import { formatPlan, formatSiteStatus, formatStepResult, formatSummary } from "../report.ts";
import { exitCodes } from "../results.ts";
import { confirmationPhases, runPhases } from "../steps/phases.ts";
import { createPublishTarget } from "../target.ts";
import type { Ui } from "../ui.ts";
import { downloadPublishedPackage } from "./published-package.ts";

const refusalNote = "No receipt was written.";

/** The other tool may run this before its own promotion, and the site describes a version regardless of dist-tags. */
function formatDistTagWarning(gateInput: GateInput, candidate: Candidate): string[] {
  const { name, version, distTag } = candidate;
  const metadata = getMetadata(gateInput, name);
  if (!metadata || !isDistTagBehind(candidate, metadata)) return [];
  return [`The dist-tag ${distTag} does not point to ${version} yet. Commit the receipt once it does.`];
}

/** Proves `release`, which another tool published, and writes its receipt. Only reads from the registry. */
export async function runConfirmation(
  release: PackageVersion,
  options: ReleaseOptions,
  ui: Ui,
  signal: AbortSignal,
): Promise<number> {
  const { showProgress } = ui;
  showProgress(`Looking up ${release.id}`);
  const repository = openRepository(checkoutRoot, signal);
  const commit = await repository.getHeadCommit();
  const evidence = await loadEvidence(evidenceRoot);
  await using target = await createPublishTarget(options, ui, signal);
  const registryContext = { ...target, timeoutSeconds: options.timeoutSeconds, signal, showProgress };
  const download = await downloadPublishedPackage(release, registryContext);
  if (download.kind !== "downloaded") {
    ui.printLines([...formatStepResult(release.id, download), "", refusalNote]);
    return exitCodes[download.kind];
  }

  const { candidate, client } = download;
  const gateInput: GateInput = {
    ...(await collectGateInput([candidate], repository, target)),
    isRehearsal: false,
    isConfirmation: true,
    commit,
    branchProblems: [],
    pendingChangesets: [],
    evidence,
    hasExplicitDistTag: false,
  };
  ui.printLines(formatPlan(gateInput));
  if (!reportChecks("Gate", runGate(gateInput), refusalNote, ui)) return exitCodes.refused;
  if (isReleased(gateInput, candidate)) {
    // The gate allows no uncommitted file but the receipt and its suite.
    const commitInstructions = gateInput.changedPaths.length > 0 ? formatSummary(gateInput) : [];
    ui.printLines([
      `${release.id} is already confirmed.`,
      ...formatDistTagWarning(gateInput, candidate),
      ...commitInstructions,
    ]);
    return exitCodes.done;
  }
  if (release.name === packageName) {
    const suiteResult = await verifySuite({ extension: candidate.tarball, client, signal, showProgress });
    if (!reportChecks("In Pi", [suiteResult], refusalNote, ui)) return exitCodes.refused;
  }

  const exitCode = await runPhases(confirmationPhases, { ...registryContext, gateInput, repository, evidenceRoot }, ui);
  if (exitCode !== exitCodes.done) return exitCode;
  ui.printLines([
    ...formatSiteStatus(gateInput, await loadEvidence(evidenceRoot)),
    ...formatDistTagWarning(gateInput, candidate),
    ...formatSummary(gateInput),
  ]);
  return exitCodes.done;
}
