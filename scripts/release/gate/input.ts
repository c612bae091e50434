import {
  type Evidence,
  isPublicReceipt,
  publicRegistryUrl,
  type Receipt,
  type RepositoryIdentity,
  type Suite,
} from "@open-pets/support";
import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import semver from "semver";
import type { Candidate } from "../candidates.ts";
import { stagingDistTag } from "../dist-tag.ts";
import type { LookupResult, NpmClient, PackageMetadata } from "../npm-client.ts";
import type { NpmConfig } from "../npm-config.ts";
import type { Problem } from "../results.ts";

/** Everything that the gate checks. It is collected in advance, so that the checks do no I/O. */
export interface GateInput {
  isRehearsal: boolean;
  /** Whether `--confirm` was passed, so that the candidate comes from the registry and nothing is written to it. */
  isConfirmation: boolean;
  commit: string;
  /** From `findBranchProblems`. Empty in a rehearsal. */
  branchProblems: Problem[];
  changedPaths: string[];
  /** Maps each tag name to its commit. */
  gitTags: ReadonlyMap<string, string>;
  repositoryIdentity: RepositoryIdentity;
  pendingChangesets: string[];
  /** The committed suite and records, and the receipts. */
  evidence: Evidence;
  /** Computed from the harness's scenarios, unlike the stored `evidence.suite`. */
  currentSuite: Suite;
  /** In publish order. */
  candidates: Candidate[];
  /** Whether `--tag` was passed. */
  hasExplicitDistTag: boolean;
  registry: string;
  /** The registry that new receipts name. */
  receiptRegistry: string;
  npmConfig: NpmConfig;
  /** By package name, for each candidate and each dependency. */
  lookups: ReadonlyMap<string, LookupResult>;
}

/** Returns the dependencies that npm installs with a package: all except dev dependencies and optional peers. */
export function getInstallDependencies({ tarball: { manifest } }: Candidate): [name: string, range: string][] {
  const peerMeta = manifest.peerDependenciesMeta as Record<string, { optional?: boolean }> | undefined;
  const requiredPeers = Object.entries(manifest.peerDependencies ?? {}).filter(([name]) => !peerMeta?.[name]?.optional);
  return [...Object.entries({ ...manifest.dependencies, ...manifest.optionalDependencies }), ...requiredPeers];
}

/** Looks up `candidates` and their dependencies, with one call for each package name. */
export async function lookUpPackages(npm: NpmClient, candidates: Candidate[]): Promise<Map<string, LookupResult>> {
  const specs = candidates
    .flatMap((candidate): [string, string][] => [
      [candidate.name, candidate.version],
      ...getInstallDependencies(candidate),
    ])
    .filter(([, range]) => semver.validRange(range) !== null);
  const pendingLookups = [...Map.groupBy(specs, ([name]) => name)].map(async ([name, entries]) => {
    const ranges = entries.map(([, range]) => range);
    return [name, await npm.lookUpPackage(name, ranges)] as const;
  });
  return new Map(await awaitAllSettled(pendingLookups));
}

/** Returns the registry's metadata for `name`, or `undefined` if the lookup failed. */
export function getMetadata(input: GateInput, name: string): PackageMetadata | undefined {
  const lookup = input.lookups.get(name);
  return lookup && "versions" in lookup ? lookup : undefined;
}

export function findReceipt({ evidence }: GateInput, { name, version }: Candidate): Receipt | undefined {
  return evidence.receipts.find((receipt) => receipt.name === name && receipt.version === version);
}

/** Whether `candidate` has a receipt of the registry that this run uses. */
function isConfirmedOnRegistry(input: GateInput, candidate: Candidate): boolean {
  const receipt = findReceipt(input, candidate);
  return receipt !== undefined && (receipt.registry ?? publicRegistryUrl) === input.receiptRegistry;
}

/**
 * Whether an earlier run completed the choice of dist-tag for `candidate`. A receipt alone does not show that:
 * `--confirm` writes one for a staged version, and a receipt without `registry` may be a mirror's.
 */
function hasFinalDistTag(input: GateInput, candidate: Candidate): boolean {
  const metadata = getMetadata(input, candidate.name);
  if (!metadata?.versions.has(candidate.version) || !isConfirmedOnRegistry(input, candidate)) return false;
  const distTags = [...metadata.distTags].flatMap(([name, version]) => (version === candidate.version ? name : []));
  return distTags.length !== 1 || distTags[0] !== stagingDistTag;
}

/** Whether the dist-tag of `candidate` is missing from `metadata`, or points to a lower version. */
export function isDistTagBehind({ distTag, version }: Candidate, metadata: PackageMetadata): boolean {
  const taggedVersion = semver.valid(metadata.distTags.get(distTag));
  return taggedVersion === null || semver.lt(taggedVersion, version);
}

/** Whether the dist-tag in `metadata` must still move to `candidate`. It moves back only with an explicit `--tag`. */
export function needsPromotion(input: GateInput, candidate: Candidate, metadata: PackageMetadata): boolean {
  if (metadata.distTags.get(candidate.distTag) === candidate.version || hasFinalDistTag(input, candidate)) return false;
  return input.hasExplicitDistTag || isDistTagBehind(candidate, metadata);
}

/** Returns the steps that earlier runs completed for `candidate`. `verifyVersion` checks that the content matches. */
export function getCompletedSteps(
  input: GateInput,
  candidate: Candidate,
): Record<"upload" | "promotion" | "receipt" | "tag" | "cleanup", boolean> {
  const metadata = getMetadata(input, candidate.name);
  const receipt = findReceipt(input, candidate);
  return {
    upload: metadata?.versions.has(candidate.version) ?? false,
    promotion: input.isConfirmation || (metadata !== undefined && !needsPromotion(input, candidate, metadata)),
    // A version has one receipt, and the public registry's is never replaced.
    receipt: isConfirmedOnRegistry(input, candidate) || (receipt !== undefined && isPublicReceipt(receipt)),
    tag: input.gitTags.has(candidate.id),
    cleanup: input.isConfirmation || metadata?.distTags.get(stagingDistTag) !== candidate.version,
  };
}

export function isReleased(input: GateInput, candidate: Candidate): boolean {
  return Object.values(getCompletedSteps(input, candidate)).every(Boolean);
}
