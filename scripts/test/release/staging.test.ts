import { loadEvidence, publicRegistryUrl, saveReceipt } from "@open-pets/support";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();

/** Creates a workspace with `names` at 1.0.0, each depending on the previous one, whose `latest` is 0.9.0. */
async function setUpUpdate(...names) {
  const proxy = await registry.startProxy();
  for (const name of names) await registry.addVersion(name, "0.9.0", createSampleReceipt().integrity);
  const packages = names.map((name, index) => ({
    name,
    version: "1.0.0",
    ...(index > 0 && { dependencies: { [names[index - 1]]: "workspace:*" } }),
  }));
  return { proxy, clone: await createSampleWorkspace(proxy.url, packages) };
}

test("no latest moves until the install is proven, and each package takes three writes", async () => {
  const names = ["@open-pets/pi", "@staged/dependent"];
  const { proxy, clone } = await setUpUpdate(...names);
  const fetchAllDistTags = () => Promise.all(names.map(registry.fetchDistTags));

  proxy.interceptRequest = ({ kind }) => (kind === "install-check" ? createErrorResponse(500) : undefined);
  const failedRun = await clone.runPublish();
  expect(failedRun.all).toMatch(/its install check in Pi failed: the pet did not react.*No package was promoted/s);
  expect(failedRun.exitCode).toBe(1);
  expect(await fetchAllDistTags()).toEqual(Array(2).fill({ latest: "0.9.0", "release-staging": "1.0.0" }));
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  proxy.interceptRequest = undefined;
  const finalRun = await clone.runPublish();
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  expect(await fetchAllDistTags()).toEqual(Array(2).fill({ latest: "1.0.0" }));
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@open-pets/pi@1.0.0", "@staged/dependent@1.0.0"));
  const writes = proxy.requests.filter(({ method }) => method !== "GET").map(({ method, name }) => `${method} ${name}`);
  expect(writes).toEqual([
    ...names.map((name) => `PUT ${name}`),
    ...names.map((name) => `PUT -/package/${name}/dist-tags/latest`),
    ...names.map((name) => `DELETE -/package/${name}/dist-tags/release-staging`),
  ]);

  expect(finalRun.all).toMatch(/This is not the public npm registry.*Site: verified → verified/s);
  expect((await loadEvidence(clone.evidenceRoot)).receipts).toMatchObject(Array(2).fill({ registry: proxy.url }));
});

test("latest does not move back if a newer version was released during the wait", async () => {
  const { proxy, clone } = await setUpUpdate("@staged/overtaken");
  proxy.interceptRequest = async ({ kind }) => {
    if (kind !== "download") return;
    proxy.interceptRequest = undefined;
    await registry.addVersion("@staged/overtaken", "1.1.0", createSampleReceipt().integrity);
  };
  expect(await clone.runPublish()).toMatchObject({
    exitCode: 0,
    all: expect.stringContaining("latest is already 1.1.0"),
  });
  expect(await registry.fetchDistTags("@staged/overtaken")).toEqual({ latest: "1.1.0" });
});

test("a staging dist-tag that cannot be removed is reported, and the next run removes it", async () => {
  const { proxy, clone } = await setUpUpdate("@staged/leftover");
  proxy.interceptRequest = ({ method }) => (method === "DELETE" ? createErrorResponse(403) : undefined);
  expect(await clone.runPublish()).toMatchObject({
    exitCode: 0,
    all: expect.stringContaining("Fix: `npm dist-tag rm @staged/leftover release-staging"),
  });
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@staged/leftover@1.0.0"));

  proxy.interceptRequest = undefined;
  await clone.commitAll();
  expect((await clone.runPublish()).exitCode).toBe(0);
  expect(await registry.fetchDistTags("@staged/leftover")).toEqual({ latest: "1.0.0" });
});

test("a release on another registry replaces a mirror's receipt, but never the public registry's", async () => {
  const { clone } = await setUpUpdate("@staged/mirrored");
  const loadReceipt = async () => (await loadEvidence(clone.evidenceRoot)).receipts[0];
  expect((await clone.runPublish()).exitCode).toBe(0);
  const publicReceipt = { ...(await loadReceipt()), registry: publicRegistryUrl };

  expect((await clone.runPublish("--registry", registry.getUrl())).exitCode).toBe(0);
  expect((await loadReceipt()).registry).toBe(registry.getUrl());
  await saveReceipt(clone.evidenceRoot, publicReceipt);
  expect((await clone.runPublish()).exitCode).toBe(0);
  expect(await loadReceipt()).toEqual(publicReceipt);
});

test("latest does not move to a version that was withdrawn during the wait", async () => {
  const { proxy, clone } = await setUpUpdate("@staged/withdrawn");
  proxy.interceptRequest = async ({ kind }) => {
    if (kind !== "download") return;
    proxy.interceptRequest = undefined;
    await clone.runRelease("--withdraw", "@staged/withdrawn@1.0.0", "--publish", "--yes");
  };
  expect(await clone.runPublish()).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("was deprecated during this release"),
  });
  expect(await registry.fetchDistTags("@staged/withdrawn")).toEqual({ latest: "0.9.0" });
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});
