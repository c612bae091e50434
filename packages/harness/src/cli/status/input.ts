import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import {
  computeDigest,
  type Evidence,
  loadEvidence,
  type OsName,
  pinnedPiVersion,
  type Suite,
} from "@open-pets/support";
import { awaitAllSettled } from "@open-pets/tooling/await-all-settled";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { packClient } from "@open-pets/tooling/dependencies";
import { listChangedPaths } from "@open-pets/tooling/git-status";
import { packExtension } from "@open-pets/tooling/pack-extension";
import { fetchPiReleases, type PiReleases } from "../../pi/releases.ts";
import { getCurrentOs } from "../../recording/record.ts";
import { describeCurrentSuite } from "../../suite/describe.ts";

const registryTimeoutMs = 10_000;

/** Everything that `--status` reports on. It is collected in advance, so that the report does no I/O. */
export interface StatusInput {
  evidence: Evidence;
  currentSuite: Suite;
  /** Of a fresh build of the working tree. */
  digest: string;
  /** The version in the extension's manifest. */
  packageVersion: string;
  hasPendingChangeset: boolean;
  pinnedVersion: string;
  releases: PiReleases;
  os: OsName;
  /** The uncommitted files, relative to the checkout. */
  changedPaths: string[];
}

/** A checkout from a source archive has no repository, and so nothing to commit. */
async function listUncommittedPaths(signal: AbortSignal): Promise<string[]> {
  return existsSync(join(checkoutRoot, ".git")) ? await listChangedPaths(checkoutRoot, signal) : [];
}

async function listChangesets(): Promise<string[]> {
  const names = await readdir(join(checkoutRoot, ".changeset")).catch(() => []);
  return names.filter((name) => name.endsWith(".md") && name.toLowerCase() !== "readme.md");
}

export async function collectStatusInput(evidenceRoot: string, signal: AbortSignal): Promise<StatusInput> {
  const [releases, extension, client, changedPaths, changesets, evidence] = await awaitAllSettled([
    fetchPiReleases(signal, registryTimeoutMs),
    packExtension(signal),
    packClient(signal),
    listUncommittedPaths(signal),
    listChangesets(),
    loadEvidence(evidenceRoot),
  ]);
  return {
    evidence,
    currentSuite: describeCurrentSuite(),
    digest: computeDigest(extension.files, client.files),
    packageVersion: extension.manifest.version,
    hasPendingChangeset: changesets.length > 0,
    pinnedVersion: pinnedPiVersion,
    releases,
    os: getCurrentOs().name,
    changedPaths,
  };
}
