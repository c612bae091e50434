// The release gate's rule for records. `pi-smoke.mjs --status` reports the same result.
import { formatCellName } from "./names.ts";
import { findFirstReceipt } from "./releases.ts";
import type { Evidence, Suite, SupportRecord } from "./schema.ts";
import { computeSupport, isPassingRecord, type Support } from "./status.ts";
import { computeCoverage } from "./suite.ts";
import { isTarget, oldestPiVersion, pinnedPiVersion } from "./targets.ts";

export const smokeCommand = "zx scripts/pi-smoke.mjs";

export interface RecordsCheckInput {
  evidence: Evidence;
  /** Computed from the harness's scenarios. It overrides `evidence.suite`, which may be outdated or edited. */
  currentSuite: Suite;
  digest: string;
  /** Defaults to `pinnedPiVersion`. */
  pinnedVersion?: string;
  formatList(items: string[]): string;
}

export interface RecordsCheck {
  support: Support;
  /** The required Pi versions, which are the oldest and the pinned one, that have no complete record. */
  missingVersions: string[];
  /** The records within the targets that have a failure. */
  failingRecords: SupportRecord[];
  /** Empty if the check passes. */
  problems: { message: string; fix: string }[];
}

/** Returns the command that completes the records of `digest` on `piSpecs`. A published digest needs `--released`. */
export function formatRecordCommand({ receipts }: Evidence, digest: string, piSpecs: string[]): string {
  const firstReceipt = findFirstReceipt(receipts, digest);
  const releaseFlags = firstReceipt ? [`--released ${firstReceipt.version}`] : [];
  return [smokeCommand, ...releaseFlags, ...piSpecs.map((piSpec) => `--pi ${piSpec}`), "--missing"].join(" ");
}

/** Includes incomplete records: one that lacks a new scenario cannot count as a pass, but its failures still count. */
function findFailingRecords({ suite, decidingRecords, incompleteRecords }: Support): SupportRecord[] {
  const hasFailure = (record: SupportRecord): boolean =>
    suite !== undefined && computeCoverage(record, suite).results.some(({ result }) => result === "failed");
  return [
    ...decidingRecords.filter((record) => !isPassingRecord(record)),
    ...incompleteRecords.map(({ record }) => record).filter((record) => isTarget(record) && hasFailure(record)),
  ];
}

export function checkRecords(input: RecordsCheckInput): RecordsCheck {
  const { evidence, currentSuite, digest, pinnedVersion = pinnedPiVersion, formatList } = input;
  const problems: RecordsCheck["problems"] = [];
  if (evidence.suite?.id !== currentSuite.id) {
    problems.push({
      message: "packages/support/suite.json does not match the harness's scenarios.",
      fix: `\`${smokeCommand} --update-suite\`, and commit it`,
    });
  }

  const support = computeSupport({ ...evidence, suite: currentSuite }, digest);
  const buildLabel = `this build (digest ${digest.slice(0, 12)})`;
  const missingVersions = [...new Set([oldestPiVersion, pinnedVersion])].filter(
    (version) => !support.decidingRecords.some(({ piVersion }) => piVersion === version),
  );
  const describeMissingRecord = (version: string): string => {
    const incomplete = support.incompleteRecords.find(({ record }) => record.piVersion === version && isTarget(record));
    return incomplete
      ? `The record of ${buildLabel} on Pi ${version} lacks these scenarios: ${formatList(incomplete.missing)}.`
      : `No committed record of ${buildLabel} on Pi ${version}.`;
  };
  if (missingVersions.length > 0) {
    problems.push({
      message: missingVersions.map(describeMissingRecord).join(" "),
      fix: `\`${formatRecordCommand(evidence, digest, missingVersions)}\`, and commit packages/support`,
    });
  }

  const failingRecords = findFailingRecords(support);
  if (failingRecords.length > 0) {
    problems.push({
      message: `Records of ${buildLabel} fail: ${formatList(failingRecords.map(formatCellName))}.`,
      fix: "fix the failures and record again on that OS, or remove that Pi version or OS from packages/support/src/targets.ts",
    });
  }
  return { support, missingVersions, failingRecords, problems };
}
