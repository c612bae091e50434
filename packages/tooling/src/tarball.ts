import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { type PackageFiles, packageName } from "@open-pets/support";
import { create, WriteEntry } from "tar";
import { z } from "zod";
import { parseArchive, readArchive, verifyExtensionSize } from "./archive.ts";
import { PreconditionError } from "./program.ts";

const rangesSchema = z.record(z.string(), z.string()).optional();
const manifestSchema = z.looseObject({
  name: z.string(),
  version: z.string(),
  dependencies: rangesSchema,
  optionalDependencies: rangesSchema,
  peerDependencies: rangesSchema,
});

export interface Tarball {
  file: string;
  bytes: Buffer;
  integrity: string;
  files: PackageFiles;
  manifest: z.infer<typeof manifestSchema>;
}

function createTarball(file: string, bytes: Buffer, files: PackageFiles): Tarball {
  const manifestFile = files.get("package.json");
  if (manifestFile === undefined) throw new Error("Missing tarball entry: package.json");
  const { data: manifest, error } = manifestSchema.safeParse(JSON.parse(manifestFile.toString()));
  if (error) throw new Error(z.prettifyError(error));
  if (manifest.name === packageName) verifyExtensionSize(bytes, files);
  return { file, bytes, files, manifest, integrity: `sha512-${createHash("sha512").update(bytes).digest("base64")}` };
}

export async function readTarball(file: string): Promise<Tarball> {
  try {
    const bytes = await readArchive(file);
    return createTarball(file, bytes, parseArchive(bytes));
  } catch (error) {
    const cause = (error as Error).message;
    throw new PreconditionError(`${file} cannot be read as an npm tarball (${cause}). Create one with \`pnpm pack\`.`);
  }
}

/** Writes `files` as a tarball to `file`. The output is byte-reproducible. */
export async function packFiles(files: PackageFiles, file: string): Promise<Tarball> {
  const sortedFiles = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const entries = sortedFiles.map(
    ([path, content]) => new WriteEntry({ path: `package/${path}`, mode: 0o644, mtime: new Date(0) }, content),
  );
  await writeFile(file, create({ gzip: true, portable: true }, entries));
  return createTarball(file, await readFile(file), new Map(sortedFiles));
}

/** Packs `directory`, such as an installed package, into `file`. Runs no build and omits `node_modules`. */
export async function packDirectory(directory: string, file: string): Promise<Tarball> {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !path.startsWith("node_modules/"));
  // Packs from memory, because pnpm hard-links identical files and tar would store the duplicates as links.
  const files = new Map<string, Buffer>();
  for (const path of paths) files.set(path, await readFile(join(directory, path)));
  return packFiles(files, file);
}

export async function unpackFiles(files: PackageFiles, directory: string): Promise<void> {
  for (const [path, content] of files) {
    await mkdir(dirname(join(directory, path)), { recursive: true });
    await writeFile(join(directory, path), content);
  }
}

/** Returns a copy of the tarball's files with `fields` merged into its package.json. */
export function overrideManifest({ files, manifest }: Tarball, fields: object): PackageFiles {
  return new Map(files).set("package.json", Buffer.from(JSON.stringify({ ...manifest, ...fields })));
}
