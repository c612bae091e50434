import semver from "semver";
import type { Evidence, Receipt } from "./schema.ts";
import { packageName } from "./targets.ts";

export const publicRegistryUrl = "https://registry.npmjs.org/";

export function isPublicReceipt({ registry = publicRegistryUrl }: Pick<Receipt, "registry">): boolean {
  return registry === publicRegistryUrl;
}

/** Returns the receipt of the highest version, on any registry. Skips prereleases and withdrawn releases. */
export function findLatestRelease(receipts: readonly Receipt[]): Receipt | undefined {
  return receipts
    .filter(({ name, version, withdrawnAt }) => name === packageName && !semver.prerelease(version) && !withdrawnAt)
    .sort((a, b) => semver.rcompare(a.version, b.version))[0];
}

/** Returns the receipt of the version that `npm:@open-pets/pi` installs from the public npm registry. */
export function findLatestPublicRelease(receipts: readonly Receipt[]): Receipt | undefined {
  return findLatestRelease(receipts.filter(isPublicReceipt));
}

/** Returns the receipt that withdrew `digest` on any registry, unless a current public release has that digest too. */
export function findWithdrawal(receipts: readonly Receipt[], digest: string): Receipt | undefined {
  const digestReceipts = receipts.filter((receipt) => receipt.name === packageName && receipt.digest === digest);
  if (findLatestPublicRelease(digestReceipts)) return undefined;
  return digestReceipts
    .filter(({ withdrawnAt }) => withdrawnAt)
    .sort((a, b) => semver.rcompare(a.version, b.version))[0];
}

/** Returns the earliest receipt of `digest`, which determines its suite. Includes prereleases and withdrawn releases. */
export function findFirstReceipt(receipts: readonly Receipt[], digest: string): Receipt | undefined {
  return receipts
    .filter((receipt) => receipt.name === packageName && receipt.digest === digest)
    .sort((a, b) => Date.parse(a.confirmedAt) - Date.parse(b.confirmedAt))[0];
}

/** Returns the digest that the site displays: the latest public release's, or `buildDigest` if there is no release. */
export function selectDisplayedDigest({ receipts }: Pick<Evidence, "receipts">, buildDigest: string): string {
  return findLatestPublicRelease(receipts)?.digest ?? buildDigest;
}
