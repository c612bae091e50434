import { appendFile } from "node:fs/promises";
import { loadEvidence } from "@open-pets/support";
import { createSampleSuite } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();

test("three packages are published in dependency order, and a failure skips the dependents until a rerun", async () => {
  const proxy = await registry.startProxy();
  // Neither the names nor the directories are in dependency order.
  const clone = await createSampleWorkspace(proxy.url, [
    { name: "@trio/app", version: "1.0.0", dependencies: { "@trio/widgets": "workspace:^" } },
    { name: "@trio/core", version: "3.0.0", dependencies: { "@open-pets/client": "^2.0.0" } },
    { name: "@trio/widgets", version: "2.0.0", dependencies: { "@trio/core": "workspace:*" } },
  ]);
  proxy.interceptRequest = ({ kind, name }) =>
    kind === "upload" && name === "@trio/widgets" ? createErrorResponse(500) : undefined;
  const failedRun = await clone.runPublish();
  expect(failedRun.all).toContain("@trio/widgets@2.0.0 was not published");
  expect(failedRun.exitCode).toBe(1);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  proxy.interceptRequest = undefined;
  const finalRun = await clone.runPublish();
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  const uploads = proxy.requests.filter(({ kind }) => kind === "upload").map(({ name }) => name);
  expect(uploads).toEqual(["@trio/core", "@trio/widgets", "@trio/widgets", "@trio/app"]);
  expect(await clone.readArtifacts()).toEqual(
    getExpectedArtifacts("@trio/app@1.0.0", "@trio/core@3.0.0", "@trio/widgets@2.0.0"),
  );

  const publishedManifest = (await registry.fetchPackument("@trio/app")).versions["1.0.0"];
  expect(publishedManifest.dependencies).toEqual({ "@trio/widgets": "^2.0.0" });
  expect((await loadEvidence(clone.evidenceRoot)).receipts[0].integrity).toBe(publishedManifest.dist.integrity);
  expect(finalRun.stdout.split("Gate")[0]).toContain(publishedManifest.dist.integrity);
  expect(await clone.listTempEntries()).toEqual([]);
});

test("the gate reports all problems in one run, and sends no request to another registry", async () => {
  const [proxy, otherProxy] = [await registry.startProxy(), await registry.startProxy()];
  const manifest = { name: "@open-pets/pi", version: "1.0.0", dependencies: { "@trio/absent": "1.0.0" } };
  const clone = await createSampleWorkspace(proxy.url, [{ ...manifest, publishConfig: { registry: otherProxy.url } }], {
    ".changeset/pending.md": '---\n"@open-pets/pi": minor\n---\n\nMore.\n',
    "packages/p0/index.js": "export default 'changed since the records';\n",
    "packages/p0/notes.txt": "not for users",
    "pnpm-workspace.yaml": `packages:\n  - packages/*\nregistries:\n  "@open-pets": ${otherProxy.url}\n`,
  });
  await appendFile(clone.npmrcPath, `@open-pets:registry=${otherProxy.url}\n`);
  await clone.runGit("switch", "--create", "draft");
  await clone.runGit("remote", "add", "upstream", "git@example.invalid:team/pets.git");
  await clone.writeFiles({ "draft é.txt": "not committed" });
  proxy.interceptRequest = ({ name }) => (name === "@open-pets/pi" ? createErrorResponse(500) : undefined);

  const { exitCode, all } = await clone.runPublish("--registry", proxy.url);
  expect(all).toContain(
    "Refused by the gate: branch, clean tree, changesets, records, tarball, dependencies, version, registry, repository.",
  );
  expect(all).toContain("Uncommitted changes: draft é.txt.");
  expect(all).toContain("Registry lookup of @open-pets/pi failed");
  expect(all).toContain(`@open-pets:registry sends @open-pets/pi to ${otherProxy.url}`);
  expect(all).toContain(`publishConfig.registry sends @open-pets/pi to ${otherProxy.url}`);
  expect(exitCode).toBe(1);
  expect(otherProxy.requests).toEqual([]);
  expect(proxy.storedNames).toEqual([]);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});

test("a prerelease does not move latest, and a published version cannot change its content", async () => {
  const clone = await createSampleWorkspace(registry.getUrl(), [{ name: "unscoped", version: "1.0.0" }]);
  expect((await clone.runPublish()).exitCode).toBe(0);
  await clone.writeFiles({
    "packages/p0/package.json": { name: "unscoped", version: "1.1.0-beta.0", main: "index.js" },
  });
  await clone.commitAll();
  const prerelease = await clone.runPublish();
  expect(prerelease.exitCode, prerelease.all).toBe(0);
  expect((await registry.fetchPackument("unscoped"))["dist-tags"]).toEqual({ latest: "1.0.0", beta: "1.1.0-beta.0" });

  // The rehearsal registry is seeded with earlier releases from their receipts.
  await clone.writeFiles({ "packages/p0/README.md": "Changed content\n" });
  await clone.commitAll();
  const { exitCode, all } = await clone.runRelease();
  expect(all).toContain("unscoped@1.1.0-beta.0 is already published, with different content.");
  expect(all).toContain("Refused by the gate: version.");
  expect(exitCode).toBe(1);
});

test("a second release of the same digest needs no new records, but a receipt whose record is missing blocks it", async () => {
  const manifest = { name: "@open-pets/pi", version: "1.0.0" };
  const clone = await createSampleWorkspace(registry.getUrl(), [manifest]);
  const setVersion = (version) =>
    clone.writeFiles({ "packages/p0/package.json": { main: "./index.js", ...manifest, version } });
  await clone.runGit("branch", "before-the-receipt");
  expect((await clone.runPublish()).exitCode).toBe(0);
  await setVersion("1.0.1");
  await clone.commitAll();
  expect(await clone.runRelease()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Site: verified → supported (1.0.1)"),
  });

  await clone.runGit("switch", "before-the-receipt");
  await clone.forgeRecords("b".repeat(64), createSampleSuite());
  await clone.commitAll();
  await clone.runGit("switch", "main");
  await clone.runGit("merge", "--no-edit", "before-the-receipt");
  expect(await clone.runRelease()).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining("@open-pets/pi@1.0.0 has lost its record"),
  });
});
