import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export async function createTempDirectory() {
  const directory = await mkdtempDisposable(join(tmpdir(), "evidence é "));
  onTestFinished(() => directory.remove());
  return directory.path;
}

export async function editFile(file, transform) {
  await writeFile(file, transform(await readFile(file, "utf8")));
}
