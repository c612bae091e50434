import { release } from "node:os";
import {
  computeCoverage,
  formatCellName,
  type OsName,
  type ScenarioResult,
  type Suite,
  type SupportRecord,
} from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { PreconditionError } from "@open-pets/tooling/program";
import { runCommand } from "@open-pets/tooling/run-command";

const osNames: Partial<Record<NodeJS.Platform, OsName>> = { linux: "linux", darwin: "macos", win32: "windows" };

export function getCurrentOs(): SupportRecord["os"] {
  const name = osNames[process.platform];
  if (name === undefined) {
    throw new PreconditionError(`OpenPets has no app for ${process.platform}. Use Linux, macOS or Windows.`);
  }
  return { name, release: release(), arch: process.arch };
}

/** The record fields that are identical for every Pi version of one run. */
export type RunMetadata = Omit<SupportRecord, "piVersion" | "recordedAt" | "scenarios"> & { suite: Suite };

export async function collectRunMetadata(
  fields: Pick<RunMetadata, "digest" | "suite" | "nodeVersion" | "clientVersion" | "desktop">,
  signal: AbortSignal,
): Promise<RunMetadata> {
  const head = await runCommand(["git", "rev-parse", "--verify", "HEAD"], { cwd: checkoutRoot, signal });
  const { GITHUB_SERVER_URL: serverUrl, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = process.env;
  return {
    format: 2,
    ...fields,
    os: getCurrentOs(),
    commit: head.ok ? head.stdout : null,
    ciRun: serverUrl && repository && runId ? `${serverUrl}/${repository}/actions/runs/${runId}` : null,
  };
}

/** Returns the record for `piVersion` on the current OS that has `digest`, or else the newest one. */
export function findPreviousRecord(
  records: SupportRecord[],
  piVersion: string,
  digest: string,
): SupportRecord | undefined {
  const cell = formatCellName({ piVersion, os: getCurrentOs() });
  const cellRecords = records
    .filter((record) => formatCellName(record) === cell)
    .sort((a, b) => Date.parse(b.recordedAt) - Date.parse(a.recordedAt));
  return cellRecords.find((record) => record.digest === digest) ?? cellRecords[0];
}

/** Returns the results of `previousRecord` that `--missing` need not rerun. Failures are always rerun. */
export function getReusableResults(
  previousRecord: SupportRecord | undefined,
  { digest, suite, desktop }: RunMetadata,
): ScenarioResult[] {
  // A pass on the fake desktop must not enter a record of the real app.
  if (previousRecord?.digest !== digest || (desktop.kind === "app" && previousRecord.desktop.kind !== "app")) return [];
  return computeCoverage(previousRecord, suite).results.filter(({ result }) => result !== "failed");
}

interface RecordInputs {
  newResults: ScenarioResult[];
  /** Taken from `previousRecord`. */
  reusedResults: ScenarioResult[];
  previousRecord: SupportRecord | undefined;
}

/** If `newResults` is empty, the record keeps the metadata of `previousRecord`. */
export function createRecord(
  metadata: RunMetadata,
  piVersion: string,
  { newResults, reusedResults, previousRecord }: RecordInputs,
): SupportRecord {
  const { suite, os } = metadata;
  // Normalized to the suite's order and steps, as a loaded record is.
  const scenarios = computeCoverage(
    { piVersion, os, suite, scenarios: [...newResults, ...reusedResults] },
    suite,
  ).results;
  if (previousRecord && newResults.length === 0) return { ...previousRecord, suite, scenarios };
  const hasReusedPass = reusedResults.some(({ result }) => result === "passed");
  const firstRecordedAt = hasReusedPass && (previousRecord?.firstRecordedAt ?? previousRecord?.recordedAt);
  return {
    ...metadata,
    piVersion,
    recordedAt: new Date().toISOString(),
    ...(firstRecordedAt && { firstRecordedAt }),
    scenarios,
  };
}
