import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPinnedPiVersion } from "../src/pinned-pi.ts";
import { createTempDirectory } from "./temp-directory.ts";

async function writeWorkspaceFile(text) {
  const file = join(await createTempDirectory(), "pnpm-workspace.yaml");
  await writeFile(file, text);
  return file;
}

test("reads the Pi version from the catalog", async () => {
  const file = await writeWorkspaceFile("catalog:\n  '@earendil-works/pi-coding-agent': 9.8.7 # pinned\n");
  expect(readPinnedPiVersion(file)).toBe("9.8.7");
});

test.each([
  ["a range", 'catalog:\n  "@earendil-works/pi-coding-agent": ^9.8.7\n', "^9.8.7"],
  ["a missing catalog", "packages:\n  - packages/*\n", "undefined"],
])("rejects %s, and names the file and the value", async (_label, text, received) => {
  const file = await writeWorkspaceFile(text);
  expect(() => readPinnedPiVersion(file)).toThrow(file);
  expect(() => readPinnedPiVersion(file)).toThrow(`received ${received}`);
});
