import { mkdtemp, realpath, rm, statfs } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { isInsideDirectory } from "./paths.ts";
import { PreconditionError } from "./program.ts";

export interface TempDirectory extends AsyncDisposable {
  path: string;
}

/** Pi names a session directory after the project's absolute path, and a file name is limited to 255 bytes. */
const maxRootBytes = 150;
/** A few concurrent Pi processes and their installs can use this much space. */
const minFreeMb = 64;

/**
 * Returns `os.tmpdir()`, or a system-wide directory if that is inside the user's home, as on Windows: Pi reads skills
 * and instructions from every ancestor of its project directory.
 */
async function getTempRoot(): Promise<string> {
  const resolveRealPath = (path: string): Promise<string> => realpath(path).catch(() => path);
  const [home, root] = await Promise.all([resolveRealPath(homedir()), resolveRealPath(tmpdir())]);
  if (Buffer.byteLength(root) > maxRootBytes) {
    throw new PreconditionError(
      `The temporary directory path exceeds ${maxRootBytes} bytes. Set TMPDIR to a shorter path.`,
    );
  }
  const systemTempRoot = process.platform === "win32" ? (process.env.ProgramData ?? "C:\\ProgramData") : "/tmp";
  return isInsideDirectory(home, root) && !isInsideDirectory(home, systemTempRoot) ? systemTempRoot : root;
}

const causesByCode = new Map([
  ["EROFS", "is read-only"],
  ["EACCES", "is not writable by the current user"],
  ["EPERM", "is not writable by the current user"],
  ["ENOENT", "does not exist"],
  ["ENOTDIR", "is not a directory"],
]);

export async function createTempDirectory(prefix: string, parent?: string): Promise<TempDirectory> {
  const root = parent ?? (await getTempRoot());
  const createdPath = await mkdtemp(join(root, prefix)).catch((error: NodeJS.ErrnoException) => {
    const cause = causesByCode.get(error.code ?? "");
    if (cause === undefined) throw error;
    const fix = parent === undefined ? "Set TMPDIR to a writable directory." : "Make it writable.";
    throw new PreconditionError(`The temporary directory ${root} ${cause}. ${fix}`);
  });
  const path = await realpath(createdPath);
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** Throws if `directory` is low on space or inodes. Child processes seldom report that as the cause of a failure. */
export async function verifyFreeSpace(directory: string): Promise<void> {
  const { bavail, bsize, files, ffree } = await statfs(directory);
  // A file system that allocates inodes dynamically reports `files` as 0.
  if (bavail * bsize >= minFreeMb * 1024 * 1024 && (files === 0 || ffree >= 1000)) return;
  throw new PreconditionError(
    `The temporary directory is full, or has less than ${minFreeMb} MB left. Free some space, or set TMPDIR to a directory with free space.`,
  );
}
