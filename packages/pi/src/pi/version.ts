import { findPackage } from "../system/find-package.ts";

/** Returns `value` if it is safe to print as a version. */
export const parseVersion = (value: unknown): string | undefined =>
  typeof value === "string" && /^[\w.+-]{1,40}$/.test(value) ? value : undefined;

/** Returns the version of the package `name` that contains `file` or is resolvable from it. */
export async function getPackageVersion(name: string, file: string): Promise<string | undefined> {
  return parseVersion((await findPackage(name, file))?.manifest.version);
}

/**
 * Reads the manifest of the host package `packageName`, because importing the version from Pi fails on some versions and is slow on the others.
 * A standalone binary has its manifest next to `process.execPath`.
 */
export async function getPiVersion(packageName: string): Promise<string | undefined> {
  const scriptVersion = process.argv[1] ? await getPackageVersion(packageName, process.argv[1]) : undefined;
  return scriptVersion ?? getPackageVersion(packageName, process.execPath);
}

export function isVersionAtLeast(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, "en", { numeric: true }) >= 0;
}
