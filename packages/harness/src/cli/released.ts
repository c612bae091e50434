import { join } from "node:path";
import {
  computeSupport,
  findFirstReceipt,
  findLatestPublicRelease,
  findLatestRelease,
  getTarballBasename,
  isPassingRecord,
  isPublicReceipt,
  loadEvidence,
  packageName,
  type Receipt,
  type SupportRecord,
} from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { PreconditionError } from "@open-pets/tooling/program";
import { runCommand } from "@open-pets/tooling/run-command";
import { readTarball } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { isUnrecordedBuild } from "../pi/obtain.ts";
import { diffRecords } from "../recording/changes.ts";
import { findPreviousRecord } from "../recording/record.ts";
import { saveRunRecord } from "../recording/recorder.ts";
import type { Options } from "./options.ts";
import type { Outcome, PiRun } from "./outcome.ts";
import { type CliContext, resolvePiSpecs, runOnEachPi } from "./pi-matrix.ts";
import { checkOutHarness, runTaggedHarness } from "./tagged-harness.ts";

const formatReleaseId = ({ name, version }: Receipt): string => `${name}@${version}`;

/** Returns `undefined` only for `--missing` without any release, which is a no-op. */
function selectRelease(receipts: Receipt[], { released, missing }: Options): Receipt | undefined {
  if (typeof released === "string") {
    const receipt = receipts.find(({ name, version }) => name === packageName && version === released);
    if (receipt) return receipt;
    throw new PreconditionError(
      `${packageName}@${released} has no receipt. Pass a version from packages/support/receipts.`,
    );
  }
  const newestReceipt = findLatestPublicRelease(receipts) ?? findLatestRelease(receipts);
  if (newestReceipt || missing) return newestReceipt;
  throw new PreconditionError("Nothing is released yet. Omit --released to test the checkout.");
}

/** Tries npm's configured registry, and then the receipt's if that is not the public one. */
async function downloadTarball(release: Receipt, directory: string, cwd: string, signal: AbortSignal): Promise<string> {
  const releaseId = formatReleaseId(release);
  const command = ["npm", "pack", releaseId, "--pack-destination", directory, "--loglevel=error"] as const;
  let result = await runCommand(command, { cwd, signal });
  if (!result.ok && !isPublicReceipt(release)) {
    const scopeFlag = `--${release.name.split("/")[0]}:registry=${release.registry}`;
    result = await runCommand([...command, scopeFlag], { cwd, signal });
  }
  const { ok, output } = result;
  if (!ok) throw new PreconditionError(`npm could not download ${releaseId}. Pass its file to --tarball.\n${output}`);
  return join(directory, `${getTarballBasename(release)}.tgz`);
}

/** Implements `--released`: tests a release with the suite and dependencies of its git tag in `repository`. */
export async function checkRelease(
  options: Options,
  context: CliContext,
  repository: string = checkoutRoot,
): Promise<Outcome> {
  const { signal, progress, evidenceRoot } = context;
  if (options.piSpecs.some(isUnrecordedBuild)) {
    throw new PreconditionError(
      "--released writes records, which describe Pi's npm build. Omit `standalone:` and `oh-my-pi:`.",
    );
  }
  const evidence = await loadEvidence(evidenceRoot);
  const release = selectRelease(evidence.receipts, options);
  if (release === undefined) return { runs: [], notRun: [] };
  const releaseId = formatReleaseId(release);

  const { records } = computeSupport(evidence, release.digest);
  const getPreviousRecord = (piVersion: string) => findPreviousRecord(records, piVersion, release.digest);
  function getReusableRecord(piSpec: string): SupportRecord | undefined {
    const previousRecord = getPreviousRecord(piSpec);
    return options.missing && previousRecord && isPassingRecord(previousRecord) ? previousRecord : undefined;
  }
  const piSpecs = await resolvePiSpecs(options, signal);

  await using directory = await createTempDirectory("pi-smoke-release-");
  const tag = formatReleaseId(findFirstReceipt(evidence.receipts, release.digest) ?? release);
  const harness = { tag, repository, cloneDirectory: join(directory.path, "checkout") };
  let tarball = options.tarball ?? "";
  if (!piSpecs.every(getReusableRecord)) {
    progress.show(`Fetching ${releaseId}`);
    tarball ||= await downloadTarball(release, directory.path, repository, signal);
    if ((await readTarball(tarball)).integrity !== release.integrity) {
      throw new PreconditionError(
        `${tarball} is not the tarball of ${releaseId}: its integrity differs from the receipt's.`,
      );
    }
    await checkOutHarness(harness, signal);
  }

  return await runOnEachPi(piSpecs, 1, context, async (piSpec): Promise<PiRun> => {
    const reusableRecord = getReusableRecord(piSpec);
    if (reusableRecord) {
      const reusedResultCount = reusableRecord.scenarios.length;
      return { piSpec, record: reusableRecord, scenarioRuns: [], reusedResultCount, changes: [] };
    }

    progress.show(`Pi ${piSpec}: running the suite of ${tag}`);
    const args = ["--tarball", tarball, "--pi", piSpec, "--desktop", options.desktop];
    const { record: runRecord, scenarioRuns } = await runTaggedHarness(harness, args, context);
    if (runRecord.digest !== release.digest) {
      throw new PreconditionError(
        `The harness of ${tag} wrote no record of the digest in the receipt of ${releaseId}.`,
      );
    }
    const previousRecord = getPreviousRecord(runRecord.piVersion);
    const { record, file } = options.record
      ? await saveRunRecord(runRecord, evidence, { evidenceRoot, printWarning: (message) => progress.print(message) })
      : { record: runRecord, file: undefined };
    const changes = previousRecord && diffRecords(previousRecord, record);
    return { piSpec, record, scenarioRuns, reusedResultCount: 0, changes, file };
  });
}
