import { once } from "node:events";
import { createServer } from "node:net";
import { loadEvidence } from "@open-pets/support";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, onTestFinished, test } from "vitest";
import { getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";
import { spawnInTerminal } from "./terminal.ts";

const registry = useSharedRegistry();

test("after SIGKILL between any two steps a rerun resumes, and the version is uploaded once", async () => {
  const id = "@open-pets/pi@1.0.0";
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [{ name: "@open-pets/pi", version: "1.0.0" }]);

  await registry.addVersion("@open-pets/pi", "0.9.0", createSampleReceipt().integrity);

  async function killAtRequest(requestKind, { afterForwarding }) {
    const subprocess = clone.runPublish();
    let wasKilled = false;
    proxy.interceptRequest = async ({ kind }, forward) => {
      if (kind !== requestKind) return undefined;
      if (afterForwarding) await forward();
      wasKilled = subprocess.kill("SIGKILL");
      await subprocess;
      return createErrorResponse(500);
    };
    const { all } = await subprocess;
    expect(wasKilled, all).toBe(true);
    expect(await clone.readArtifacts()).toEqual(noArtifacts);
    proxy.interceptRequest = undefined;
  }
  await killAtRequest("upload", { afterForwarding: false });
  expect(proxy.storedNames).toEqual([]);
  await killAtRequest("upload", { afterForwarding: true });
  await killAtRequest("install-check", { afterForwarding: true });
  expect((await registry.fetchDistTags("@open-pets/pi")).latest).toBe("0.9.0");
  await killAtRequest("dist-tag", { afterForwarding: true });

  // No request is sent between the receipt and the tag, so a conflicting ref is used to stop the run there.
  await clone.runGit("tag", `${id}/conflict`);
  expect((await clone.runPublish()).all).toContain(`Could not create the tag ${id}`);
  await clone.runGit("tag", "--delete", `${id}/conflict`);
  expect(await clone.readArtifacts()).toEqual({ receipts: [id], tags: [] });
  const { receipts } = await loadEvidence(clone.evidenceRoot);

  const finalRun = await clone.runPublish();
  expect(finalRun.all).toContain("the pet reacted");
  expect(finalRun.exitCode).toBe(0);
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts(id));
  expect(await clone.runGit("rev-parse", id)).toBe(await clone.runGit("rev-parse", "HEAD"));
  expect((await loadEvidence(clone.evidenceRoot)).receipts).toEqual(receipts);

  await clone.commitAll();
  expect(await clone.runPublish()).toMatchObject({ exitCode: 0, all: expect.stringContaining("already released") });
  expect(proxy.requests.filter(({ kind }) => kind === "upload")).toHaveLength(2);
  expect(proxy.storedNames).toEqual(["@open-pets/pi"]);
  expect(await registry.fetchDistTags("@open-pets/pi")).toEqual({ latest: "1.0.0" });
});

test("--publish prints the plan and the registry, and uploads only after confirmation", async () => {
  const proxy = await registry.startProxy();
  const clone = await createSampleWorkspace(proxy.url, [{ name: "@confirm/one", version: "1.0.0" }]);
  expect(await clone.runRelease("--publish")).toMatchObject({ exitCode: 2, all: expect.stringContaining("Add --yes") });

  for (const [keys, expectedExitCode, expectedNames] of [
    ["\r", 1, []],
    ["\u0003", 130, []],
    [" Yes\r", 0, ["@confirm/one"]],
  ]) {
    const terminal = spawnInTerminal(clone, "--publish");
    expect(await terminal.waitForText("[y/N]")).toMatch(
      new RegExp(`@confirm/one@1.0.0, dist-tag latest[^]*Publish to ${proxy.url}`),
    );
    terminal.sendKeys(keys);
    expect(await terminal.exitCode).toBe(expectedExitCode);
    expect(proxy.storedNames).toEqual(expectedNames);
    expect(await clone.listTempEntries()).toEqual([]);
  }
});

test("Ctrl-C during a build terminates the build and leaves no temporary directory", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const clone = await createSampleWorkspace(
    registry.getUrl(),
    [{ name: "@slow/build", version: "1.0.0", scripts: { build: "node hang.cjs" } }],
    { "packages/p0/hang.cjs": `require("node:net").connect(${server.address().port}, "127.0.0.1");` },
  );
  const terminal = spawnInTerminal(clone, "--publish");
  const [buildSocket] = await once(server, "connection");
  const socketClosed = new Promise((resolve) => buildSocket.on("error", resolve).on("close", resolve).resume());
  terminal.sendKeys("\u0003");
  expect(await terminal.exitCode).toBe(130);
  await socketClosed;
  expect(await clone.listTempEntries()).toEqual([]);
});
