import { glob, readFile } from "node:fs/promises";
import { join } from "node:path";
import { clientPackageName, computeDigest, packageName } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { readTarball, type Tarball } from "@open-pets/tooling/tarball";
import semver from "semver";
import type { Candidate } from "../candidates.ts";
import { getDefaultDistTag } from "../dist-tag.ts";
import { waitForDownload } from "../download.ts";
import type { PackageVersion } from "../options.ts";
import { createLookupFailure } from "../problems.ts";
import { createPoll, type Poll, type RegistryContext } from "../registry-context.ts";
import { createFailure, type StepFailure } from "../results.ts";

export interface PublishedPackage {
  kind: "downloaded";
  candidate: Candidate;
  /** The version of the client that an install of the extension gets. */
  client: Tarball | undefined;
}

async function isCheckoutVersion({ name, version }: PackageVersion): Promise<boolean> {
  for await (const path of glob("packages/*/package.json", { cwd: checkoutRoot })) {
    const manifest = JSON.parse(await readFile(join(checkoutRoot, path), "utf8"));
    if (manifest.name === name && manifest.version === version) return true;
  }
  return false;
}

/** Downloads the highest version of `name` in `range`. Waits for an unlisted version only if the checkout has it. */
async function downloadMatchingVersion(
  name: string,
  range: string,
  context: RegistryContext,
  poll: Poll,
): Promise<Tarball | StepFailure> {
  const { npm, registry } = context;
  const lookup = await npm.lookUpPackage(name, [range]);
  if ("failure" in lookup) return createLookupFailure(name, lookup.failure, registry);
  const listedVersion = semver.maxSatisfying([...lookup.versions.keys()], range);
  const version = listedVersion ?? range;
  const release = { name, version, id: `${name}@${version}` };
  if (listedVersion === null && !(await isCheckoutVersion(release))) {
    return createFailure(
      `${release.id} is not on ${registry}, and is not the version in this checkout.`,
      `check the version with \`npm view ${name} versions --registry ${registry}\``,
    );
  }
  const download = await waitForDownload(release, undefined, context, poll);
  return download.kind === "downloaded" ? await readTarball(download.file) : download;
}

/** Downloads `release`, and the client that the extension's digest covers. */
export async function downloadPublishedPackage(
  release: PackageVersion,
  context: RegistryContext,
): Promise<PublishedPackage | StepFailure> {
  const poll = createPoll(context);
  const tarball = await downloadMatchingVersion(release.name, release.version, context, poll);
  if ("problem" in tarball) return tarball;
  const clientRange = release.name === packageName ? tarball.manifest.dependencies?.[clientPackageName] : undefined;
  const client =
    clientRange === undefined
      ? undefined
      : await downloadMatchingVersion(clientPackageName, clientRange, context, poll);
  if (client && "problem" in client) return client;
  const digest = computeDigest(tarball.files, client?.files);
  const candidate = { ...release, access: "public", distTag: getDefaultDistTag(release.version), digest, tarball };
  return { kind: "downloaded", candidate, client };
}
