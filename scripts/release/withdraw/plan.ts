import type { Receipt } from "@open-pets/support";
import semver from "semver";
import { getDefaultDistTag } from "../dist-tag.ts";
import type { PackageMetadata } from "../npm-client.ts";
import type { PackageVersion } from "../options.ts";

/** One write to the registry. A dist-tag whose `targetVersion` is undefined is removed. */
export type RegistryChange =
  { kind: "dist-tag"; distTag: string; targetVersion: string | undefined } | { kind: "deprecate"; message: string };

/** A version to withdraw, and the reason that users are given. */
export interface Withdrawal extends PackageVersion {
  reason: string | undefined;
}

/** Returns the newest earlier version whose default dist-tag is `distTag`. It needs a receipt, as proof that it works. */
function findRollbackVersion(
  { name, version }: PackageVersion,
  distTag: string,
  metadata: PackageMetadata,
  receipts: readonly Receipt[],
): string | undefined {
  return receipts
    .filter((receipt) => receipt.name === name && !receipt.withdrawnAt)
    .map((receipt) => receipt.version)
    .filter((otherVersion) => semver.lt(otherVersion, version) && getDefaultDistTag(otherVersion) === distTag)
    .filter((otherVersion) => metadata.versions.has(otherVersion))
    .filter((otherVersion) => metadata.versions.get(otherVersion)?.deprecationMessage === undefined)
    .sort(semver.rcompare)[0];
}

/**
 * Returns the changes that `metadata` does not yet reflect, so that a rerun is idempotent.
 * Dist-tag changes come first, because they stop new installs.
 */
export function getPendingChanges(
  release: Withdrawal,
  metadata: PackageMetadata,
  receipts: readonly Receipt[],
): RegistryChange[] {
  const distTagChanges = [...metadata.distTags]
    .filter(([, version]) => version === release.version)
    .map(([distTag]) => ({
      kind: "dist-tag" as const,
      distTag,
      targetVersion: findRollbackVersion(release, distTag, metadata, receipts),
    }))
    // `latest` cannot be removed.
    .filter(({ distTag, targetVersion }) => targetVersion !== undefined || distTag !== "latest");
  const { reason } = release;
  const message = reason
    ? `This version was withdrawn: ${reason}`
    : "This version was withdrawn. Please install another.";
  const currentMessage = metadata.versions.get(release.version)?.deprecationMessage;
  const isDeprecated = reason ? currentMessage === message : currentMessage !== undefined;
  return isDeprecated ? distTagChanges : [...distTagChanges, { kind: "deprecate", message }];
}

export function describeChange(change: RegistryChange): string {
  if (change.kind === "deprecate") return "deprecate it";
  const { distTag, targetVersion } = change;
  return targetVersion ? `move ${distTag} back to ${targetVersion}` : `remove the dist-tag ${distTag}`;
}
