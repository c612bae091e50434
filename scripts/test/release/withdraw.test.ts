import { findLatestRelease, loadEvidence, publicRegistryUrl, saveReceipt } from "@open-pets/support";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { describeChange, getPendingChanges } from "../../release/withdraw/plan.ts";
import { createNpmPathEnv } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();
const name = "@open-pets/pi";

test("a withdrawal is rehearsed, resumes after a partial failure, and reverts the site to the previous release", async () => {
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [{ name, version: "0.1.1" }], {}, createNpmPathEnv(12));
  for (const version of ["0.1.0", "0.1.1"]) {
    await registry.addVersion(name, version, createSampleReceipt().integrity);
    await clone.addReceipt(version);
  }
  await clone.commitAll();
  async function readState() {
    const { versions, "dist-tags": distTags } = await registry.fetchPackument(name);
    return {
      latest: distTags.latest,
      deprecated: Object.keys(versions).filter((version) => versions[version].deprecated),
      siteVersion: findLatestRelease((await loadEvidence(clone.evidenceRoot)).receipts).version,
    };
  }

  const rehearsal = await clone.runRelease("--withdraw", "v0.1.1");
  expect(rehearsal.exitCode, rehearsal.all).toBe(0);
  expect(rehearsal.stdout).toContain("  move latest back to 0.1.0\n  deprecate it\n  mark its receipt as withdrawn");
  expect(rehearsal.stdout).toContain("The site describes: 0.1.1 → 0.1.0");
  expect(proxy.requests).toEqual([]);
  expect(await clone.runGit("status", "--porcelain")).toBe("");

  proxy.interceptRequest = (request) =>
    request.kind === "upload" && request.name === name ? createErrorResponse(403) : undefined;
  expect(await clone.runPublish("--withdraw", "0.1.1")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("Could not deprecate it"),
  });
  expect(await readState()).toEqual({ latest: "0.1.0", deprecated: [], siteVersion: "0.1.1" });

  proxy.interceptRequest = undefined;
  const finalRun = await clone.runPublish("--withdraw", "0.1.1", "--reason", "--It's <b>broken</b>");
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  expect(await readState()).toEqual({ latest: "0.1.0", deprecated: ["0.1.1"], siteVersion: "0.1.0" });
  const readReasons = async () => [
    (await registry.fetchPackument(name)).versions["0.1.1"].deprecated,
    (await loadEvidence(clone.evidenceRoot)).receipts.at(-1).withdrawalReason,
  ];
  expect(await readReasons()).toEqual(["This version was withdrawn: --It's <b>broken</b>", "--It's <b>broken</b>"]);
  expect((await clone.runPublish("--withdraw", "0.1.1", "--reason", "It crashes.")).exitCode).toBe(0);
  expect(await readReasons()).toEqual(["This version was withdrawn: It crashes.", "It crashes."]);

  await clone.commitAll();
  expect(await clone.runPublish("--withdraw", "0.1.1")).toMatchObject({
    exitCode: 0,
    all: expect.stringContaining("already withdrawn"),
  });
  expect(proxy.storedNames).toEqual([name, name]);
  expect(proxy.requests.filter(({ kind }) => kind === "dist-tag")).toHaveLength(1);
  expect(await clone.runGit("status", "--porcelain")).toBe("");
  expect(await clone.listTempEntries()).toEqual([]);
});

test("a withdrawal refuses an unknown version or another branch, and exits 3 if its change is not visible", async () => {
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [{ name: "no-receipt", version: "1.0.0" }]);
  await registry.addVersion("no-receipt", "1.0.0", createSampleReceipt().integrity);
  const withdrawVersion = (version) => clone.runPublish("--withdraw", `no-receipt@${version}`, "--wait", "0");
  proxy.interceptRequest = ({ kind }) => (kind === "upload" ? { status: 200, body: "{}" } : undefined);

  expect(await withdrawVersion("1.0.1")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("no-receipt@1.0.1 is not on"),
  });
  const timedOutRun = await withdrawVersion("1.0.0");
  expect(timedOutRun.all).toMatch(/It stays latest.*It has no receipt.*did not show the change/s);
  expect(timedOutRun.exitCode).toBe(3);
  await clone.runGit("switch", "--create", "hotfix");
  expect(await withdrawVersion("1.0.0")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("the branch hotfix"),
  });
  expect(proxy.requests.filter(({ kind }) => kind === "upload")).toHaveLength(1);
});

test("a withdrawal from a mirror does not mark the receipt of the public registry", async () => {
  const clone = await createSampleWorkspace(registry.getUrl(), [{ name: "mirrored", version: "1.0.0" }]);
  const receipt = createSampleReceipt({ name: "mirrored", version: "1.0.0", registry: publicRegistryUrl });
  await registry.addVersion("mirrored", "1.0.0", receipt.integrity);
  await saveReceipt(clone.evidenceRoot, receipt);
  const { exitCode, all } = await clone.runPublish("--withdraw", "mirrored@1.0.0");
  expect(all).toContain(`Its receipt stays, because it is for ${publicRegistryUrl}`);
  expect(exitCode).toBe(0);
  expect((await registry.fetchPackument("mirrored")).versions["1.0.0"].deprecated).toContain("withdrawn");
  expect((await loadEvidence(clone.evidenceRoot)).receipts).toEqual([receipt]);
});

const allVersions = ["0.9.0", "0.10.0", "0.11.0", "1.0.0-beta.0", "1.0.0-beta.1", "1.0.0", "2.0.0"];

// biome-ignore format: one case per line
test.each([
  ["moves latest to the newest earlier stable release", "1.0.0", { latest: "1.0.0" }, {}, ["move latest back to 0.11.0", "deprecate it"]],
  ["skips a version with no receipt", "1.0.0", { latest: "1.0.0" }, { withoutReceipt: "0.11.0" }, ["move latest back to 0.10.0", "deprecate it"]],
  ["skips a withdrawn version", "1.0.0", { latest: "1.0.0" }, { withdrawn: "0.11.0" }, ["move latest back to 0.10.0", "deprecate it"]],
  ["skips a deprecated version", "1.0.0", { latest: "1.0.0" }, { deprecated: "0.11.0" }, ["move latest back to 0.10.0", "deprecate it"]],
  ["moves no dist-tag for an old version", "0.10.0", { latest: "2.0.0" }, {}, ["deprecate it"]],
  ["keeps latest on the first version", "0.9.0", { latest: "0.9.0" }, {}, ["deprecate it"]],
  ["moves beta to the earlier beta", "1.0.0-beta.1", { latest: "0.11.0", beta: "1.0.0-beta.1" }, {}, ["move beta back to 1.0.0-beta.0", "deprecate it"]],
  ["removes beta when there is no earlier beta", "1.0.0-beta.0", { beta: "1.0.0-beta.0" }, {}, ["remove the dist-tag beta", "deprecate it"]],
  ["moves latest for a version that is already deprecated", "1.0.0", { latest: "1.0.0" }, { deprecated: "1.0.0" }, ["move latest back to 0.11.0"]],
])("the withdrawal plan %s", (_case, version, distTags, { withoutReceipt, withdrawn, deprecated }, expected) => {
  const versions = new Map(allVersions.map((listedVersion) => [listedVersion, { deprecationMessage: listedVersion === deprecated ? "Old" : undefined }]));
  const receipts = allVersions
    .filter((listedVersion) => listedVersion !== withoutReceipt)
    .map((listedVersion) => createSampleReceipt({ version: listedVersion, withdrawnAt: listedVersion === withdrawn ? "2027-01-03T00:00:00.000Z" : undefined }));
  const changes = getPendingChanges({ name, version }, { versions, distTags: new Map(Object.entries(distTags)) }, receipts);
  expect(changes.map(describeChange)).toEqual(expected);
});
