import { loadEvidence } from "@open-pets/support";
import { expect, test, vi } from "vitest";
import { createBrokenPackage } from "./broken-package.ts";
import { runHarness } from "./run-harness.ts";

// The first `statfs` call reports free space, and every later call reports none.
vi.mock("node:fs/promises", async (importOriginal) => ({
  ...(await importOriginal()),
  statfs: vi
    .fn(async () => ({ bavail: 0, bsize: 4096, files: 0 }))
    .mockResolvedValueOnce({ bavail: 1e6, bsize: 4096, files: 0 }),
}));

test("a disk that fills up while `pi install` fails aborts the run, and nothing is recorded", async () => {
  await using brokenPackage = await createBrokenPackage({ os: ["none"] });
  const run = runHarness({ path: brokenPackage.path, tarball: brokenPackage.tarball.file }, ["follow-up"]);
  await expect(run).rejects.toThrow("The temporary directory is full");
  expect((await loadEvidence(brokenPackage.path)).records).toEqual([]);
});
