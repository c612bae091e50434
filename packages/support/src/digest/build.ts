import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import packlist from "npm-packlist";
import { clientPackageName } from "../targets.ts";
import { computeDigest, type PackageFiles, parseManifest } from "./digest.ts";

/** Reads the files that `npm pack` would include from the built package in `packageDirectory`. */
export async function readBuildFiles(packageDirectory: string): Promise<PackageFiles> {
  const path = await realpath(packageDirectory);
  const manifest = JSON.parse(await readFile(join(path, "package.json"), "utf8"));
  if (manifest.main && !existsSync(join(path, manifest.main))) {
    throw new Error(`${join(path, manifest.main)} is missing. Build it first: pnpm --filter ${manifest.name}... build`);
  }
  const relativePaths = await packlist({ path, package: manifest, isProjectRoot: true, edgesOut: new Map() } as never);
  const files = new Map<string, Buffer>();
  for (const relativePath of relativePaths) files.set(relativePath, await readFile(join(path, relativePath)));
  return files;
}

/** Computes the digest of the built package in `packageDirectory` without packing it. It equals the tarball's digest. */
export async function computeBuildDigest(packageDirectory: string): Promise<string> {
  const files = await readBuildFiles(packageDirectory);
  const needsClient = parseManifest(files).dependencies?.[clientPackageName] !== undefined;
  return computeDigest(
    files,
    needsClient ? await readBuildFiles(join(packageDirectory, "node_modules", clientPackageName)) : undefined,
  );
}
