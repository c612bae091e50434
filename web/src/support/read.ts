import { join, resolve } from "node:path";
import {
  computeBuildDigest,
  computeSupport,
  type Evidence,
  EvidenceError,
  isPublicReceipt,
  loadEvidence,
  packageName,
  type Support,
  selectDisplayedDigest,
} from "@open-pets/support";
import semver from "semver";

export interface Withdrawal {
  /** `null` if the code was withdrawn from another registry, so that npm never had the version. */
  version: string | null;
  withdrawnAt: string;
  /** The maintainer's plain text. */
  reason: string | null;
}

export interface SiteSupport extends Support {
  /**
   * The withdrawal of the displayed code, and those of the npm releases newer than `receipt`, because `pi update` does
   * not downgrade a user who has one installed.
   */
  withdrawals: Withdrawal[];
}

export function computeSiteSupport(evidence: Evidence, buildDigest: string): SiteSupport {
  const support = computeSupport(evidence, selectDisplayedDigest(evidence, buildDigest));
  const isNewerVersion = (version: string): boolean => !support.receipt || semver.gt(version, support.receipt.version);
  const withdrawals = evidence.receipts
    .toSorted((a, b) => semver.rcompare(a.version, b.version))
    .flatMap((receipt): Withdrawal[] => {
      const { name, version, withdrawnAt, withdrawalReason: reason = null } = receipt;
      if (name !== packageName || !withdrawnAt) return [];
      if (isPublicReceipt(receipt)) return isNewerVersion(version) ? [{ version, withdrawnAt, reason }] : [];
      return receipt === support.withdrawnReceipt ? [{ version: null, withdrawnAt, reason }] : [];
    });
  return { ...support, withdrawals };
}

/** Reads the evidence from `evidenceDirectory`, which defaults to `<packagesDirectory>/support`. */
export async function readSupport(packagesDirectory: string, evidenceDirectory?: string): Promise<SiteSupport> {
  const overrideDirectory = evidenceDirectory?.trim();
  const evidence = await loadEvidence(resolve(overrideDirectory || join(packagesDirectory, "support"))).catch(
    (error: unknown) => {
      if (!overrideDirectory || !(error instanceof EvidenceError)) throw error;
      throw new EvidenceError(`Invalid OPENPETS_EVIDENCE_DIR: ${error.message}`);
    },
  );
  return computeSiteSupport(evidence, await computeBuildDigest(join(packagesDirectory, "pi")));
}
