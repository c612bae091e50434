// This module is bundled for the browser, so it has no imports.

export type LookupResult =
  | { kind: "empty" }
  | { kind: "invalid" }
  | { kind: "recorded" | "too-old"; version: string }
  | { kind: "untested"; version: string; adjacentVersions: string[] };

const compareNumerically = new Intl.Collator("en", { numeric: true }).compare;

/** Orders as semver does: a prerelease precedes its release. */
function compareVersions(a: string, b: string): number {
  const getRelease = (version: string): string => version.replace(/-.*/, "");
  return (
    compareNumerically(getRelease(a), getRelease(b)) ||
    Number(b.includes("-")) - Number(a.includes("-")) ||
    compareNumerically(a, b)
  );
}

/**
 * `query` may be the full output of `pi --version`. A series, such as "1.9" or "1.9.x", selects its newest recorded
 * version. `recordedVersions` may be in any order.
 */
export function lookUpVersion(query: string, recordedVersions: string[], oldestPiVersion: string): LookupResult {
  const [version, patch] = /\d+\.\d+(\.\d+(?:-[\w.-]*\w)?)?/.exec(query.toLowerCase()) ?? [];
  if (version === undefined) return { kind: query.trim() ? "invalid" : "empty" };
  const ascendingVersions = recordedVersions.toSorted(compareVersions);
  const recordedVersion = ascendingVersions.findLast((candidate) =>
    patch ? candidate === version : candidate.startsWith(`${version}.`),
  );
  if (recordedVersion) return { kind: "recorded", version: recordedVersion };

  const fullVersion = patch ? version : `${version}.0`;
  if (compareVersions(fullVersion, oldestPiVersion) < 0) return { kind: "too-old", version };
  const adjacentVersions = [
    ascendingVersions.findLast((candidate) => compareVersions(candidate, fullVersion) < 0),
    ascendingVersions.find((candidate) => compareVersions(candidate, fullVersion) > 0),
  ].filter((candidate) => candidate !== undefined);
  return { kind: "untested", version, adjacentVersions };
}
