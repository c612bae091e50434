import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { type PackageFiles, packageName } from "@open-pets/support";
import { Parser } from "tar";

/** For any package. It bounds memory use, because a tarball is read whole. */
const maxSizeMb = { packed: 256, unpacked: 1024 };
/** Hundreds of times the size of the extension. */
const maxExtensionSizeMb = { packed: 20, unpacked: 50 };
const maxPathLength = 1024;
const bytesPerMb = 1024 * 1024;

/** Reads at most `maxSizeMb.packed`, regardless of the size that `file` reports. */
export async function readArchive(file: string): Promise<Buffer> {
  const maxBytes = maxSizeMb.packed * bytesPerMb;
  const bytes = Buffer.concat(await createReadStream(file, { end: maxBytes, highWaterMark: bytesPerMb }).toArray());
  if (bytes.length > maxBytes) throw new Error(`Tarball size exceeds ${maxSizeMb.packed} MB`);
  return bytes;
}

function decompressArchive(bytes: Buffer): Buffer {
  try {
    const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
    return isGzip ? gunzipSync(bytes, { maxOutputLength: maxSizeMb.unpacked * bytesPerMb }) : bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") throw error;
    throw new Error(`Unpacked size exceeds ${maxSizeMb.unpacked} MB`);
  }
}

/** Throws if the extension's tarball `bytes`, or its `files`, exceed `maxExtensionSizeMb`. */
export function verifyExtensionSize(bytes: Buffer, files: PackageFiles): void {
  const sizes = { packed: bytes.length, unpacked: files.values().reduce((sum, { length }) => sum + length, 0) };
  for (const kind of ["packed", "unpacked"] as const) {
    if (sizes[kind] <= maxExtensionSizeMb[kind] * bytesPerMb) continue;
    throw new Error(`The ${kind} size of ${packageName} exceeds ${maxExtensionSizeMb[kind]} MB`);
  }
}

/** Returns the path at which npm installs `entryPath`: npm strips the first segment, regardless of its name. */
function getInstalledPath(entryPath: string): string {
  if (entryPath.length > maxPathLength) throw new Error(`Tarball entry path exceeds ${maxPathLength} characters`);
  const path = entryPath.replace(/^[^/]+\//, "");
  // On some platform, each of these forms is an alias of another path.
  if (path === entryPath || path !== posix.normalize(path) || /^(\/|\.\.\/)|[\\:]|[. ](\/|$)/.test(path)) {
    throw new Error(`Tarball entry ${entryPath} is not a canonical path inside the package directory`);
  }
  return path;
}

/** Returns the files that npm would install from `bytes`. Throws if npm could extract a different set. */
export function parseArchive(bytes: Buffer): PackageFiles {
  const archive = decompressArchive(bytes);
  // Avoids `entries()`, which silently skips unknown entry types.
  const parser = new Parser({ strict: true });
  parser.push(archive);
  parser.end();

  const files = new Map<string, Buffer>();
  const foldedPaths = new Set<string>();
  for (let event = parser.next(); event; event = parser.next()) {
    if (event.type !== "entry" || event.entry.type === "Directory") continue;
    const { type, size } = event.entry;
    const path = getInstalledPath(event.entry.path);
    if (type !== "File") throw new Error(`Tarball entry ${path} is not a regular file: its type is ${type}`);
    // File systems on macOS and Windows are case-insensitive.
    const foldedPath = path.normalize().toLowerCase();
    if (foldedPaths.has(foldedPath)) throw new Error(`Duplicate tarball entry: ${path}`);
    foldedPaths.add(foldedPath);
    files.set(path, archive.subarray(parser.offset, parser.offset + size));
  }
  for (const foldedPath of foldedPaths) {
    for (let directory = posix.dirname(foldedPath); directory !== "."; directory = posix.dirname(directory)) {
      if (foldedPaths.has(directory)) throw new Error(`Tarball path ${directory} is both a file and a directory`);
    }
  }
  if (archive.subarray(parser.position).some(Boolean)) throw new Error("Trailing data after the last tarball entry");
  return files;
}
