import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Creates a directory that is removed when the test ends. */
export async function createTempDirectory(parentDirectory = tmpdir()) {
  const directory = await realpath(await mkdtemp(join(parentDirectory, "openpets-")));
  onTestFinished(() => rm(directory, { recursive: true }));
  return directory;
}
