import semver from "semver";

/** The dist-tag of a version until it is proven. A fixed name, so that the next release replaces a leftover one. */
export const stagingDistTag = "release-staging";

/** Rejects `stagingDistTag`, and any `text` that npm would treat as a semver range, such as `v1` or `x`. */
export function isDistTag(text: string): boolean {
  return /^[a-z][a-z0-9._-]*$/.test(text) && semver.validRange(text) === null && text !== stagingDistTag;
}

/** Returns `latest` for a stable `version`, and the first identifier for a prerelease: `beta` for `1.0.0-beta.2`. */
export function getDefaultDistTag(version: string): string {
  const identifiers = semver.prerelease(version);
  if (identifiers === null) return "latest";
  const identifier = String(identifiers[0]).toLowerCase();
  return isDistTag(identifier) && identifier !== "latest" ? identifier : "next";
}
