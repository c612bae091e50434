import { cp, glob } from "node:fs/promises";
import { basename, delimiter, join, relative } from "node:path";
import { checkoutRoot } from "./checkout.ts";
import { linkNodeModules } from "./link-node-modules.ts";
import { PreconditionError } from "./program.ts";
import { runCommand } from "./run-command.ts";
import { readTarball, type Tarball } from "./tarball.ts";
import { createTempDirectory, verifyFreeSpace } from "./temp-directory.ts";

/** Files at the workspace root that a build or `pnpm pack` reads: the catalog, compiler options and the licence. */
const rootFilePatterns = ["pnpm-workspace.yaml", "tsconfig*.json", "LICENSE*"];

/**
 * Builds and packs the workspace package in `packageDirectory` as it would be published.
 * Works in a temporary copy, so that concurrent runs share no `dist`.
 */
export async function packFromSource(
  packageDirectory: string,
  signal: AbortSignal,
  workspaceRoot = checkoutRoot,
): Promise<Tarball> {
  await using copy = await createTempDirectory("pi-smoke-pack-");
  const relativePath = relative(workspaceRoot, packageDirectory);
  const cwd = join(copy.path, relativePath);
  const excludedPaths = ["node_modules", "dist", "test"].map((name) => join(packageDirectory, name));
  await cp(packageDirectory, cwd, { recursive: true, filter: (path) => !excludedPaths.includes(path) });
  for await (const file of glob(rootFilePatterns, { cwd: workspaceRoot })) {
    await cp(join(workspaceRoot, file), join(copy.path, file));
  }
  await linkNodeModules(workspaceRoot, copy.path, { isPartialCopy: true });

  const binDirectories = [packageDirectory, workspaceRoot].map((directory) => join(directory, "node_modules", ".bin"));
  // Windows names the variable `Path`. With both spellings in `env`, either could take effect.
  const inheritedEntries = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "PATH");
  const env = { ...Object.fromEntries(inheritedEntries), PATH: [...binDirectories, process.env.PATH].join(delimiter) };
  const tarballPath = join(copy.path, `${basename(packageDirectory)}.tgz`);
  for (const args of [
    ["run", "--if-present", "build"],
    ["pack", "--out", tarballPath],
  ]) {
    // Without this flag, pnpm considers the linked packages outdated and reinstalls them.
    const { ok, output } = await runCommand(["pnpm", "--config.verify-deps-before-run=false", ...args], {
      cwd,
      env,
      signal,
    });
    if (ok) continue;
    await verifyFreeSpace(copy.path);
    throw new PreconditionError(`${relativePath} could not be built and packed. Fix this:\n${output}`);
  }
  return await readTarball(tarballPath);
}
