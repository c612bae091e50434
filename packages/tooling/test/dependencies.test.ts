import { existsSync } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { clientPackageName } from "@open-pets/support";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { packClient, packSourceDependencies, resolveDependencies } from "../src/dependencies.ts";
import { createIsolatedEnv } from "../src/isolated-env.ts";
import { listenOnLoopback } from "../src/loopback.ts";
import { packFromSource } from "../src/pack-source.ts";
import { findPublishedVersion } from "../src/published-version.ts";
import { startRegistry } from "../src/registry.ts";
import { packDirectory, unpackFiles } from "../src/tarball.ts";
import { createTempDirectory } from "../src/temp-directory.ts";

const { signal } = new AbortController();
const toBuffer = (content) => Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
const writeFiles = (directory, files) =>
  unpackFiles(new Map(Object.entries(files).map(([path, content]) => [path, toBuffer(content)])), directory);
const listPackageIds = (tarballs) => tarballs.map(({ manifest }) => `${manifest.name}@${manifest.version}`).sort();

async function createPackage(name, version, dependencies = {}, files = {}) {
  await using directory = await createTempDirectory("package-");
  await writeFiles(join(directory.path, "a"), { "package.json": { name, version, dependencies }, ...files });
  return await packDirectory(join(directory.path, "a"), join(directory.path, "a.tgz"));
}

async function stubUserRegistry(url) {
  const home = await createTempDirectory("home-");
  onTestFinished(() => home[Symbol.asyncDispose]());
  for (const [name, value] of Object.entries(createIsolatedEnv(home.path, url))) {
    if (name.startsWith("npm_")) vi.stubEnv(name, value);
  }
}

afterEach(() => vi.unstubAllEnvs());

test("dependencies resolve to local tarballs first, then to the user's registry", async () => {
  const published = [await createPackage("client", "1.0.0", { helper: "^3" }), await createPackage("helper", "3.1.0")];
  await using registry = await startRegistry(published);
  await stubUserRegistry(registry.url);
  const localTarballs = [await createPackage("client", "2.0.0")];
  const resolveClientRange = async (client) =>
    listPackageIds(await resolveDependencies(await createPackage("a", "1.0.0", { client }), localTarballs, signal));

  expect(await resolveClientRange("^2")).toEqual(["client@2.0.0"]);
  expect(await resolveClientRange("1.0.0")).toEqual(["client@1.0.0", "helper@3.1.0"]);
  await expect(resolveClientRange("9.0.0")).rejects.toThrow("npm failed to install the dependencies client@9.0.0");
  await expect(resolveClientRange("workspace:*")).rejects.toThrow("client@workspace:*, which is not a version range");
});

test("a dependency may exceed the extension's size limit", async () => {
  // npm refuses a compression ratio above 1000, which a single repeated character has.
  const content = "A line that compresses well.\n".repeat(2_000_000);
  await using registry = await startRegistry([await createPackage("large", "1.0.0", {}, { "large.txt": content })]);
  await stubUserRegistry(registry.url);
  const [large] = await resolveDependencies(await createPackage("a", "1.0.0", { large: "^1" }), [], signal);
  expect(large.files.get("large.txt").length).toBe(content.length);
});

test("the error for a dependency that cannot be packed names it", async () => {
  await using workspace = await createTempDirectory("workspace-");
  await writeFiles(workspace.path, { [`packages/pi/node_modules/${clientPackageName}/index.js`]: "" });
  await expect(packClient(signal, workspace.path)).rejects.toThrow(
    `The dependency ${clientPackageName} could not be packed: Missing tarball entry: package.json`,
  );
});

test("a lookup returns the highest matching version, and tells a missing package from a failed request", async () => {
  const versions = ["1.0.0", "1.10.0", "1.2.0", "2.0.0-beta.1"];
  await using registry = await startRegistry(await Promise.all(versions.map((version) => createPackage("a", version))));
  await stubUserRegistry(registry.url);
  const ranges = ["^1", "2.0.0-beta.1", "^3"];
  const lookups = [...ranges.map((range) => ["a", range]), ["absent", "^1"]];
  expect(await Promise.all(lookups.map(([name, range]) => findPublishedVersion(name, range, signal)))).toEqual([
    "1.10.0",
    "2.0.0-beta.1",
    undefined,
    undefined,
  ]);

  using failingRegistry = await listenOnLoopback(createServer((_request, response) => response.writeHead(500).end()));
  await stubUserRegistry(`http://${failingRegistry.address}/`);
  await expect(findPublishedVersion("a", "^1", signal)).rejects.toThrow("npm failed to look up a@^1");
});

test("a workspace client is built and packed as for publishing, and the packed extension pins its version", async () => {
  await using workspace = await createTempDirectory("workspace é ");
  const root = workspace.path;
  await writeFiles(root, {
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    "tsconfig.base.json": "fresh",
    "packages/pi/package.json": { name: "pi", version: "1.0.0", dependencies: { [clientPackageName]: "workspace:*" } },
    "packages/client/package.json": {
      name: clientPackageName,
      version: "7.0.0",
      files: ["dist"],
      scripts: { build: "node build.cjs" },
    },
    "packages/client/build.cjs": `require("fs").cpSync("../../tsconfig.base.json", "dist/index.js");`,
    "packages/client/dist/stale.js": "",
  });
  await mkdir(join(root, "packages/pi/node_modules/@open-pets"), { recursive: true });
  await symlink(join(root, "packages/client"), join(root, "packages/pi/node_modules", clientPackageName), "junction");

  const client = await packClient(signal, root);
  expect([...client.files.keys()].sort()).toEqual(["dist/index.js", "package.json"]);
  expect(String(client.files.get("dist/index.js"))).toBe("fresh");
  expect(existsSync(join(root, "packages/client/dist/index.js"))).toBe(false);
  const extension = await packFromSource(join(root, "packages/pi"), signal, root);
  expect(extension.manifest.dependencies).toEqual({ [clientPackageName]: "7.0.0" });
  expect(await resolveDependencies(extension, [client], signal)).toEqual([client]);
});

test("a git install's dependencies are those of the root manifest that the extension has, without the client", async () => {
  await using workspace = await createTempDirectory("workspace é ");
  await writeFiles(workspace.path, {
    "package.json": { dependencies: { [clientPackageName]: "1.0.0", bundled: "2.0.0", unrelated: "3.0.0" } },
    [`packages/pi/node_modules/${clientPackageName}/package.json`]: { name: clientPackageName, version: "1.0.0" },
    "packages/pi/node_modules/bundled/package.json": { name: "bundled", version: "2.0.0" },
  });
  expect(listPackageIds(await packSourceDependencies(signal, workspace.path))).toEqual(["bundled@2.0.0"]);
});
