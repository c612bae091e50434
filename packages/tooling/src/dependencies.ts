import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join, relative } from "node:path";
import { clientPackageName } from "@open-pets/support";
import semver from "semver";
import { checkoutRoot, extensionDirectory } from "./checkout.ts";
import { runNpmInstall } from "./npm-install.ts";
import { packFromSource } from "./pack-source.ts";
import { isWorkspacePackage } from "./paths.ts";
import { PreconditionError } from "./program.ts";
import { packDirectory, type Tarball } from "./tarball.ts";
import { createTempDirectory } from "./temp-directory.ts";

const getExtensionDirectory = (root: string): string => join(root, relative(checkoutRoot, extensionDirectory));

/** Packs the package `name`, which is installed in `directory`. */
async function packInstalledPackage(name: string, directory: string): Promise<Tarball> {
  await using tempDirectory = await createTempDirectory("pi-smoke-pack-");
  return await packDirectory(directory, join(tempDirectory.path, "dependency.tgz")).catch((cause: Error) => {
    throw new PreconditionError(`The dependency ${name} could not be packed: ${cause.message}`, { cause });
  });
}

/** Packs the extension's dependency `name`: from source if it is a workspace package, otherwise as installed. */
async function packDependency(name: string, signal: AbortSignal, root: string): Promise<Tarball> {
  const directory = await realpath(join(getExtensionDirectory(root), "node_modules", name));
  if (isWorkspacePackage(root, directory)) return packFromSource(directory, signal, root);
  return packInstalledPackage(name, directory);
}

export function packClient(signal: AbortSignal, root = checkoutRoot): Promise<Tarball> {
  return packDependency(clientPackageName, signal, root);
}

/**
 * Packs what a git install needs besides the client. It runs the extension's source, so the root manifest also names
 * the packages that the build bundles.
 */
export async function packSourceDependencies(signal: AbortSignal, root = checkoutRoot): Promise<Tarball[]> {
  const { dependencies = {} } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const names = Object.keys(dependencies).filter(
    (name) => name !== clientPackageName && existsSync(join(getExtensionDirectory(root), "node_modules", name)),
  );
  return Promise.all(names.map((name) => packDependency(name, signal, root)));
}

function getDependencyRanges({ manifest }: Tarball): [name: string, range: string][] {
  const ranges = Object.entries({ ...manifest.dependencies, ...manifest.optionalDependencies });
  const invalidRange = ranges.find(([, range]) => semver.validRange(range) === null);
  if (invalidRange === undefined) return ranges;
  throw new PreconditionError(
    `${manifest.name} depends on ${invalidRange.join("@")}, which is not a version range. Specify a published version, and pack with \`pnpm pack\`, which rewrites workspace: and catalog:.`,
  );
}

/** Downloads `ranges` and their transitive dependencies from the user's registry. Runs no install script. */
async function downloadDependencies(ranges: [string, string][], signal: AbortSignal): Promise<Tarball[]> {
  await using tempDirectory = await createTempDirectory("pi-smoke-dependencies-");
  const cwd = tempDirectory.path;
  const specifiers = ranges.map((range) => range.join("@")).join(", ");
  const failureMessage = `npm failed to install the dependencies ${specifiers}. Check the version.`;
  await runNpmInstall(cwd, { dependencies: Object.fromEntries(ranges) }, signal, failureMessage);
  const { packages } = JSON.parse(await readFile(join(cwd, "node_modules", ".package-lock.json"), "utf8"));
  const byVersion = new Map<string, Tarball>();
  for (const path of Object.keys(packages)) {
    const tarball = await packInstalledPackage(path.replace(/^.*node_modules\//, ""), join(cwd, path));
    byVersion.set(`${tarball.manifest.name}@${tarball.manifest.version}`, tarball);
  }
  return [...byVersion.values()];
}

/** Returns the transitive dependencies of `tarball`. Downloads only the ranges that `localTarballs` do not satisfy. */
export async function resolveDependencies(
  tarball: Tarball,
  localTarballs: Tarball[],
  signal: AbortSignal,
): Promise<Tarball[]> {
  const usedTarballs = new Set<Tarball>();
  const missingRanges: [string, string][] = [];
  const requiredRanges = getDependencyRanges(tarball);
  for (const [name, range] of requiredRanges) {
    const localTarball = localTarballs.find(
      ({ manifest }) => manifest.name === name && semver.satisfies(manifest.version, range),
    );
    if (localTarball === undefined) missingRanges.push([name, range]);
    else if (!usedTarballs.has(localTarball)) {
      usedTarballs.add(localTarball);
      requiredRanges.push(...getDependencyRanges(localTarball));
    }
  }
  const downloaded = missingRanges.length > 0 ? await downloadDependencies(missingRanges, signal) : [];
  const isUsed = ({ manifest: { name, version } }: Tarball): boolean =>
    [...usedTarballs].some(({ manifest }) => manifest.name === name && manifest.version === version);
  return [...usedTarballs, ...downloaded.filter((dependency) => !isUsed(dependency))];
}
