// Runs real pnpm on a small workspace, against a loopback registry whose versions were all published just now.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { startRegistry } from "@open-pets/tooling/registry";
import { readTarball } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { pinFileNames, pinPi } from "../src/cli/pin.ts";
import { piPackageName } from "../src/pi/install.ts";

const { signal } = new AbortController();
const directory = await createTempDirectory("pin é ");
const manifests = [
  { name: piPackageName, version: "1.0.0" },
  { name: piPackageName, version: "1.1.0", dependencies: { sibling: "1.1.0" } },
  { name: "sibling", version: "1.1.0", scripts: { postinstall: "exit 1" } },
];
const registry = await startRegistry();
for (const manifest of manifests) {
  const { path } = await createTempDirectory("package-", directory.path);
  await writeFile(join(path, "package.json"), JSON.stringify(manifest));
  await execa("pnpm", ["pack", "--out", `${path}.tgz`], { cwd: path });
  await registry.add(await readTarball(`${path}.tgz`));
}
afterAll(async () => {
  await registry[Symbol.asyncDispose]();
  await directory[Symbol.asyncDispose]();
});

let root: string;
const readPinFiles = () => Promise.all(pinFileNames.map((name) => readFile(join(root, name), "utf8")));
const installFrozen = () => execa("pnpm", ["install", "--recursive", "--frozen-lockfile"], { cwd: root });

beforeEach(async () => {
  root = (await createTempDirectory("workspace-", directory.path)).path;
  const pruneSetting = (await readFile(join(checkoutRoot, "pnpm-workspace.yaml"), "utf8")).match(
    /^minimumReleaseAge.*Prune.*/m,
  );
  const files = {
    "package.json": "{}",
    "packages/a/package.json": JSON.stringify({ name: "a", devDependencies: { [piPackageName]: "catalog:" } }),
    "pnpm-workspace.yaml": `packages:\n  - packages/*\nrecursiveInstall: false\n${pruneSetting}\n\ncatalog:\n  # A comment\n  "${piPackageName}": 1.0.0\n`,
  };
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  vi.stubEnv("pnpm_config_registry", registry.url).stubEnv("pnpm_config_no_proxy", "127.0.0.1");
  for (const name of ["store", "cache"]) vi.stubEnv(`pnpm_config_${name}_dir`, join(directory.path, name));
  await execa("pnpm", ["install", "--recursive", "--lockfile-only"], { cwd: root });
  return () => vi.unstubAllEnvs();
});

test("a Pi that was published today, with a new install script, is pinned without a manual edit", async () => {
  expect(await pinPi(root, "1.1.0", signal)).toEqual(pinFileNames);
  const [workspaceText, lockfileText] = await readPinFiles();
  expect(workspaceText).toContain(`# A comment\n  "${piPackageName}": 1.1.0\n`);
  expect(workspaceText).toContain("sibling: false");
  expect(workspaceText).toContain("sibling@1.1.0");
  expect(workspaceText + lockfileText).not.toContain("1.0.0");
  await installFrozen();
  expect(await pinPi(root, "1.1.0", signal)).toEqual([]);
});

test.each([
  ["9.9.9", "pnpm could not install Pi 9.9.9. No file was changed."],
  ["0.1.0", "outside the targets"],
  ["1.2.0-rc.1", "a prerelease"],
])("a failure to pin %s changes no file", async (version, expectedMessage) => {
  const originalTexts = await readPinFiles();
  await expect(pinPi(root, version, signal)).rejects.toThrow(expectedMessage);
  expect(await readPinFiles()).toEqual(originalTexts);
});

test("an interruption during the install changes no file, and leaves no copy", async () => {
  const [originalTexts, abortController] = [await readPinFiles(), new AbortController()];
  await using server = await listenOnLoopback(createServer(() => abortController.abort(new Error("Ctrl-C"))));
  vi.stubEnv("pnpm_config_registry", `http://${server.address}/`);
  await expect(pinPi(root, "1.1.0", abortController.signal)).rejects.toThrow("Ctrl-C");
  expect([await readPinFiles(), await readdir(join(root, ".tools"))]).toEqual([originalTexts, []]);
});
