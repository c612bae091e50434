import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeEach, expect, test, vi } from "vitest";
import { isReplaceableDirectory, replaceSite } from "../src/build/replace-site.ts";
import { createStagedBuildIntegration } from "../src/build/staged-build.ts";

vi.mock("node:fs/promises", { spy: true });
const actualFs = await vi.importActual<typeof fs>("node:fs/promises");
const diskFullError = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });

const previousSite = { ".git/HEAD": "git", "integrations/pi.json": "previous", "previous.html": "previous" };
const nextSite = { "integrations/pi.json": "next", "next.html": "next" };
let root: string;

async function createDirectory(name, files) {
  for (const [path, text] of Object.entries(files)) {
    await fs.mkdir(dirname(join(root, name, path)), { recursive: true });
    await fs.writeFile(join(root, name, path), text);
  }
  return join(root, name);
}

async function expectDirectoryContents(directory, files) {
  expect(new Set(await fs.readdir(directory))).toEqual(new Set(Object.keys(files).map((path) => path.split("/")[0])));
  for (const [path, text] of Object.entries(files)) expect(await fs.readFile(join(directory, path), "utf8")).toBe(text);
}

beforeEach(async () => {
  vi.resetAllMocks();
  const directory = await actualFs.mkdtempDisposable(join(tmpdir(), "openpets-site-"));
  root = directory.path;
  return directory.remove;
});

test("concurrent builds replace the previous site and preserve .git", async () => {
  const [outputDirectory, buildDirectory] = [
    await createDirectory("out", previousSite),
    await createDirectory("built", nextSite),
  ];
  await Promise.all([replaceSite(outputDirectory, buildDirectory), replaceSite(outputDirectory, buildDirectory)]);
  await expectDirectoryContents(outputDirectory, { ".git/HEAD": "git", ...nextSite });
});

test("the previous site is preserved if the copy fails with ENOSPC", async () => {
  const outputDirectory = await createDirectory("out", previousSite);
  vi.mocked(fs.cp).mockImplementationOnce(async (source, target) => {
    await actualFs.cp(source, target, { recursive: true, filter: (path) => !path.endsWith(".html") });
    throw diskFullError;
  });
  await expect(replaceSite(outputDirectory, await createDirectory("built", nextSite))).rejects.toBe(diskFullError);
  await expectDirectoryContents(outputDirectory, previousSite);
});

test.each([0, 1, 2, 3])("the previous site is restored if rename %i fails", async (failingIndex) => {
  const outputDirectory = await createDirectory("out", previousSite);
  let renameCount = 0;
  vi.mocked(fs.rename).mockImplementation((...paths) =>
    renameCount++ === failingIndex ? Promise.reject(diskFullError) : actualFs.rename(...paths),
  );
  await expect(replaceSite(outputDirectory, await createDirectory("built", nextSite))).rejects.toBe(diskFullError);
  await expectDirectoryContents(outputDirectory, previousSite);
});

test("a build removes the staging directory of an interrupted build", async () => {
  const outputDirectory = await createDirectory("out", {
    ".site-update/next/partial.html": "partial",
    "previous.html": "previous",
  });
  expect(isReplaceableDirectory(outputDirectory)).toBe(true);
  await replaceSite(outputDirectory, await createDirectory("built", nextSite));
  await expectDirectoryContents(outputDirectory, nextSite);
});

test.each(["./", "../", "content/"])("a build into %s, which contains unrelated files, is rejected", async (outDir) => {
  const projectRoot = pathToFileURL(`${await createDirectory("web", { "content/en/page.md": "" })}/`);
  const runSetupHook = createStagedBuildIntegration().hooks["astro:config:setup"];
  expect(() =>
    runSetupHook({ command: "build", config: { root: projectRoot, outDir: new URL(outDir, projectRoot) } }),
  ).toThrow("empty directory");
});
