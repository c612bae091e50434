import { appendFile } from "node:fs/promises";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { authToken, getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";

const registry = useSharedRegistry();

async function setUpPackage(name) {
  const proxy = await registry.startProxy();
  return { proxy, clone: await createSampleWorkspace(proxy.url, [{ name, version: "1.0.0" }]) };
}

test("a 401 prints the fix and no secret; the rerun tolerates a 500 sent after the upload was stored", async () => {
  const { proxy, clone } = await setUpPackage("@faults/refused");
  proxy.interceptRequest = ({ kind, headers }) =>
    kind === "upload"
      ? createErrorResponse(401, `\u001b[2Jwho is ${headers.authorization} with ${headers["npm-otp"]}?`)
      : undefined;
  const rejectedRun = await clone.runPublish("--otp", "314 159");
  expect(proxy.requests.find(({ kind }) => kind === "upload").headers["npm-otp"]).toBe("314159");
  expect(rejectedRun.all).toContain("who is Bearer *** with ***?");
  expect(rejectedRun.all).toContain(`npm login --registry ${proxy.url}`);
  for (const forbiddenText of [authToken, "314159", "\u001b"]) expect(rejectedRun.all).not.toContain(forbiddenText);
  expect(rejectedRun.exitCode).toBe(1);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  proxy.interceptRequest = ({ kind }, forward) =>
    kind === "upload" ? forward().then(() => createErrorResponse(500)) : undefined;
  const finalRun = await clone.runPublish();
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  expect(proxy.requests.filter(({ kind }) => kind === "upload")).toHaveLength(2);
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@faults/refused@1.0.0"));
});

test("a version that is not visible before the timeout exits 3; the rerun gets a 409 and polls for it", async () => {
  const { proxy, clone } = await setUpPackage("@faults/late");
  proxy.interceptRequest = ({ kind }) => (kind === "lookup" ? createErrorResponse(404) : undefined);
  const timedOutRun = await clone.runPublish("--wait", "0");
  expect(timedOutRun.all).toContain("@faults/late@1.0.0: not yet visible");
  expect(timedOutRun.exitCode).toBe(3);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  expect(await clone.runPublish("--wait", "0")).toMatchObject({
    exitCode: 3,
    all: expect.stringContaining("If @faults/late@1.0.0 was unpublished"),
  });

  let hasConflict = false;
  // npm retries a 503 once, so the first poll is a failed lookup and the second is a 404.
  const queuedResponses = [createErrorResponse(503), createErrorResponse(503), createErrorResponse(404)];
  proxy.interceptRequest = async ({ kind }, forward) => {
    if (kind === "lookup") return hasConflict ? queuedResponses.shift() : createErrorResponse(404);
    const response = await forward();
    hasConflict ||= response.status === 409;
    return response;
  };
  const finalRun = await clone.runPublish();
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  expect(queuedResponses).toEqual([]);
  expect(proxy.storedNames).toEqual(["@faults/late"]);
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@faults/late@1.0.0"));
});

test("an integrity mismatch after the upload writes no receipt and no tag", async () => {
  const { proxy, clone } = await setUpPackage("@faults/swapped");
  proxy.interceptRequest = async (_request, forward) => {
    const { status, body } = await forward();
    return { status, body: body.replace(/sha512-[^"]+/g, `sha512-${"A".repeat(86)}==`) };
  };
  const { exitCode, all } = await clone.runPublish();
  expect(all).toContain("The registry lists @faults/swapped@1.0.0 with the integrity sha512-AAAA");
  expect(exitCode).toBe(1);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});

test("a tarball that is listed but not served exits 3; the rerun waits for it, whatever the minimum release age", async () => {
  const { proxy, clone } = await setUpPackage("@faults/scanned");
  await registry.addVersion("@faults/scanned", "0.9.0", createSampleReceipt().integrity);
  proxy.interceptRequest = ({ kind }) => (kind === "download" ? createErrorResponse(404) : undefined);
  const timedOutRun = await clone.runPublish("--wait", "0");
  expect(timedOutRun.all).toContain("lists @faults/scanned@1.0.0, but did not serve its tarball within 0 s");
  expect(timedOutRun.all).not.toContain("withdraw");
  expect(timedOutRun.exitCode).toBe(3);
  expect((await registry.fetchDistTags("@faults/scanned")).latest).toBe("0.9.0");

  await appendFile(clone.npmrcPath, "min-release-age=7\n");
  const queuedResponses = [createErrorResponse(404), createErrorResponse(404)];
  proxy.interceptRequest = ({ kind }) => (kind === "download" ? queuedResponses.shift() : undefined);
  const finalRun = await clone.runPublish("--wait", "30");
  expect(finalRun.exitCode, finalRun.all).toBe(0);
  expect(queuedResponses).toEqual([]);
  expect(await registry.fetchDistTags("@faults/scanned")).toEqual({ latest: "1.0.0" });
});

test("a corrupt tarball fails without waiting for the timeout", async () => {
  const { proxy, clone } = await setUpPackage("@faults/corrupt");
  proxy.interceptRequest = ({ kind }) => (kind === "download" ? { status: 200, body: "other bytes" } : undefined);
  const { exitCode, all } = await clone.runPublish();
  expect(all).toContain("The tarball of @faults/corrupt@1.0.0 does not match its listed integrity");
  expect(exitCode).toBe(1);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});

test("a promotion that is accepted but not visible exits 3 and writes no receipt", async () => {
  const { proxy, clone } = await setUpPackage("@faults/stuck");
  await registry.addVersion("@faults/stuck", "0.9.0", createSampleReceipt().integrity);
  proxy.interceptRequest = ({ kind }) => (kind === "dist-tag" ? { status: 200, body: "{}" } : undefined);
  const { exitCode, all } = await clone.runPublish("--wait", "0");
  expect(all).toContain("did not show latest at @faults/stuck@1.0.0");
  expect(exitCode).toBe(3);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
});
