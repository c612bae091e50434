// An inter-process lock for replacing a file.
//
// A writer creates a uniquely named file in `<path>.lock/`, and holds the lock if it then finds no other. Each lists
// after its own create, so two cannot both hold it. A stale file is deleted by name, so a takeover cannot delete a
// newer lock. The writer commits by renaming that same file to `path`, which fails if its lock was taken over.
// proper-lockfile has neither property.
import { randomUUID } from "node:crypto";
import { chmod, lstat, mkdir, readdir, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createFileError, getErrorCode } from "./files.ts";

/** Replaces the locked file atomically, and releases the lock. */
export type Commit = (text: string, mode: number) => Promise<void>;

/** A write takes milliseconds, so an older lock belongs to a killed or suspended process. */
const staleLockMs = 5000;
const lockTimeoutMs = 30_000;
const minAttemptCount = 100;
const maxPollDelayMs = 50;
/** Windows refuses a rename while a virus scanner or an indexer has either file open. */
const sharingViolationCodes = ["EPERM", "EACCES", "EBUSY"];
const retryDelaysMs = [10, 20, 40, 80, 160, 320, 640, 1280];

async function retrySharingViolation<Result>(operation: () => Promise<Result>): Promise<Result> {
  for (const delayMs of process.platform === "win32" ? retryDelaysMs : []) {
    try {
      return await operation();
    } catch (error) {
      if (!sharingViolationCodes.includes(getErrorCode(error) ?? "")) throw error;
      await setTimeout(delayMs);
    }
  }
  return operation();
}

const removePath = (path: string): Promise<void> =>
  retrySharingViolation(() => rm(path, { recursive: true, force: true }));

/** Returns whether `ownerFile` now holds the lock. Otherwise deletes the stale files of other writers. */
async function tryAcquire(lockDirectory: string, ownerFile: string): Promise<boolean> {
  const listOtherFiles = async (): Promise<string[]> =>
    (await readdir(lockDirectory)).map((name) => join(lockDirectory, name)).filter((file) => file !== ownerFile);

  await mkdir(lockDirectory).catch((error) => (getErrorCode(error) === "EEXIST" ? undefined : Promise.reject(error)));
  const otherFiles = await listOtherFiles();
  for (const file of otherFiles)
    if (Math.abs(Date.now() - (await lstat(file)).mtimeMs) > staleLockMs) await removePath(file);
  if (otherFiles.length > 0) return false;
  await writeFile(ownerFile, "", { mode: 0o600 });
  return (await listOtherFiles()).length === 0;
}

/**
 * Runs `operation` while no other process can commit to `path`, and again if the lock was taken over before its commit.
 * Rejects with `ETIMEDOUT` after `lockTimeoutMs`.
 */
export async function withFileLock<Result>(
  path: string,
  operation: (commit: Commit) => Promise<Result>,
): Promise<Result> {
  const lockDirectory = `${path}.lock`;
  const deadline = performance.now() + lockTimeoutMs;
  let attemptCount = 0;
  // A process that was suspended past the deadline still gets further attempts.
  while (attemptCount++ < minAttemptCount || performance.now() < deadline) {
    const ownerFile = join(lockDirectory, `${randomUUID()}.tmp`);
    const commit: Commit = async (text, mode) => {
      // "r+" does not create the file again after a takeover.
      await retrySharingViolation(() => writeFile(ownerFile, text, { flag: "r+", flush: true }));
      // Some file systems do not support `chmod`.
      await chmod(ownerFile, mode).catch(() => {});
      await retrySharingViolation(() => rename(ownerFile, path));
    };
    try {
      if (await retrySharingViolation(() => tryAcquire(lockDirectory, ownerFile))) return await operation(commit);
    } catch (error) {
      // Another writer has removed `lockDirectory`, its own file or `ownerFile`.
      if (getErrorCode(error) !== "ENOENT") throw error;
    } finally {
      await removePath(ownerFile).catch(() => {});
      // Fails unless it is empty.
      await rmdir(lockDirectory).catch(() => {});
    }
    await setTimeout(Math.random() * maxPollDelayMs);
  }
  throw createFileError("ETIMEDOUT");
}
