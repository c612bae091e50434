import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { clientPackageName, computeDigest, packageName } from "@open-pets/support";
import { createSampleSuite } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { createChangesetFiles } from "./project-clone.ts";
import { useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();
const changesetsCliPath = fileURLToPath(import.meta.resolve("@changesets/cli/bin.js"));

/** Each package's workspace dependencies. Neither this order nor that of the names is a dependency order. */
const dependencyGraph = {
  "@group/cli": ["@group/server", clientPackageName, "@group/editor-b", "@group/editor-a", "@group/agent-a"],
  "@group/agent-a": ["@group/events", clientPackageName],
  "@group/agent-b": ["@group/events", "@group/server"],
  "@group/agent-c": ["@group/cli"],
  [packageName]: [clientPackageName],
  "@group/plugin": ["@group/events", clientPackageName],
  "@group/server": [clientPackageName],
  "unscoped-installer": [clientPackageName],
  "@group/editor-a": [],
  "@group/editor-b": [],
  "@group/events": [],
  "@group/sdk": [],
  [clientPackageName]: [],
};
const names = Object.keys(dependencyGraph);

const createWorkspaceRanges = (dependencies) => Object.fromEntries(dependencies.map((name) => [name, "workspace:*"]));
const createManifest = (name) => ({
  name,
  version: "5.0.0",
  main: "./index.js",
  dependencies: createWorkspaceRanges(dependencyGraph[name]),
  ...(name === "@group/plugin" ? { peerDependencies: { "outside-host": "^4.0.0" } } : {}),
});
const getDirectory = (name) => `packages/p${names.indexOf(name)}`;

/** Creates a workspace in which `names` are a `fixed` group, and one of them has a minor changeset. */
async function createLockstepWorkspace(registryUrl) {
  // `createSampleWorkspace` cannot compute the digest of an extension with a client, so the manifests are written later.
  const clone = await createSampleWorkspace(
    registryUrl,
    names.map((name) => ({ name })),
  );
  const readText = (...segments) => readFile(join(clone.root, ...segments), "utf8");
  await clone.writeFiles({
    ...Object.fromEntries(names.map((name) => [`${getDirectory(name)}/package.json`, createManifest(name)])),
    ...createChangesetFiles({ "@group/sdk": "minor" }),
    ".changeset/config.json": { ...JSON.parse(await readText(".changeset", "config.json")), fixed: [names] },
    "package.json": {
      ...JSON.parse(await readText("package.json")),
      workspaces: ["apps/*", "packages/*"],
      devDependencies: createWorkspaceRanges(["@group/sdk"]),
    },
    "pnpm-workspace.yaml": "packages:\n  - apps/*\n  - packages/*\n",
    "apps/desktop/package.json": {
      name: "@group/desktop",
      version: "5.1.0",
      private: true,
      dependencies: createWorkspaceRanges(["@group/cli"]),
    },
  });

  async function readPackageFiles(name) {
    const paths = ["package.json", "index.js"];
    const contents = await Promise.all(paths.map((path) => readFile(join(clone.root, getDirectory(name), path))));
    return new Map(paths.map((path, index) => [path, contents[index]]));
  }
  const digest = computeDigest(await readPackageFiles(packageName), await readPackageFiles(clientPackageName));
  await clone.forgeRecords(digest, createSampleSuite());
  await clone.commitAll();
  return clone;
}

test("a fixed group of 13 packages is released at one version, each package after its dependencies", async () => {
  await registry.addVersion("outside-host", "4.2.0");
  const proxy = await registry.startProxy();
  const clone = await createLockstepWorkspace(proxy.url);
  await clone.runCommand(process.execPath, [changesetsCliPath, "version"]);
  await clone.commitAll();

  const { exitCode, all } = await clone.runPublish();
  expect(exitCode, all).toBe(0);
  const uploadedNames = proxy.storedNames;
  expect(uploadedNames.toSorted()).toEqual(names.toSorted());
  for (const [name, dependencies] of Object.entries(dependencyGraph)) {
    expect(uploadedNames.slice(0, uploadedNames.indexOf(name)), name).toEqual(expect.arrayContaining(dependencies));
    const packument = await registry.fetchPackument(name);
    expect(packument["dist-tags"], name).toEqual({ latest: "5.1.0" });
    // The keys are sorted, because pnpm 11 would otherwise pack different bytes in a rerun.
    expect(Object.entries(packument.versions["5.1.0"].dependencies ?? {}), name).toEqual(
      dependencies.toSorted().map((dependency) => [dependency, "5.1.0"]),
    );
  }
  const ids = names.map((name) => `${name}@5.1.0`).toSorted();
  const { receipts, tags } = await clone.readArtifacts();
  expect([receipts.toSorted(), tags.toSorted()]).toEqual([ids, ids]);
}, 400_000);
