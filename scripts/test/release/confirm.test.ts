import { join } from "node:path";
import { loadEvidence } from "@open-pets/support";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { createNpmPathEnv, getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();
const name = "@open-pets/pi";

async function setUpExtension(version, fields = {}, env = {}) {
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [{ name, version, ...fields }], {}, env);
  /** Publishes the working tree's package, as another tool would. */
  const publishWithNpm = (distTag) =>
    clone.runCommand("npm", ["publish", `--tag=${distTag}`], { cwd: join(clone.root, "packages", "p0") });
  return { proxy, clone, publishWithNpm };
}

test("--confirm proves a version that another tool published, writes its receipt, and only reads the registry", async () => {
  const { proxy, clone, publishWithNpm } = await setUpExtension("1.0.0", {}, createNpmPathEnv(12));
  expect(await clone.runRelease("--confirm", "1.0.1")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining(`${name}@1.0.1 is not on ${proxy.url}`),
  });
  // The checkout's own version may be published but not listed yet.
  expect((await clone.runRelease("--confirm", "1.0.0", "--wait", "0")).exitCode).toBe(3);

  await publishWithNpm("latest");
  proxy.requests.length = 0;
  proxy.interceptRequest = ({ kind }) => (kind === "install-check" ? createErrorResponse(500) : undefined);
  expect(await clone.runRelease("--confirm", "1.0.0")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("its install check in Pi failed"),
  });
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  proxy.interceptRequest = undefined;
  await clone.runGit("switch", "--detach");
  const { exitCode, all } = await clone.runRelease("--confirm", "v1.0.0");
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/✔ records.*✔ tarball.*✔ suite.*the pet reacted/s);
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts(`${name}@1.0.0`));
  const { integrity } = (await registry.fetchPackument(name)).versions["1.0.0"].dist;
  expect((await loadEvidence(clone.evidenceRoot)).receipts).toMatchObject([{ integrity, registry: proxy.url }]);
  expect(await clone.runRelease("--confirm", "1.0.0")).toMatchObject({
    exitCode: 0,
    all: expect.stringMatching(/already confirmed.*git commit/s),
  });
  expect(proxy.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  expect(await clone.listTempEntries()).toEqual([]);
});

test("--confirm checks the published tarball, not the checkout", async () => {
  const { clone, publishWithNpm } = await setUpExtension("2.0.0");
  await clone.writeFiles({ "packages/p0/index.js": "export default 'not recorded';\n" });
  await publishWithNpm("other-tool");
  await clone.runGit("restore", ".");
  expect(await clone.runRelease("--confirm", "2.0.0")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("Refused by the gate: records. No receipt was written."),
  });
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});

test("--confirm refuses a tarball that fails the suite, despite passing records", async () => {
  const { clone, publishWithNpm } = await setUpExtension("3.0.0", { code: "throw new Error();\n" });
  await publishWithNpm("other-tool");
  expect(await clone.runRelease("--confirm", "3.0.0")).toMatchObject({
    exitCode: 1,
    all: expect.stringContaining("Refused by the gate: suite."),
  });
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});

test("--confirm warns on every run while latest has not moved", async () => {
  const { clone, publishWithNpm } = await setUpExtension("4.0.0");
  await registry.addVersion(name, "3.9.0", createSampleReceipt().integrity);
  await publishWithNpm("other-tool");
  for (const outcome of ["Confirmed on", "already confirmed"]) {
    const { exitCode, all } = await clone.runRelease("--confirm", "4.0.0");
    expect(exitCode, all).toBe(0);
    expect(all).toContain(outcome);
    expect(all).toContain("The dist-tag latest does not point to 4.0.0 yet.");
  }
});
