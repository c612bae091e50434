import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { formatJson } from "../formats/format-json.ts";
import { receiptSchema } from "../formats/receipt.ts";
import { findInconsistencies, record2Schema, toRecord2 } from "../formats/record-2.ts";
import { suiteSchema } from "../formats/suite.ts";
import { formatCellName } from "../names.ts";
import { findFirstReceipt } from "../releases.ts";
import type { Receipt, Suite, SupportRecord } from "../schema.ts";
import {
  acquireLock,
  createInvalidFileError,
  deleteTempFiles,
  EvidenceError,
  evidencePaths,
  listJsonFiles,
  recoveryHints,
  validateJson,
  writeTextFile,
} from "./files.ts";
import { loadCurrentSuite, readStoredEvidence, type StoredEvidence } from "./load.ts";
import { includesRecord, mergeRecords } from "./merge.ts";

const notSavedHint = "It was not saved.";

async function runExclusive<Result>(root: string, save: () => Promise<Result>): Promise<Result> {
  await mkdir(root, { recursive: true });
  const releaseLock = await acquireLock(root);
  return deleteTempFiles(root).then(save).finally(releaseLock);
}

async function writeSuite(file: string, suite: Suite): Promise<string> {
  const stored = { format: 2, ...suite };
  validateJson(suiteSchema, stored, file, recoveryHints.currentSuite);
  await writeTextFile(file, formatJson(stored));
  return file;
}

/** Stores `suite` in suites/, where records and receipts resolve its id after the current suite has changed. */
async function storeSuite(root: string, suite: Suite | null): Promise<void> {
  if (suite === null) return;
  const file = evidencePaths.getSuiteFile(root, suite.id);
  if (!existsSync(file)) await writeSuite(file, suite);
}

async function deleteUnreferencedSuites(root: string, referencedSuites: (Suite | null)[]): Promise<void> {
  const referencedFiles = referencedSuites.flatMap((suite) =>
    suite ? evidencePaths.getSuiteFile(root, suite.id) : [],
  );
  for (const file of await listJsonFiles(join(root, "suites"))) if (!referencedFiles.includes(file)) await rm(file);
}

function serializeRecord(record: SupportRecord, suite: Suite, file: string): string {
  const stored = validateJson(record2Schema, toRecord2(record, suite), file, notSavedHint);
  const inconsistencies = [...findInconsistencies(stored, suite)];
  if (inconsistencies.length > 0) throw createInvalidFileError(file, inconsistencies, notSavedHint);
  return formatJson(stored);
}

function getWritableSuite(record: SupportRecord): Suite {
  if (record.suite) return record.suite;
  throw new EvidenceError(`Cannot save ${formatCellName(record)}: record.suite is null, and format 1 is read-only.`);
}

/** Requires the lock. Replaces the cell's other records of unreleased code, except `retainedRecords`. */
async function writeRecord(
  root: string,
  { records, receipts }: StoredEvidence,
  record: SupportRecord,
  retainedRecords: SupportRecord[] = [],
): Promise<string> {
  const suite = getWritableSuite(record);
  const release = findFirstReceipt(receipts, record.digest);
  if (release?.suite && release.suite.id !== suite.id) {
    throw new EvidenceError(
      `record.digest belongs to ${release.name}@${release.version}, which must be recorded with its own suite. Use --released ${release.version}.`,
    );
  }

  const cell = formatCellName(record);
  const cellRecords = [...records].filter(([, existing]) => formatCellName(existing) === cell);
  const [sameDigestFile] = cellRecords.find(([, existing]) => existing.digest === record.digest) ?? [];
  const isRetained = (existing: SupportRecord): boolean => retainedRecords.includes(existing);
  const isReleased = ({ digest }: SupportRecord): boolean => findFirstReceipt(receipts, digest) !== undefined;
  const archivedFile = evidencePaths.getArchivedRecordFile(root, cell, record.digest);
  const file = sameDigestFile ?? (release ? archivedFile : evidencePaths.getRecordFile(root, record));
  const text = serializeRecord(record, suite, file);

  // This order is crash-safe: after any step, `root` still loads and no release's record is lost.
  await storeSuite(root, suite);
  const previousRecord = records.get(file);
  if (previousRecord && sameDigestFile === undefined && (isReleased(previousRecord) || isRetained(previousRecord))) {
    const destination = evidencePaths.getArchivedRecordFile(root, cell, previousRecord.digest);
    await rename(file, destination);
    records.set(destination, previousRecord);
  }
  await writeTextFile(file, text);
  records.set(file, record);
  // Recording a release must not delete the record of newer, unreleased code.
  for (const [existingFile, existing] of release ? [] : cellRecords) {
    if (existingFile === file || isReleased(existing) || isRetained(existing)) continue;
    await rm(existingFile);
    records.delete(existingFile);
  }
  await deleteUnreferencedSuites(
    root,
    [...records.values(), ...receipts].map(({ suite }) => suite),
  );
  return file;
}

/** Saves `record`, deletes its cell's other records of unreleased code, and returns the file path. */
export function saveRecord(root: string, record: SupportRecord): Promise<string> {
  return runExclusive(root, async () => writeRecord(root, await readStoredEvidence(root), record));
}

export interface MergeResult {
  /** The run's record, with any failure that a concurrent run saved. */
  record: SupportRecord;
  /** `undefined` if `record` was not saved, because that would have undone a concurrent save. */
  file: string | undefined;
}

/**
 * Like `saveRecord`, for a run that loaded `initialRecords` when it began. Any other stored record is from a concurrent
 * run: with the same digest, its failures are merged into `record`, and with another digest it is retained.
 */
export function mergeRecord(
  root: string,
  record: SupportRecord,
  initialRecords: readonly SupportRecord[],
): Promise<MergeResult> {
  return runExclusive(root, async () => {
    const stored = await readStoredEvidence(root);
    const concurrentRecords = [...stored.records.values()].filter(
      (existing) => formatCellName(existing) === formatCellName(record) && !includesRecord(initialRecords, existing),
    );
    const conflictingRecord = concurrentRecords.find(({ digest }) => digest === record.digest);
    // A run that reused every result must not restore a record that has been replaced since.
    const isReplaced = includesRecord(initialRecords, record) && !includesRecord([...stored.records.values()], record);
    if (isReplaced && conflictingRecord === undefined) return { record, file: undefined };
    const suite = getWritableSuite(record);
    const mergedRecord = conflictingRecord ? mergeRecords(record, suite, conflictingRecord) : record;
    if (mergedRecord === undefined) return { record, file: undefined };
    return { record: mergedRecord, file: await writeRecord(root, stored, mergedRecord, concurrentRecords) };
  });
}

export function saveReceipt(root: string, receipt: Receipt): Promise<string> {
  return runExclusive(root, async () => {
    const { suite, cells, ...fields } = receipt;
    const file = evidencePaths.getReceiptFile(root, receipt);
    const stored = { format: 2, ...fields, suite: suite?.id ?? null, cells };
    validateJson(receiptSchema, stored, file, notSavedHint);
    await storeSuite(root, suite);
    await writeTextFile(file, formatJson(stored));
    return file;
  });
}

/** Marks `receipt` as withdrawn. An existing timestamp is preserved, and so is an existing reason without `reason`. */
export function withdrawReceipt(root: string, receipt: Receipt, reason?: string): Promise<string> {
  const { withdrawnAt = new Date().toISOString() } = receipt;
  return saveReceipt(root, { ...receipt, withdrawnAt, ...(reason && { withdrawalReason: reason }) });
}

export function saveCurrentSuite(root: string, suite: Suite): Promise<string> {
  return runExclusive(root, () => writeSuite(evidencePaths.getCurrentSuiteFile(root), suite));
}

/** Saves `suite` as the current suite, unless that is no longer `expectedSuite`. */
export function replaceCurrentSuite(root: string, expectedSuite: Suite | undefined, suite: Suite): Promise<void> {
  return runExclusive(root, async () => {
    if ((await loadCurrentSuite(root))?.id !== expectedSuite?.id) return;
    await writeSuite(evidencePaths.getCurrentSuiteFile(root), suite);
  });
}
