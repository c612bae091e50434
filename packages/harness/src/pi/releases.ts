import { isTargetPi } from "@open-pets/support";
import { viewPackage } from "@open-pets/tooling/npm-view";
import { PreconditionError } from "@open-pets/tooling/program";
import semver from "semver";
import { z } from "zod";
import { piPackageName } from "./install.ts";

interface PiReleaseList {
  /** The target versions, oldest first, so that a new release does not move the others to another shard. */
  versions: string[];
  /** The version that has the dist-tag `latest`. */
  latest: string;
}

export type PiReleases = PiReleaseList | { error: string };

const releasesSchema = z.object({
  versions: z.union([z.array(z.string()), z.string().transform((version) => [version])]),
  "dist-tags": z.object({ latest: z.string().refine((version) => semver.valid(version) === version) }),
});

/** With `timeoutMs`, npm does not retry a failed request. */
export async function fetchPiReleases(signal: AbortSignal, timeoutMs?: number): Promise<PiReleases> {
  const result = await viewPackage(piPackageName, ["versions", "dist-tags"], { signal, timeoutMs });
  if ("error" in result) return { error: result.error.summary };
  const releases = releasesSchema.safeParse(result.entries[0]).data;
  const versions = semver.sort(
    releases?.versions.filter((version) => semver.valid(version) && isTargetPi(version)) ?? [],
  );
  if (releases && versions.length > 0) return { versions, latest: releases["dist-tags"].latest };
  return { error: "The registry lists no target version of Pi." };
}

/** Resolves `all` and `latest` for a run, which cannot continue without them. */
export async function fetchPiReleasesOrThrow(signal: AbortSignal): Promise<PiReleaseList> {
  const releases = await fetchPiReleases(signal);
  if ("versions" in releases) return releases;
  throw new PreconditionError(
    `npm could not list the releases of Pi. Pass an exact version instead.\n${releases.error}`,
  );
}
