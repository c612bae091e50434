import semver from "semver";
import { getScopeRegistryKey, normalizeRegistryUrl } from "../npm-config.ts";
import { createLookupProblem, formatToolCommand, newVersionFix } from "../problems.ts";
import type { Problem } from "../results.ts";
import { findReceipt, type GateInput, getInstallDependencies, getMetadata } from "./input.ts";

function findLookupProblem({ lookups, registry }: GateInput, name: string): Problem | undefined {
  const lookup = lookups.get(name);
  return lookup && "failure" in lookup ? createLookupProblem(name, lookup.failure, registry) : undefined;
}

/** Each dependency range must be satisfied by a published version, or by a candidate earlier in the publish order. */
export function* verifyDependencies(input: GateInput): Generator<Problem> {
  for (const [index, candidate] of input.candidates.entries()) {
    for (const [name, range] of getInstallDependencies(candidate)) {
      const precedingCandidates = input.candidates.slice(0, index).filter((other) => other.name === name);
      const publishedVersions = getMetadata(input, name)?.versions.keys() ?? [];
      const availableVersions = [...precedingCandidates.map(({ version }) => version), ...publishedVersions];
      if (semver.maxSatisfying(availableVersions, range) !== null) continue;
      yield findLookupProblem(input, name) ?? {
        message: `${candidate.name} needs ${name}@${range}, which is neither earlier in the publish order nor on the registry.`,
        fix: `publish it first, or ${formatToolCommand(`pnpm --filter ${candidate.name} add ${name}@<a published version>`)}`,
      };
    }
  }
}

/** Each version must be unused, or used by an earlier run for the same tarball. */
export function* verifyVersion(input: GateInput): Generator<Problem> {
  for (const candidate of input.candidates) {
    const { name, version, id, tarball } = candidate;
    const lookupProblem = findLookupProblem(input, name);
    if (lookupProblem) yield lookupProblem;
    const versions = getMetadata(input, name)?.versions;
    const receipt = findReceipt(input, candidate);
    const taggedCommit = input.gitTags.get(id);
    if (receipt?.withdrawnAt || versions?.get(version)?.deprecationMessage) {
      yield { message: `${id} is ${receipt?.withdrawnAt ? "withdrawn" : "deprecated"}.`, fix: newVersionFix };
    } else if (versions?.has(version) && versions.get(version)?.integrity !== tarball.integrity) {
      yield { message: `${id} is already published, with different content.`, fix: newVersionFix };
    } else if (receipt && receipt.integrity !== tarball.integrity) {
      yield { message: `${id} already has a receipt, for different content.`, fix: newVersionFix };
    } else if (!receipt && versions && !versions.has(version) && taggedCommit && taggedCommit !== input.commit) {
      yield {
        message: `${id} is not published, but its git tag points to another commit.`,
        fix: `\`git tag --delete ${id}\``,
      };
    }
  }
}

/** `latest` must never point to a prerelease, and moves to a lower version only with an explicit `--tag`. */
export function* verifyDistTag(input: GateInput): Generator<Problem> {
  for (const { name, version, id, distTag } of input.candidates) {
    const isPrerelease = semver.prerelease(version) !== null;
    if (isPrerelease && distTag === "latest") {
      yield { message: `${id} is a prerelease, and cannot be tagged latest.`, fix: "run this again with `--tag next`" };
    }
    const metadata = getMetadata(input, name);
    if (!metadata || metadata.versions.has(version)) continue;
    const latestVersion = semver.valid(metadata.distTags.get("latest"));
    if (isPrerelease && semver.maxSatisfying([...metadata.versions.keys()], "*") === null) {
      yield {
        message: `${name} has no stable release, so the registry would tag ${version} as latest regardless of its dist-tag.`,
        fix: `release a stable version first: ${formatToolCommand("changeset pre exit")}`,
      };
    } else if (
      distTag === "latest" &&
      !input.hasExplicitDistTag &&
      latestVersion &&
      semver.gt(latestVersion, version)
    ) {
      yield {
        message: `${id} would move latest back from ${latestVersion}.`,
        fix: "run this again with `--tag <another>`, or with `--tag latest` if that is intended",
      };
    }
  }
}

/** Neither npm's configuration nor a `publishConfig` may name a registry other than `registry`. */
export function* verifyRegistry({ candidates, registry, npmConfig }: GateInput): Generator<Problem> {
  const isOtherRegistry = (value: unknown): boolean => Boolean(value) && normalizeRegistryUrl(value) !== registry;
  // A URL that does not normalize may contain a credential, so it is not printed.
  const formatRegistry = (value: unknown): string => normalizeRegistryUrl(value) ?? "another URL";

  for (const { name, tarball } of candidates) {
    const packageScopeKey = getScopeRegistryKey(name);
    const defaultScopeKey = npmConfig.scope ? `${npmConfig.scope}:registry` : undefined;
    // npm's precedence: the package's scope, then the default scope, then `registry`.
    const configKey = [packageScopeKey, defaultScopeKey].find((key) => key && npmConfig[key]);
    if (configKey && isOtherRegistry(npmConfig[configKey])) {
      yield {
        message: `npm's setting ${configKey} sends ${name} to ${formatRegistry(npmConfig[configKey])}, not to ${registry}.`,
        fix: `\`npm config delete ${configKey}\` (or remove it from .npmrc), or pass that URL to --registry`,
      };
    }
    for (const [key, value] of Object.entries(tarball.manifest.publishConfig ?? {})) {
      if ((key !== "registry" && key !== packageScopeKey) || !isOtherRegistry(value)) continue;
      yield {
        message: `publishConfig.${key} sends ${name} to ${formatRegistry(value)}, not to ${registry}.`,
        fix: `\`npm pkg delete publishConfig.${key}\` in the package's directory, and commit`,
      };
    }
  }
}
