import { cp, glob, mkdir, readFile, realpath, rm, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import {
  clientPackageName,
  computeSupport,
  loadEvidence,
  packageName,
  publicRegistryUrl,
  saveReceipt,
} from "@open-pets/support";
import { checkoutRoot, extensionDirectory } from "@open-pets/tooling/checkout";
import { expect, test } from "vitest";
import { createNpmPathEnv, getExpectedArtifacts } from "./clone.ts";
import { createChangesetFiles, createProjectClone, createScenarioFiles } from "./project-clone.ts";
import { useSharedRegistry } from "./proxy.ts";

const registry = useSharedRegistry();
const buildScript = `require("node:fs").cpSync("src", "dist", { recursive: true });\n`;

/** Adds the client as an unbuilt workspace package with its own build script, as in the OpenPets repository. */
async function addWorkspaceClient(clone) {
  for (const path of await Array.fromAsync(glob("{packages/*,scripts}/package.json", { cwd: clone.root }))) {
    if (!(await readFile(join(clone.root, path), "utf8")).includes(`"${clientPackageName}"`)) continue;
    await clone.editFile(path, (text) => text.replace(/("@open-pets\/client": )".*"/, '$1"workspace:*"'));
    const linkPath = join(clone.root, dirname(path), "node_modules", clientPackageName);
    await rm(linkPath);
    await symlink(join(clone.root, "packages", "client"), linkPath, "junction");
  }
  const installedDirectory = await realpath(join(extensionDirectory, "node_modules", clientPackageName));
  await cp(join(installedDirectory, "dist"), join(clone.root, "packages", "client", "src"), { recursive: true });
  const { devDependencies: _, ...manifest } = JSON.parse(
    await readFile(join(installedDirectory, "package.json"), "utf8"),
  );
  await clone.writeFiles({
    "packages/client/package.json": { ...manifest, scripts: { build: "node build.cjs" } },
    "packages/client/build.cjs": buildScript,
    ...createChangesetFiles({ [clientPackageName]: "minor", [packageName]: "minor" }),
  });
}

/** Builds the checkout's site with the clone's evidence, because Astro cannot build with linked `node_modules`. */
async function buildSiteCard(clone) {
  const outDir = join(clone.homeDirectory, "site");
  const env = { OPENPETS_EVIDENCE_DIR: clone.evidenceRoot, ASTRO_TELEMETRY_DISABLED: "1" };
  await clone.runCommand("astro", ["build", "--outDir", outDir], {
    cwd: join(checkoutRoot, "web"),
    preferLocal: true,
    env,
  });
  return JSON.parse(await readFile(join(outDir, "integrations", "pi.json"), "utf8"));
}

test("with npm 12 and a workspace client: the client's source is tested and recorded, it is released first, and --released verifies the release", async () => {
  const proxy = await registry.startProxy();
  const clone = await createProjectClone(proxy.url, createNpmPathEnv(12));
  await addWorkspaceClient(clone);
  const loadCloneEvidence = () => loadEvidence(clone.evidenceRoot);
  await mkdir(join(clone.evidenceRoot, "records"));
  await clone.commitAll();

  await clone.editFile("packages/client/src/index.js", (code) => `throw new Error("a broken client");\n${code}`);
  const failingRun = await clone.runSmoke();
  expect(failingRun.exitCode, failingRun.all).toBe(1);
  const [failingRecord] = (await loadCloneEvidence()).records;
  expect(failingRecord.scenarios).toMatchObject([{ result: "failed" }]);

  await clone.runGit("restore", "packages/client");
  const passingRun = await clone.runSmoke();
  expect(passingRun.exitCode, passingRun.all).toBe(0);
  await clone.commitAll();
  await clone.runCommand(process.execPath, ["build.cjs"], { cwd: join(clone.root, "packages", "client") });
  // The site computes the digest from the build directories, and the harness from the tarballs. They must match.
  const digest = await clone.computeBuildDigest();
  expect(digest).not.toBe(failingRecord.digest);
  expect(computeSupport(await loadCloneEvidence(), digest).status).toBe("verified");

  // The client's new version changes the extension's manifest, which must not invalidate the records.
  const rehearsal = await clone.runRelease();
  expect(rehearsal.exitCode, rehearsal.all).toBe(0);
  await clone.applyChangesets();
  // A changed range in the root manifest would need a new lockfile, which needs the client to be published.
  expect(await clone.runGit("diff", "HEAD^", "--", "package.json")).toBe("");
  const release = await clone.runPublish();
  expect(release.exitCode, release.all).toBe(0);
  expect(release.stdout).toMatch(/1 of 1 scenarios passed.*the pet reacted: waving/s);
  expect(proxy.storedNames).toEqual([clientPackageName, packageName]);
  expect(await clone.readArtifacts()).toEqual(
    getExpectedArtifacts(`${clientPackageName}@2.2.0`, `${packageName}@0.1.0`),
  );
  expect((await registry.fetchPackument(packageName)).versions["0.1.0"].dependencies).toEqual({
    [clientPackageName]: "2.2.0",
    "jsonc-parser": expect.any(String),
  });
  expect(computeSupport(await loadCloneEvidence(), digest).status).toBe("verified");
  // Only a receipt of the public registry changes the status.
  for (const receipt of (await loadCloneEvidence()).receipts) {
    await saveReceipt(clone.evidenceRoot, { ...receipt, registry: publicRegistryUrl });
  }
  expect(await buildSiteCard(clone)).toMatchObject({ status: "supported", active: true });

  // After main advances, `--released` installs from the registry, with the released client and the tag's scenario list.
  const taggedCommit = await clone.runGit("rev-parse", "HEAD");
  await clone.writeFiles(createScenarioFiles("a-run", "added"));
  await clone.editFile("packages/client/src/index.js", (code) => `throw new Error("a later regression");\n${code}`);
  await clone.commitAll();
  const releasedRun = await clone.runSmoke("--released");
  expect(releasedRun.exitCode, releasedRun.all).toBe(0);
  expect(computeSupport(await loadCloneEvidence(), digest)).toMatchObject({
    status: "supported",
    records: [{ commit: taggedCommit, clientVersion: "2.2.0", scenarios: [{ name: "a-run", result: "passed" }] }],
  });
}, 400_000);
