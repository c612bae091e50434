import semver from "semver";
import { z } from "zod";
import { viewPackage } from "./npm-view.ts";
import { PreconditionError } from "./program.ts";

const entrySchema = z.object({ version: z.string() });

/**
 * Returns the highest version of `name` on the user's registry that satisfies `range`, or `undefined` if there is none.
 * Throws if the lookup fails.
 */
export async function findPublishedVersion(
  name: string,
  range: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const result = await viewPackage(`${name}@${range}`, ["version"], { signal });
  if ("entries" in result) {
    const versions = result.entries.map((entry) => entrySchema.parse(entry).version);
    return semver.maxSatisfying(versions, range) ?? undefined;
  }
  const { code, summary } = result.error;
  if (code === "E404") return undefined;
  throw new PreconditionError(`npm failed to look up ${name}@${range}. Fix this, then run this again:\n${summary}`);
}
