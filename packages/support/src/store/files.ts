import { glob, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { formatCellName, getTarballBasename } from "../names.ts";
import type { Receipt, SupportRecord } from "../schema.ts";

/** Invalid or inconsistent evidence. The message names the file and the field. */
export class EvidenceError extends Error {}

export const recoveryHints = {
  record: "Restore it from git, or delete it and record again with `zx scripts/pi-smoke.mjs`.",
  currentSuite: "Regenerate it with `zx scripts/pi-smoke.mjs --update-suite`.",
  other: "Restore it from git.",
};

export const evidencePaths = {
  getCurrentSuiteFile: (root: string): string => join(root, "suite.json"),
  getSuiteFile: (root: string, id: string): string => join(root, "suites", `${id}.json`),
  getReceiptFile: (root: string, receipt: Pick<Receipt, "name" | "version">): string =>
    join(root, "receipts", `${getTarballBasename(receipt)}.json`),
  /** The name omits the digest, so that recording new code yields a small diff. */
  getRecordFile: (root: string, record: SupportRecord): string =>
    join(root, "records", `${formatCellName(record)}.json`),
  /** The name includes the digest, so that a release's record can coexist with a newer one. Format 1 uses it too. */
  getArchivedRecordFile: (root: string, cell: string, digest: string): string =>
    join(root, "records", `${cell}-${digest.slice(0, 12)}.json`),
};

export function createInvalidFileError(file: string, problems: string[], recoveryHint: string): EvidenceError {
  return new EvidenceError(
    [`${file} is invalid:`, ...problems.slice(0, 10).map((problem) => `  ${problem}`), recoveryHint].join("\n"),
  );
}

export function validateJson<Value>(
  schema: z.ZodType<Value>,
  data: unknown,
  file: string,
  recoveryHint: string,
): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || "(file)"}: ${message}`);
  throw createInvalidFileError(file, problems, recoveryHint);
}

export async function readJson<Value>(schema: z.ZodType<Value>, file: string, recoveryHint: string): Promise<Value> {
  // TextDecoder strips the byte order mark that some editors add.
  const text = new TextDecoder().decode(await readFile(file));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new EvidenceError(`${file} is not JSON: ${(error as Error).message}\n${recoveryHint}`);
  }
  return validateJson(schema, data, file, recoveryHint);
}

export async function listJsonFiles(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return [];
    throw error;
  });
  return names
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => join(directory, name));
}

export async function writeTextFile(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}

/** Deletes the `<file>.json.<number>` files that a killed `writeTextFile` leaves, and git ignores. Requires the lock. */
export async function deleteTempFiles(root: string): Promise<void> {
  const patterns = ["suite.json.+([0-9])", "{records,suites,receipts}/*.json.+([0-9])"];
  for await (const path of glob(patterns, { cwd: root })) await rm(join(root, path), { force: true });
}

/** Acquires the cross-process lock on `root`, because a save writes several files. Returns the release function. */
export function acquireLock(root: string): Promise<() => Promise<void>> {
  const retries = { retries: 600, minTimeout: 10, maxTimeout: 100, randomize: true };
  return lock(root, { lockfilePath: join(root, ".saving"), retries, onCompromised() {} });
}
