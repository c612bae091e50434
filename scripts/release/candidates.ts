import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  clientPackageName,
  computeDigest,
  getTarballBasename,
  type PackageFiles,
  packageName,
} from "@open-pets/support";
import { packClient } from "@open-pets/tooling/dependencies";
import { PreconditionError } from "@open-pets/tooling/program";
import { runOrThrow } from "@open-pets/tooling/run-or-throw";
import { readTarball, type Tarball } from "@open-pets/tooling/tarball";
import { z } from "zod";
import type { BuildCopy } from "./build-copy.ts";
import { getDefaultDistTag } from "./dist-tag.ts";
import type { PackageVersion } from "./options.ts";

/** A packed package that the gate checks and the release uploads. */
export interface Candidate extends PackageVersion {
  access: string;
  distTag: string;
  digest: string;
  tarball: Tarball;
}

const publishPlanSchema = z.object({
  plan: z.array(z.array(z.object({ name: z.string(), version: z.string(), access: z.string() }))),
});

function runChangesets(action: string, args: string[], copy: BuildCopy): Promise<string> {
  const cliPath = fileURLToPath(import.meta.resolve("@changesets/cli/bin.js"));
  return runOrThrow(action, [process.execPath, cliPath, ...args], copy);
}

/** Applies the pending changesets in `copy`, and returns the names of the files consumed. */
export async function applyChangesets(copy: BuildCopy): Promise<string[]> {
  const changesetDirectory = join(copy.cwd, ".changeset");
  const namesBefore = await readdir(changesetDirectory);
  await runChangesets("apply the changesets", ["version", "--allow-no-changes"], copy);
  const namesAfter = await readdir(changesetDirectory);
  return namesBefore.filter((name) => !namesAfter.includes(name));
}

/** Returns the client files for the extension's digest: those in `packages`, or else the installed client's. */
async function getClientFiles(
  packages: Pick<Candidate, "name" | "tarball">[],
  copy: BuildCopy,
): Promise<PackageFiles | undefined> {
  const extension = packages.find(({ name }) => name === packageName);
  if (extension?.tarball.manifest.dependencies?.[clientPackageName] === undefined) return undefined;
  const client = packages.find(({ name }) => name === clientPackageName);
  return client?.tarball.files ?? (await packClient(copy.signal)).files;
}

/** Builds and packs every public package. The result is in dependency order. */
export async function packCandidates(copy: BuildCopy, distTag: string | undefined): Promise<Candidate[]> {
  // Changesets omits published versions from its plan. The copy's registry is empty, so a rerun
  // still includes packages that are uploaded but have no receipt or tag.
  const planPath = join(copy.tempDirectory, "plan.json");
  await runChangesets("compute the publish order", ["publish-plan", "--output", planPath], copy);
  const planEntries = publishPlanSchema.parse(JSON.parse(await readFile(planPath, "utf8"))).plan.flat();
  if (planEntries.length === 0)
    throw new PreconditionError("Every package is private, so there is nothing to release.");

  const tarballDirectory = join(copy.tempDirectory, "tarballs");
  const getFilterFlags = (suffix: string): string[] => planEntries.map(({ name }) => `--filter=${name}${suffix}`);
  await runOrThrow("build the last commit", ["pnpm", ...getFilterFlags("..."), "run", "--if-present", "build"], copy);
  await runOrThrow("pack", ["pnpm", ...getFilterFlags(""), "pack", "--pack-destination", tarballDirectory], copy);

  const packages = await Promise.all(
    planEntries.map(async (entry) => ({
      ...entry,
      tarball: await readTarball(join(tarballDirectory, `${getTarballBasename(entry)}.tgz`)),
    })),
  );
  const clientFiles = await getClientFiles(packages, copy);
  return packages.map((entry) => ({
    ...entry,
    id: `${entry.name}@${entry.version}`,
    distTag: distTag ?? getDefaultDistTag(entry.version),
    digest: computeDigest(entry.tarball.files, clientFiles),
  }));
}
