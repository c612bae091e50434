import semver from "semver";
import { formatCellName } from "./names.ts";
import { findFirstReceipt, findLatestPublicRelease, findWithdrawal } from "./releases.ts";
import type { Evidence, OsName, Receipt, Suite, SupportRecord } from "./schema.ts";
import { computeCoverage } from "./suite.ts";
import { isTarget, packageName, type Targets, targets } from "./targets.ts";

export type Status = "withdrawn" | "planned" | "stale" | "failing" | "verified" | "supported";

export interface Cell {
  result: "passed" | "failed" | "untested";
  /** One record for each architecture. */
  records: SupportRecord[];
}

export interface Support {
  status: Status;
  digest: string;
  /** The latest release with `digest` on the public npm registry. */
  receipt: Receipt | undefined;
  /** The withdrawn release with `digest`. Set only if `status` is `withdrawn`. */
  withdrawnReceipt: Receipt | undefined;
  /** The effective suite. `undefined` for a format 1 release, whose records embed their scenarios. */
  suite: Suite | undefined;
  /** The records that cover `suite`, by descending Pi version, each reduced to the scenarios of `suite`. */
  records: SupportRecord[];
  /** The subset of `records` within the targets. It determines `status`. */
  decidingRecords: SupportRecord[];
  /** The records of `digest` that do not cover `suite`, each with the names of its `missing` scenarios. */
  incompleteRecords: { record: SupportRecord; missing: string[] }[];
  /** The passing records of earlier builds, for cells that `records` lacks, in the same order. They decide nothing. */
  earlierRecords: SupportRecord[];
}

/** True if at least one scenario is applicable and all applicable scenarios passed. */
export function isPassingRecord({ scenarios }: Pick<SupportRecord, "scenarios">): boolean {
  const applicable = scenarios.filter(({ result }) => result !== "not-applicable");
  return applicable.length > 0 && applicable.every(({ result }) => result === "passed");
}

/** Orders by descending Pi version, then by system. */
export function compareRecords(a: SupportRecord, b: SupportRecord): number {
  return semver.rcompare(a.piVersion, b.piVersion) || formatCellName(a).localeCompare(formatCellName(b), "en");
}

function evaluateRecords(evidence: Evidence, digest: string): Pick<Support, "suite" | "records" | "incompleteRecords"> {
  const digestRecords = evidence.records.filter((record) => record.digest === digest).sort(compareRecords);
  const release = findFirstReceipt(evidence.receipts, digest);
  const suite = release ? (release.suite ?? undefined) : evidence.suite;
  if (suite === undefined) return { suite, records: release ? digestRecords : [], incompleteRecords: [] };

  const coverages = digestRecords.map((record) => ({ record, ...computeCoverage(record, suite) }));
  return {
    suite,
    records: coverages.flatMap(({ record, results, missing }) =>
      missing.length === 0 ? { ...record, suite, scenarios: results } : [],
    ),
    incompleteRecords: coverages.flatMap(({ record, missing }) => (missing.length > 0 ? { record, missing } : [])),
  };
}

/** Returns the newest record of an earlier build than `digest` for each cell outside `coveredRecords`, if it passed. */
function findEarlierRecords(
  { records, receipts }: Evidence,
  digest: string,
  coveredRecords: SupportRecord[],
): SupportRecord[] {
  const getReleaseTime = (otherDigest: string): string | undefined =>
    findFirstReceipt(receipts, otherDigest)?.confirmedAt;
  const getBuildTimeMs = (record: SupportRecord): number =>
    Date.parse(getReleaseTime(record.digest) ?? record.recordedAt);
  const releaseTime = getReleaseTime(digest);
  // A failure of this build overrides an earlier pass, even in a record that lacks scenarios.
  const failingRecords = records.filter((record) => record.digest === digest && !isPassingRecord(record));
  const excludedCells = new Set([...coveredRecords, ...failingRecords].map(formatCellName));
  const earlierRecords = records
    .filter((record) => record.digest !== digest && !excludedCells.has(formatCellName(record)))
    .filter((record) => releaseTime === undefined || getBuildTimeMs(record) < Date.parse(releaseTime))
    .filter((record) => findWithdrawal(receipts, record.digest) === undefined)
    .sort((a, b) => getBuildTimeMs(a) - getBuildTimeMs(b));
  const newestByCell = new Map(earlierRecords.map((record) => [formatCellName(record), record]));
  return [...newestByCell.values()].filter(isPassingRecord).sort(compareRecords);
}

export function computeSupport(evidence: Evidence, digest: string, supportTargets: Targets = targets): Support {
  const evaluation = evaluateRecords(evidence, digest);
  const decidingRecords = evaluation.records.filter((record) => isTarget(record, supportTargets));
  const receipt = findLatestPublicRelease(evidence.receipts.filter((candidate) => candidate.digest === digest));
  const withdrawnReceipt = findWithdrawal(evidence.receipts, digest);
  const earlierRecords = findEarlierRecords(evidence, digest, evaluation.records);

  const computeStatus = (): Status => {
    if (withdrawnReceipt) return "withdrawn";
    if (evidence.records.length === 0) return "planned";
    if (decidingRecords.length === 0) return "stale";
    const getLatestPiVersion = (os: OsName): string | undefined =>
      decidingRecords.find((record) => record.os.name === os)?.piVersion;
    const latestRecords = decidingRecords.filter(({ piVersion, os }) => piVersion === getLatestPiVersion(os.name));
    if (!latestRecords.every(isPassingRecord)) return "failing";
    return receipt === undefined ? "verified" : "supported";
  };
  return { status: computeStatus(), digest, receipt, withdrawnReceipt, decidingRecords, earlierRecords, ...evaluation };
}

/** Uses only records of exactly `piVersion` and `os`: no result is inferred from another cell. */
export function getCell(support: Support, piVersion: string, os: OsName): Cell {
  const records = support.records.filter((record) => record.piVersion === piVersion && record.os.name === os);
  if (records.length === 0) return { result: "untested", records };
  return { result: records.every(isPassingRecord) ? "passed" : "failed", records };
}

/** Creates the receipt of a version that was just confirmed on the registry. */
export function createReceipt(
  evidence: Evidence,
  fields: Pick<Receipt, "name" | "version" | "digest" | "integrity" | "registry">,
): Receipt {
  const { suite = null, records = [] } = fields.name === packageName ? evaluateRecords(evidence, fields.digest) : {};
  return { ...fields, confirmedAt: new Date().toISOString(), suite, cells: records.map(formatCellName) };
}

/** Returns each cell that a receipt lists but that no longer has a record covering the release's suite. */
export function findLostRecords(evidence: Evidence): { receipt: Receipt; cell: string }[] {
  return evidence.receipts.flatMap((receipt) => {
    const recordedCells = evaluateRecords(evidence, receipt.digest).records.map(formatCellName);
    return receipt.cells.filter((cell) => !recordedCells.includes(cell)).map((cell) => ({ receipt, cell }));
  });
}
