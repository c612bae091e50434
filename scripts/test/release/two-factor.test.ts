import { writeFile } from "node:fs/promises";
import { createSampleReceipt } from "@open-pets/support/samples";
import { expect, test } from "vitest";
import { authToken, createNpmPathEnv, getExpectedArtifacts, noArtifacts } from "./clone.ts";
import { createErrorResponse, useSharedRegistry } from "./proxy.ts";
import { createSampleWorkspace } from "./sample-workspace.ts";
import { spawnInTerminal } from "./terminal.ts";

const registry = useSharedRegistry();
const createOtpChallenge = (body) => ({
  status: 401,
  headers: { "www-authenticate": "OTP" },
  body: JSON.stringify(body),
});

async function setUpPackage(name, npmVersion) {
  const proxy = await registry.startProxy();
  return {
    proxy,
    clone: await createSampleWorkspace(proxy.url, [{ name, version: "1.0.0" }], {}, createNpmPathEnv(npmVersion)),
  };
}

test("npm 12 prints the passkey URL and waits for approval, for a release and for a withdrawal", async () => {
  const { proxy, clone } = await setUpPackage("@two-factor/passkey", 12);
  const authUrl = `${proxy.url}auth/cli/7d0e6f1c-52b4-4c3a-9a51-0b8f3c2d9e47`;
  let approval = Promise.withResolvers();
  proxy.interceptRequest = ({ kind, name, headers }) => {
    if (name === "-/done") return approval.promise;
    if (kind === "upload" && headers["npm-otp"] !== "approved")
      return createOtpChallenge({ authUrl, doneUrl: `${proxy.url}-/done` });
  };

  const pipedRun = await clone.runPublish();
  expect(pipedRun.all).toContain("run this again on a terminal");
  expect(pipedRun.exitCode).toBe(1);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);

  for (const args of [[], ["--withdraw", "@two-factor/passkey@1.0.0"]]) {
    const initialCount = proxy.storedNames.length;
    approval = Promise.withResolvers();
    const terminal = spawnInTerminal(clone, "--publish", "--yes", ...args);
    await terminal.waitForText(authUrl);
    expect(proxy.storedNames).toHaveLength(initialCount);
    approval.resolve({ status: 200, body: JSON.stringify({ token: "approved" }) });
    expect(await terminal.exitCode, terminal.getOutput()).toBe(0);
    expect(proxy.storedNames).toHaveLength(initialCount + 1);
  }
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@two-factor/passkey@1.0.0"));
  expect((await registry.fetchPackument("@two-factor/passkey")).versions["1.0.0"].deprecated).toContain("withdrawn");
  for (const { headers } of proxy.requests) expect(headers["user-agent"]).toMatch(/^npm\/12\./);
});

test("a trusted publisher that lacks a permission is told which, and the rerun continues", async () => {
  const name = "@two-factor/trusted";
  const proxy = await registry.startProxy();
  await registry.addVersion(name, "0.9.0", createSampleReceipt().integrity);
  const env = { GITHUB_ACTIONS: "true", NPM_ID_TOKEN: "fake-id-token" };
  const clone = await createSampleWorkspace(proxy.url, [{ name, version: "1.0.0" }], {}, env);
  await writeFile(clone.npmrcPath, "");
  async function publishWithRejection(rejectedKind) {
    proxy.interceptRequest = ({ kind }) => {
      if (kind === rejectedKind) return createErrorResponse(403, "permission denied for this action");
      if (kind === "token-exchange") return { status: 200, body: JSON.stringify({ token: "exchanged" }) };
    };
    const { exitCode, all } = await clone.runPublish();
    expect(all).not.toContain("npm login");
    return [exitCode, /Fix: (.*)/.exec(all)?.[1], (await registry.fetchDistTags(name)).latest];
  }

  expect(await publishWithRejection("token-exchange")).toEqual([1, expect.stringContaining("or it expired"), "0.9.0"]);
  expect(await publishWithRejection("upload")).toEqual([1, expect.stringContaining("may only stage"), "0.9.0"]);
  expect(await publishWithRejection("dist-tag")).toEqual([1, expect.stringContaining("manage dist-tags"), "0.9.0"]);
  expect(await publishWithRejection(undefined)).toEqual([0, undefined, "1.0.0"]);
  expect(proxy.requests.findLast(({ kind }) => kind === "dist-tag").headers.authorization).toBe("Bearer exchanged");
});

test("an OTP typed after the confirmation prompt reaches npm, and npm's errors on a terminal are redacted", async () => {
  const { proxy, clone } = await setUpPackage("@two-factor/code", "bundled");
  proxy.interceptRequest = ({ kind, headers }) => {
    if (kind !== "upload" || headers["npm-otp"] === "314159") return undefined;
    return headers["npm-otp"] ? createErrorResponse(403, `who is ${headers.authorization}?`) : createOtpChallenge({});
  };
  async function publishWithOtpInput(keys) {
    const terminal = spawnInTerminal(clone, "--publish");
    await terminal.waitForText("[y/N]");
    terminal.sendKeys("y\r");
    await terminal.waitForText("Enter OTP:");
    terminal.sendKeys(keys);
    return { exitCode: await terminal.exitCode, output: terminal.getOutput() };
  }

  const rejectedRun = await publishWithOtpInput("000000\r");
  expect(rejectedRun).toEqual({ exitCode: 1, output: expect.stringContaining("who is Bearer ***?") });
  expect(rejectedRun.output).not.toContain(authToken);
  expect((await publishWithOtpInput("\u0003")).exitCode).not.toBe(0);
  expect(await clone.readArtifacts()).toEqual(noArtifacts);
  expect(await clone.listTempEntries()).toEqual([]);

  expect(await publishWithOtpInput("314159\r")).toMatchObject({ exitCode: 0 });
  expect(await clone.readArtifacts()).toEqual(getExpectedArtifacts("@two-factor/code@1.0.0"));
});
