import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { computeSupport, isTargetPi, loadEvidence, packageName, pinnedPiVersion } from "../src/index.ts";
import { createTempDirectory } from "./temp-directory.ts";

const root = join(import.meta.dirname, "..");
const readManifest = async (directory) => JSON.parse(await readFile(join(root, directory, "package.json"), "utf8"));

test("every committed record loads and contains no file path", async () => {
  const { records } = await loadEvidence(root);
  expect(records.length).toBeGreaterThan(0);
  expect(JSON.stringify(records)).not.toMatch(/\/(tmp|home|Users|root|var)\/|[A-Z]:\\\\/);
});

// loadEvidence checks each cell that a receipt lists, but a format 1 receipt lists none.
async function findReleasesWithoutRecords(evidenceRoot) {
  const evidence = await loadEvidence(evidenceRoot);
  return evidence.receipts
    .filter(({ name, digest }) => name === packageName && computeSupport(evidence, digest).records.length === 0)
    .map(({ version }) => version);
}

test("every release has a record; restore missing ones from the release's git tag", async () => {
  expect(await findReleasesWithoutRecords(root)).toEqual([]);

  // The checkout may have no receipt, so also run the check on a copy that has one.
  const copy = await createTempDirectory();
  await cp(join(import.meta.dirname, "format-1"), copy, { recursive: true });
  expect(await findReleasesWithoutRecords(copy)).toEqual([]);
  await rm(join(copy, "records"), { recursive: true });
  expect(await findReleasesWithoutRecords(copy)).toEqual(["0.1.0"]);
});

test("the extension takes its types from the pinned Pi, which is a target", async () => {
  expect((await readManifest("../pi")).devDependencies["@earendil-works/pi-coding-agent"]).toBe("catalog:");
  expect((await readManifest("../pi/node_modules/@earendil-works/pi-coding-agent")).version).toBe(pinnedPiVersion);
  expect(isTargetPi(pinnedPiVersion)).toBe(true);
});
