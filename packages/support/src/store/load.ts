import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { z } from "zod";
import { receiptSchema } from "../formats/receipt.ts";
import { fromRecord1, record1Schema } from "../formats/record-1.ts";
import { findInconsistencies, fromRecord2, record2Schema } from "../formats/record-2.ts";
import { suiteSchema } from "../formats/suite.ts";
import { formatCellName } from "../names.ts";
import type { Evidence, Receipt, Suite, SupportRecord } from "../schema.ts";
import { findLostRecords } from "../status.ts";
import {
  acquireLock,
  createInvalidFileError,
  EvidenceError,
  evidencePaths,
  listJsonFiles,
  readJson,
  recoveryHints,
} from "./files.ts";

const recordSchema = z.discriminatedUnion("format", [record1Schema, record2Schema]);

type SuiteLoader = (id: string, referencingFile: string) => Promise<Suite>;

function createSuiteLoader(root: string): SuiteLoader {
  const cache = new Map<string, Suite>();
  return async (id, referencingFile) => {
    const file = evidencePaths.getSuiteFile(root, id);
    if (!existsSync(file)) {
      throw createInvalidFileError(referencingFile, [`suite: ${file} does not exist`], "Restore that file from git.");
    }
    const suite = cache.get(id) ?? (await readJson(suiteSchema, file, recoveryHints.other));
    verifyFileName(file, [evidencePaths.getSuiteFile(root, suite.id)]);
    cache.set(id, suite);
    return suite;
  };
}

/** Rejects a misnamed file, because a later save would not replace it. */
function verifyFileName(file: string, allowedFiles: [string, ...string[]]): void {
  if (allowedFiles.includes(file)) return;
  throw new EvidenceError(
    `File name mismatch for ${file}: expected ${basename(allowedFiles[0])}. Rename or delete it.`,
  );
}

async function readRecord(file: string, loadSuite: SuiteLoader): Promise<SupportRecord> {
  const stored = await readJson(recordSchema, file, recoveryHints.record);
  if (stored.format === 1) return fromRecord1(stored);
  const suite = await loadSuite(stored.suite, file);
  const inconsistencies = [...findInconsistencies(stored, suite)];
  if (inconsistencies.length > 0) throw createInvalidFileError(file, inconsistencies, recoveryHints.record);
  return fromRecord2(stored, suite);
}

export interface StoredEvidence {
  /** Keyed by file path. */
  records: Map<string, SupportRecord>;
  receipts: Receipt[];
}

export async function readStoredEvidence(root: string): Promise<StoredEvidence> {
  const loadSuite = createSuiteLoader(root);
  const stored: StoredEvidence = { records: new Map(), receipts: [] };
  for (const file of await listJsonFiles(join(root, "records"))) {
    const record = await readRecord(file, loadSuite);
    const recordFile = evidencePaths.getRecordFile(root, record);
    const archivedFile = evidencePaths.getArchivedRecordFile(root, formatCellName(record), record.digest);
    verifyFileName(file, record.format === 1 ? [archivedFile] : [recordFile, archivedFile]);
    if (stored.records.get(file === recordFile ? archivedFile : recordFile)?.digest === record.digest) {
      throw new EvidenceError(
        `${recordFile} and ${basename(archivedFile)} have the same digest. Delete the older one.`,
      );
    }
    stored.records.set(file, record);
  }
  for (const file of await listJsonFiles(join(root, "receipts"))) {
    const receipt = await readJson(receiptSchema, file, recoveryHints.other);
    verifyFileName(file, [evidencePaths.getReceiptFile(root, receipt)]);
    stored.receipts.push({ ...receipt, suite: receipt.suite === null ? null : await loadSuite(receipt.suite, file) });
  }
  return stored;
}

export async function loadCurrentSuite(root: string): Promise<Suite | undefined> {
  const file = evidencePaths.getCurrentSuiteFile(root);
  return existsSync(file) ? readJson(suiteSchema, file, recoveryHints.currentSuite) : undefined;
}

async function readEvidence(root: string): Promise<Evidence> {
  const { records, receipts } = await readStoredEvidence(root);
  const evidence = { suite: await loadCurrentSuite(root), records: [...records.values()], receipts };
  const [firstLost, ...otherLost] = findLostRecords(evidence);
  if (firstLost === undefined) return evidence;
  const { name, version, digest } = firstLost.receipt;
  // A record with the same digest and another suite must be overwritten, because duplicates are an error too.
  const [file = evidencePaths.getArchivedRecordFile(root, firstLost.cell, digest)] =
    [...records].find(([, record]) => record.digest === digest && formatCellName(record) === firstLost.cell) ?? [];
  const countSuffix = otherLost.length > 0 ? `, and ${otherLost.length} more` : "";
  throw new EvidenceError(
    `${name}@${version} has lost its record of ${firstLost.cell}${countSuffix}. ` +
      "This happens when a branch that lacks the receipt records other code or other scenarios.\n" +
      `Copy records/${firstLost.cell}.json from the git tag ${name}@${version} to ${file}, and its suite to suites/ if that is missing too.`,
  );
}

/** Rejects a wrong `root`, which would otherwise load as empty evidence. */
async function verifyEvidenceRoot(root: string): Promise<void> {
  const names = await readdir(root).catch(() => undefined);
  const expectedNames = ["records", "receipts", "suite.json", ".saving"];
  if (names && (names.length === 0 || expectedNames.some((name) => names.includes(name)))) return;
  const cause = names ? "contains no evidence" : "does not exist or is not a directory";
  throw new EvidenceError(`${root} ${cause}. Expected the directory that contains records/, receipts/ and suite.json.`);
}

/** Loads and validates all evidence under `root`, which is `packages/support` in a checkout. */
export async function loadEvidence(root: string): Promise<Evidence> {
  await verifyEvidenceRoot(root);
  try {
    return await readEvidence(root);
  } catch (error) {
    // A concurrent save may be in progress. Only the retry takes the lock, so a read-only `root` still loads.
    const releaseLock = await acquireLock(root).catch(() => Promise.reject(error));
    return await readEvidence(root).finally(releaseLock);
  }
}
