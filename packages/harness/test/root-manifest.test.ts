// What a git or clone install needs from this repository. One whose root is no Pi package omits this file.
import { glob, lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pinnedPiVersion } from "@open-pets/support";
import { checkoutRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import type { SuiteConfig } from "../src/context/config.ts";
import { ensureBunInstalled } from "../src/pi/standalone.ts";
import { runScenario } from "../src/runner/scenario.ts";
import { resolveSteps } from "../src/scenario.ts";
import { verifyPetReacts } from "../src/scenarios/common-steps.ts";
import { scenarios } from "../src/scenarios/index.ts";
import { selectInstallScenarios } from "../src/scenarios/installs.ts";
import { install } from "../src/steps/index.ts";
import { findGitInstall } from "../src/steps/install.ts";
import { createSuiteConfig } from "./suite-config.ts";

const repositoryScenarioNames = ["install-git", "install-clone", "settings-after-git-install"];
const getNames = (list) => list.map(({ name }) => name);
const readManifest = async (directory) => JSON.parse(await readFile(join(directory, "package.json"), "utf8"));

test("the suite has the git and clone scenarios; if not, restore pi.extensions in the root manifest", () => {
  expect(getNames(scenarios)).toEqual(expect.arrayContaining(repositoryScenarioNames));
});

test.each([{ workspaces: ["packages/*"] }, { pi: { skills: ["./skills"] } }])(
  "the root manifest %j omits the git and clone scenarios, and no other",
  (rootManifest) => {
    const allNames = getNames(selectInstallScenarios({ pi: { extensions: ["./extension.ts"] } }));
    const selectedNames = getNames(selectInstallScenarios(rootManifest));
    expect(allNames.filter((name) => !selectedNames.includes(name))).toEqual(repositoryScenarioNames);
  },
);

test("no other scenario installs the repository", () => {
  const isRepositoryInstall = (scenario) =>
    resolveSteps(scenario, pinnedPiVersion).some(({ action }) =>
      /the repository's git URL|clones the repository/.test(action?.text),
    );
  expect(getNames(scenarios.filter(isRepositoryInstall))).toEqual(repositoryScenarioNames);
});

test("the root manifest has the extension's dependencies", async () => {
  const { dependencies, devDependencies } = await readManifest(extensionDirectory);
  // The package bundles this one, but a git install runs the source.
  const sourceDependencies = { ...dependencies, valibot: devDependencies.valibot };
  // npm reads the root manifest, so a workspace dependency needs a plain semver range there.
  const expectedEntries = Object.entries(sourceDependencies).map(([name, range]) => [
    name,
    range.startsWith("workspace:") ? expect.stringMatching(/^[\^~]?\d/) : range,
  ]);
  expect((await readManifest(checkoutRoot)).dependencies).toEqual(Object.fromEntries(expectedEntries));
});

describe("pi install git:… with another npmCommand", () => {
  let config: SuiteConfig;
  beforeAll(async () => {
    const resources = new AsyncDisposableStack();
    config = await createSuiteConfig(resources);
    return () => resources.disposeAsync();
  });

  async function measureDirectory(cwd) {
    let byteCount = 0;
    for (const entry of await readdir(cwd, { recursive: true, withFileTypes: true }))
      byteCount += (await lstat(join(entry.parentPath, entry.name))).size;
    return byteCount;
  }

  /** Asserts that the install works, has only the root's dependencies, and is under 30 MB with its source. */
  async function verifyInstall(executable, env) {
    const installed = { names: new Set(), byteCount: 0 };
    const inspectInstall = async (context) => {
      const directory = await findGitInstall(context);
      const manifestPaths = glob("{.,.pnpm/*/node_modules}/{*,@*/*}/package.json", {
        cwd: join(directory, "node_modules"),
      });
      const names = await Array.fromAsync(
        manifestPaths,
        async (path) => (await readManifest(join(directory, "node_modules", path, ".."))).name,
      );
      Object.assign(installed, { names: new Set(names), byteCount: await measureDirectory(directory) });
    };
    const steps = [
      { run: (context) => context.sandbox.writePiConfig() },
      [install.runWithGitUrl("install"), { run: inspectInstall }, ...verifyPetReacts()],
    ];
    const scenario = {
      name: "git",
      title: "Git",
      installed: false,
      piSettings: { npmCommand: [executable] },
      env,
      steps,
    };
    expect((await runScenario(scenario, config)).diagnosis).toBeUndefined();
    expect(installed.names).toEqual(new Set(Object.keys((await readManifest(checkoutRoot)).dependencies)));
    expect(installed.byteCount).toBeLessThan(30_000_000);
  }

  test("pnpm installs only the root's dependencies", async () => {
    // The lockfile has the hashes of npm's tarballs, which the loopback registry lacks and the checkout's store has.
    const { stdout: storeDirectory } = await execa("pnpm", ["store", "path"], { cwd: checkoutRoot });
    await verifyInstall("pnpm", { pnpm_config_store_dir: storeDirectory, pnpm_config_offline: "true" });
  });

  test("Bun installs only the root's dependencies", async () => {
    await verifyInstall(await ensureBunInstalled(config.signal), {});
  });
});
