import { join } from "node:path";
import { getTarballBasename } from "@open-pets/support";
import { z } from "zod";
import type { Candidate } from "./candidates.ts";
import { getScopeRegistryKey } from "./npm-config.ts";
import { type NpmFailure, type NpmOptions, runNpm, runNpmInteractively } from "./npm-process.ts";
import type { PackageVersion } from "./options.ts";

/** A registry's metadata for one package. */
export interface PackageMetadata {
  versions: ReadonlyMap<string, { integrity: string | undefined; deprecationMessage: string | undefined }>;
  /** Maps each dist-tag to its version. */
  distTags: ReadonlyMap<string, string>;
}

/** A failed lookup has no `versions`, so that it cannot be mistaken for an unpublished package. */
export type LookupResult = PackageMetadata | { failure: NpmFailure };

/** `undefined` on success. */
type WriteResult = NpmFailure | undefined;

export interface NpmClient {
  /** Returns every stable version, and the prereleases that match `ranges`. */
  lookUpPackage(name: string, ranges: string[]): Promise<LookupResult>;
  /** Downloads the tarball to `file`, and verifies it against the integrity that the registry lists. */
  downloadTarball(release: PackageVersion): Promise<{ file: string; failure: NpmFailure | undefined }>;
  publishPackage(candidate: Candidate, distTag: string): Promise<WriteResult>;
  deprecateVersion(name: string, version: string, message: string): Promise<WriteResult>;
  /** Removes `distTag` if `version` is undefined. */
  setDistTag(name: string, distTag: string, version: string | undefined): Promise<WriteResult>;
}

const viewOutputSchema = z.array(
  z.object({
    version: z.string(),
    "dist.integrity": z.string().optional(),
    "dist-tags": z.record(z.string(), z.string()).optional(),
    deprecated: z.unknown().optional(),
  }),
);

function parseViewOutput(stdout: string): LookupResult {
  try {
    // For a single version, npm 11 prints an object instead of an array.
    const entries = viewOutputSchema.parse([JSON.parse(stdout)].flat());
    const versions = entries.map(
      ({ version, "dist.integrity": integrity, deprecated }) =>
        [version, { integrity, deprecationMessage: deprecated ? String(deprecated) : undefined }] as const,
    );
    return { versions: new Map(versions), distTags: new Map(Object.entries(entries[0]?.["dist-tags"] ?? {})) };
  } catch {
    return { failure: { code: undefined, message: "the output of `npm view` is not a list of versions" } };
  }
}

export interface NpmClientOptions extends NpmOptions {
  /** An existing, empty directory. */
  downloadDirectory: string;
  /** If given, each write calls it and then runs npm interactively. */
  releaseTerminal?: () => void;
}

const readRetryFlags = ["--fetch-retries=1", "--fetch-retry-mintimeout=300"];

/** Creates a client for `registry` that runs the npm CLI, which handles credentials, proxies and trusted publishing. */
export function createNpmClient(
  registry: string,
  { downloadDirectory, releaseTerminal, ...options }: NpmClientOptions,
): NpmClient {
  function getRegistryFlags(name: string): string[] {
    const scopeKey = getScopeRegistryKey(name);
    // Flags override all other npm configuration, so no request goes to another registry.
    const overrides = [`--registry=${registry}`, scopeKey ? `--${scopeKey}=${registry}` : "--scope="];
    return [...overrides, "--no-offline", "--no-prefer-offline", "--fetch-timeout=45000"];
  }

  async function runWriteCommand(name: string, args: string[]): Promise<WriteResult> {
    releaseTerminal?.();
    // No retries: a write that reports a failure may have been applied, so the caller does a lookup first.
    // `--json` would buffer the URL at which npm waits for a passkey.
    const flags = [...getRegistryFlags(name), "--no-dry-run", "--fetch-retries=0", "--no-json"];
    return (await (releaseTerminal ? runNpmInteractively : runNpm)([...args, ...flags], options)).failure;
  }

  return {
    async lookUpPackage(name, ranges) {
      // semver reduces a union that contains `*` or `>=0.0.0` to `*`, which would drop the prerelease ranges.
      const rangeUnion = ["0.0.0", ">0.0.0", ...ranges.filter((range) => range.includes("-"))].join(" || ");
      const fields = ["name", "version", "dist.integrity", "dist-tags", "deprecated"];
      const flags = [...getRegistryFlags(name), ...readRetryFlags, "--json"];
      const { stdout, failure } = await runNpm(["view", `${name}@${rangeUnion}`, ...fields, ...flags], options);
      if (!failure) return parseViewOutput(stdout);
      return failure.code === "E404" ? { versions: new Map(), distTags: new Map() } : { failure };
    },
    async downloadTarball(release) {
      const flags = [
        ...getRegistryFlags(release.name),
        ...readRetryFlags,
        // `npm publish` leaves the tarball in the default cache, from which npm would take it without a request.
        `--cache=${join(downloadDirectory, "cache")}`,
        // A user's minimum release age would hide a version that was just published.
        "--before=null",
        "--min-release-age=0",
        "--no-dry-run",
      ];
      const { failure } = await runNpm(
        ["pack", release.id, `--pack-destination=${downloadDirectory}`, ...flags],
        options,
      );
      return { file: join(downloadDirectory, `${getTarballBasename(release)}.tgz`), failure };
    },
    publishPackage: ({ name, tarball, access }, distTag) =>
      runWriteCommand(name, ["publish", tarball.file, `--access=${access}`, `--tag=${distTag}`]),
    deprecateVersion: (name, version, message) => runWriteCommand(name, ["deprecate", `${name}@${version}`, message]),
    setDistTag: (name, distTag, version) =>
      runWriteCommand(name, ["dist-tag", ...(version ? ["add", `${name}@${version}`] : ["rm", name]), distTag]),
  };
}
