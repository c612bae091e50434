import { hash } from "node:crypto";
import { clientPackageName, packageName, type Receipt } from "@open-pets/support";
import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import { packClient, packSourceDependencies, resolveDependencies } from "@open-pets/tooling/dependencies";
import { findPublishedVersion } from "@open-pets/tooling/published-version";
import { type LoopbackRegistry, type PublishableTarball, startRegistry } from "@open-pets/tooling/registry";
import type { Tarball } from "@open-pets/tooling/tarball";
import semver from "semver";
import type { Candidate } from "./candidates.ts";
import { getInstallDependencies } from "./gate/input.ts";

const placeholderBytes = Buffer.from("placeholder");
const placeholderIntegrity = `sha512-${hash("sha512", placeholderBytes, "base64")}`;

/** Sorts the highest stable, non-withdrawn version last, because the last version uploaded becomes `latest`. */
function sortForUpload(receipts: readonly Receipt[]): Receipt[] {
  const canBeLatest = ({ version, withdrawnAt }: Receipt): number =>
    Number(!withdrawnAt && !semver.prerelease(version));
  return receipts.toSorted((a, b) => canBeLatest(a) - canBeLatest(b) || semver.compare(a.version, b.version));
}

function createPlaceholder(name: string, version: string, integrity = placeholderIntegrity): PublishableTarball {
  return { manifest: { name, version }, integrity, bytes: placeholderBytes };
}

/** Returns the tarballs that Pi installs with the extension, excluding those of `candidates`. */
async function packExtensionDependencies(candidates: Candidate[], signal: AbortSignal): Promise<Tarball[]> {
  const extension = candidates.find(({ name }) => name === packageName)?.tarball;
  if (extension === undefined) return [];
  const candidateTarballs = candidates.map(({ tarball }) => tarball);
  const needsInstalledClient =
    extension.manifest.dependencies?.[clientPackageName] && !candidates.some(({ name }) => name === clientPackageName);
  const localTarballs = [
    ...candidateTarballs,
    ...(needsInstalledClient ? [await packClient(signal)] : []),
    ...(await packSourceDependencies(signal)),
  ];
  const dependencies = await resolveDependencies(extension, localTarballs, signal);
  return dependencies.filter((tarball) => !candidateTarballs.includes(tarball));
}

/**
 * Returns a placeholder for each direct dependency of `candidates` that is on the user's registry, and that neither
 * they nor `tarballs` satisfy. The gate looks these up, and nothing installs them.
 */
async function createDependencyPlaceholders(
  candidates: Candidate[],
  tarballs: Tarball[],
  signal: AbortSignal,
): Promise<PublishableTarball[]> {
  const manifests = [...candidates.map(({ tarball }) => tarball), ...tarballs].map(({ manifest }) => manifest);
  const isSatisfied = (name: string, range: string): boolean =>
    manifests.some((manifest) => manifest.name === name && semver.satisfies(manifest.version, range));
  const missingRanges = candidates
    .flatMap(getInstallDependencies)
    .filter(([name, range]) => semver.validRange(range) !== null && !isSatisfied(name, range));
  const distinctRanges = new Map(missingRanges.map((entry) => [entry.join("@"), entry]));
  const lookups = [...distinctRanges.values()].map(async ([name, range]) => {
    const version = await findPublishedVersion(name, range, signal);
    return version === undefined ? [] : [createPlaceholder(name, version)];
  });
  return (await awaitAllSettled(lookups)).flat();
}

/** Starts a temporary registry that lists the dependencies of `candidates` and each version in `receipts`. */
export async function startRehearsalRegistry(
  receipts: readonly Receipt[],
  candidates: Candidate[],
  signal: AbortSignal,
): Promise<LoopbackRegistry> {
  const previousReleases = sortForUpload(receipts).map(({ name, version, integrity }) => {
    // Only a version whose integrity matches a candidate is installable.
    const matchingTarball = candidates.find(({ tarball }) => tarball.integrity === integrity)?.tarball;
    return matchingTarball ?? createPlaceholder(name, version, integrity);
  });
  const dependencies = await packExtensionDependencies(candidates, signal);
  const placeholders = await createDependencyPlaceholders(candidates, dependencies, signal);
  // npm prefers `latest`, which is the last upload, so the installable tarballs come last.
  const uploads = [...placeholders, ...previousReleases, ...dependencies];
  const getPackageId = ({ manifest }: PublishableTarball): string => `${manifest.name}@${manifest.version}`;
  const distinctUploads = uploads.filter(
    (upload, index) => index === uploads.findLastIndex((other) => getPackageId(other) === getPackageId(upload)),
  );
  return await startRegistry(distinctUploads);
}
