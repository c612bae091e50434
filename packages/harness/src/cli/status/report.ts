import {
  checkRecords,
  computeSupport,
  getCell,
  isTargetPi,
  type OsName,
  oldestPiVersion,
  type RecordsCheck,
  type Status,
  type Support,
  selectDisplayedDigest,
  targets,
} from "@open-pets/support";
import { formatTruncatedList } from "@open-pets/tooling/format-list";
import semver from "semver";
import type { StatusInput } from "./input.ts";
import { type NextStep, planNextSteps } from "./next-steps.ts";

/** The target Pi versions on one OS, newest first, by result. `missing` have no complete record of the digest. */
export type SystemRecords = { os: OsName } & Record<"passed" | "failed" | "missing", string[]>;

/** The output of `--status --json`. The field names are public. */
export interface StatusReport {
  /** `newest` is `null`, and `registryError` is set, if the registry did not answer. */
  pi: { oldest: string; pinned: string; newest: string | null; registryError: string | null };
  build: { digest: string; records: SystemRecords[] };
  /** `release` is the version that the site describes, or `null` if it describes the build. */
  site: { status: Status; release: string | null; digest: string; records: SystemRecords[] };
  /** The release gate's `records` check. */
  gate: { passed: boolean; problems: RecordsCheck["problems"] };
  uncommitted: string[];
  next: NextStep[];
}

/** Without the registry, falls back to the versions that the checkout names. */
function listTargetVersions({ releases, evidence, pinnedVersion }: StatusInput): string[] {
  const versions = "versions" in releases ? releases.versions : evidence.records.map(({ piVersion }) => piVersion);
  return semver.rsort(
    [...new Set([...versions, oldestPiVersion, pinnedVersion])].filter((version) => isTargetPi(version)),
  );
}

function groupVersionsByResult(support: Support, versions: string[]): SystemRecords[] {
  return targets.systems.map((os) => {
    const groups = Object.groupBy(versions, (version) => getCell(support, version, os).result);
    return { os, passed: groups.passed ?? [], failed: groups.failed ?? [], missing: groups.untested ?? [] };
  });
}

export function createStatusReport(input: StatusInput): StatusReport {
  const { evidence, digest, pinnedVersion, releases, changedPaths } = input;
  const versions = listTargetVersions(input);
  const { support, problems } = checkRecords({ ...input, formatList: formatTruncatedList });
  const siteSupport = computeSupport(evidence, selectDisplayedDigest(evidence, digest));
  return {
    pi: {
      oldest: oldestPiVersion,
      pinned: pinnedVersion,
      newest: "latest" in releases ? releases.latest : null,
      registryError: "error" in releases ? releases.error : null,
    },
    build: { digest, records: groupVersionsByResult(support, versions) },
    site: {
      status: siteSupport.status,
      release: siteSupport.receipt?.version ?? null,
      digest: siteSupport.digest,
      records: groupVersionsByResult(siteSupport, versions),
    },
    gate: { passed: problems.length === 0, problems },
    uncommitted: changedPaths,
    next: planNextSteps(input, siteSupport, versions),
  };
}
