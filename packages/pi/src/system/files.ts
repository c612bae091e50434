import { constants, type FileHandle, open, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** A file operation that takes longer is not waited for. */
export const diskTimeoutMs = 1000;

export const getErrorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
export const isNotFoundError = (error: unknown): boolean =>
  getErrorCode(error) === "ENOENT" || getErrorCode(error) === "ENOTDIR";
export const createFileError = (code: string): Error => Object.assign(new Error(code), { code });

/** Like `realpath`, but keeps the trailing segments of the absolute `path` that do not exist. */
export async function resolveExistingPrefix(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await resolveExistingPrefix(parent), basename(path)),
  );
}

/** Opens `path` for `callback`. Rejects a FIFO or a device with `EFTYPE`, because blocking on one would prevent exit. */
export async function withRegularFile<Result>(
  path: string,
  flags: number,
  callback: (file: FileHandle, size: number) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags | (constants.O_NONBLOCK ?? 0), 0o600);
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw createFileError("EFTYPE");
    return await callback(file, stats.size);
  } finally {
    await file.close();
  }
}

/** Decodes UTF-8, or UTF-16 with a byte-order mark (written by Windows PowerShell). Rejects with `EFBIG` above `maxBytes`. */
export function readTextFile(path: string, maxBytes: number): Promise<string> {
  return withRegularFile(path, constants.O_RDONLY, async (file, size) => {
    if (size > maxBytes) throw createFileError("EFBIG");
    const bytes = await file.readFile();
    if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  });
}

/** Writes a temporary file and renames it to `path`, so that no reader sees partial content. */
export async function writeFileAtomically(path: string, text: string, options: { mode: number }): Promise<void> {
  const tempPath = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(tempPath, text, options);
    await rename(tempPath, path);
  } catch (error) {
    await rm(tempPath, { force: true }).catch(() => {});
    throw error;
  }
}
