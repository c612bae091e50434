import {
  checkRecords,
  findFirstReceipt,
  formatRecordCommand,
  getCell,
  isTargetPi,
  osLabels,
  packageName,
  type RecordsCheck,
  type Support,
  smokeCommand,
  targets,
} from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import semver from "semver";
import { findRemovedScenarios } from "../../recording/recorder.ts";
import { pinFileNames } from "../pin.ts";
import type { StatusInput } from "./input.ts";

export interface NextStep {
  command: string;
  reason: string;
  /** True if neither the release gate nor the site's result for the newest Pi depends on it. */
  optional?: true;
}

/** Returns the registry's `latest` if that is a target above the pinned version, or else the pinned version. */
function selectVersionToPin({ releases, pinnedVersion }: StatusInput): string {
  const isUpgrade = "latest" in releases && isTargetPi(releases.latest) && semver.gt(releases.latest, pinnedVersion);
  return isUpgrade ? releases.latest : pinnedVersion;
}

/** A run that records the build also updates suite.json, unless a scenario was removed. */
function needsSuiteUpdate({ evidence, currentSuite, digest }: StatusInput, { missingVersions }: RecordsCheck): boolean {
  const recordsBuild = missingVersions.length > 0 && findFirstReceipt(evidence.receipts, digest) === undefined;
  if (evidence.suite?.id === currentSuite.id) return false;
  return !recordsBuild || findRemovedScenarios(evidence.suite, currentSuite).length > 0;
}

/** The gate refuses new code under a version that has a receipt. */
function needsChangeset({ evidence, digest, packageVersion, hasPendingChangeset }: StatusInput): boolean {
  const receipt = evidence.receipts.find(({ name, version }) => name === packageName && version === packageVersion);
  return receipt !== undefined && receipt.digest !== digest && !hasPendingChangeset;
}

/** `--released` cannot record a release of format 1, which has no suite. */
const isRecordable = ({ suite }: Support): boolean => suite !== undefined;

/** Yields the commands that change files, in the order in which to run them. */
function* planEdits(
  input: StatusInput,
  check: RecordsCheck,
  siteSupport: Support,
  version: string,
): Generator<NextStep> {
  const { evidence, digest, pinnedVersion } = input;
  if (version !== pinnedVersion) yield { command: `${smokeCommand} --pin ${version}`, reason: "Pin the newest Pi." };
  if (needsSuiteUpdate(input, check)) {
    yield { command: `${smokeCommand} --update-suite`, reason: "Update suite.json, since the scenarios have changed." };
  }
  if (check.missingVersions.length > 0 && isRecordable(check.support)) {
    const command = formatRecordCommand(evidence, digest, check.missingVersions);
    yield { command, reason: "Record this build where the release gate requires it." };
  }
  const isRecordedOnSite = siteSupport.decidingRecords.some(({ piVersion }) => piVersion === version);
  if (siteSupport.digest !== digest && isRecordable(siteSupport) && !isRecordedOnSite) {
    const command = formatRecordCommand(evidence, siteSupport.digest, [version]);
    yield { command, reason: "Record the release, which the site describes." };
  }
  if (needsChangeset(input)) {
    yield { command: "changeset add", reason: `Describe the change, since ${input.packageVersion} is released.` };
  }
}

function planCommit(input: StatusInput, version: string): NextStep {
  const { changedPaths, pinnedVersion } = input;
  const reason = "Commit. The site is built when this reaches main.";
  const isPinFile = (path: string): boolean => pinFileNames.includes(path);
  const isEvidenceFile = (path: string): boolean => /^packages\/support\/(records\/|suites\/|suite\.json$)/.test(path);
  if (needsChangeset(input) || !changedPaths.every((path) => isPinFile(path) || isEvidenceFile(path))) {
    return { command: "git add --all && git commit", reason };
  }
  const message =
    version !== pinnedVersion || changedPaths.some(isPinFile) ? `Pin and record Pi ${version}` : "Update the records";
  return { command: `git add --all && git commit -m "${message}"`, reason };
}

/**
 * Returns the fewest commands after which the site has a result for the newest Pi and a rehearsal can pass.
 * `targetVersions` are those that `--pi all` runs.
 */
export function planNextSteps(input: StatusInput, siteSupport: Support, targetVersions: string[]): NextStep[] {
  const { evidence, digest, os, changedPaths } = input;
  const version = selectVersionToPin(input);
  const check = checkRecords({ ...input, pinnedVersion: version, formatList: formatTruncatedList });
  const { support, failingRecords } = check;
  if (support.status === "withdrawn") {
    return [{ command: "changeset add", reason: "This build was withdrawn. Fix it, and describe the fix." }];
  }
  // A fix changes the digest, which would invalidate whatever was recorded before it.
  const failingRecord = failingRecords.find((record) => record.os.name === os) ?? failingRecords[0];
  if (failingRecord) {
    const command = formatRecordCommand(evidence, digest, [failingRecord.piVersion]);
    return [{ command, reason: `Rerun the failures on ${osLabels[failingRecord.os.name]}, and fix those that recur.` }];
  }

  const steps = [...planEdits(input, check, siteSupport, version)];
  if (steps.length > 0 || changedPaths.length > 0) steps.push(planCommit(input, version));
  if (support.receipt === undefined) {
    steps.push({ command: "zx scripts/release-npm.mjs", reason: "Rehearse the release of this build." });
  }
  const lacksOtherVersions = targetVersions.some(
    (target) => !check.missingVersions.includes(target) && getCell(support, target, os).result === "untested",
  );
  if (lacksOtherVersions && targets.systems.includes(os) && isRecordable(support)) {
    const reason = "Record the other Pi versions, or leave that to the support matrix workflow.";
    steps.push({ command: formatRecordCommand(evidence, digest, ["all"]), reason, optional: true });
  }
  return steps;
}
