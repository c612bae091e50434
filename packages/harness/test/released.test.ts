// The release's harness is a stub at a git tag, which writes a record in the real format.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { computeSupport, loadEvidence, saveRecord } from "@open-pets/support";
import {
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  sampleDigest,
  saveEvidence,
  useSampleTargets,
} from "@open-pets/support/samples";
import { startRegistry } from "@open-pets/tooling/registry";
import { packDirectory } from "@open-pets/tooling/tarball";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseOptions } from "../src/cli/options.ts";
import { checkRelease } from "../src/cli/released.ts";
import { getCurrentOs } from "../src/recording/record.ts";

useSampleTargets();

const supportUrl = new URL("../../support/", import.meta.url);
const taggedHarnessSource = `
import { saveRecord } from "${supportUrl}src/index.ts";
import { createSampleFailingRecord, createSampleRecord } from "${supportUrl}test/samples.ts";
const piVersion = process.argv[process.argv.indexOf("--pi") + 1];
if (piVersion === "1.14.0") process.exit(2);
if (piVersion === "1.15.0") throw new Error("a crash");
const [failing, recordedAt] = [piVersion === "1.13.0", new Date().toISOString()];
const record = (failing ? createSampleFailingRecord : createSampleRecord)({ piVersion, recordedAt, os: ${JSON.stringify(getCurrentOs())} });
if (piVersion !== "1.11.0") await saveRecord(import.meta.dirname + "/../packages/support", record);
const failure = { name: "a-run", problems: [], expected: ["idle"], observed: ["success"], piOutput: "" };
console.log(JSON.stringify({ runs: [{ record, failures: failing ? [failure] : [] }] }));
process.exitCode = failing ? 1 : 0;`;

async function createRelease(receiptOverrides = {}, onProgress = () => {}) {
  const directory = await createTempDirectory("released é ");
  onTestFinished(() => directory[Symbol.asyncDispose]());
  const [repository, evidenceRoot, source] = ["repository", "evidence", "package"].map((name) =>
    join(directory.path, name),
  );
  for (const path of [join(repository, "scripts"), source]) await mkdir(path, { recursive: true });
  await writeFile(join(source, "package.json"), '{"name":"@open-pets/pi","version":"0.1.0"}');
  const tarball = await packDirectory(source, `${source}.tgz`);
  const { file, integrity } = tarball;

  const identityArgs = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const runGit = (...args) => execa("git", [...identityArgs, ...args], { cwd: repository });
  await runGit("init");
  // The tag contains the passing record that the release was made with.
  await saveEvidence(join(repository, "packages", "support"), {
    records: [createSampleRecord({ os: getCurrentOs() })],
  });
  for (const harness of [taggedHarnessSource, "throw new Error('the harness at HEAD')"]) {
    await writeFile(join(repository, "scripts", "pi-smoke.mjs"), harness);
    await runGit("add", ".");
    await runGit("commit", "--message=Change");
  }
  for (const version of ["0.1.0", "0.2.0-beta.0"]) await runGit("tag", `@open-pets/pi@${version}`, "HEAD~");

  // The main branch has newer code and one more scenario.
  const scenarios = [createSampleScenario(), createSampleScenario({ name: "added" })];
  await saveEvidence(evidenceRoot, {
    records: [createSampleRecord({ digest: "b".repeat(64), piVersion: "1.12.0", os: getCurrentOs(), scenarios })],
    receipts: [createSampleReceipt({ integrity, suite: createSampleSuite(), ...receiptOverrides })],
  });
  const context = {
    signal: new AbortController().signal,
    progress: { show: (text) => onProgress(text, evidenceRoot), print() {} },
    evidenceRoot,
  };
  return {
    tarball,
    runCheck: (args, tarballArgs = ["--tarball", file]) =>
      checkRelease(parseOptions([...tarballArgs, "--released", ...args.split(" ")], [], {}), context, repository),
    getStatus: async (digest) => computeSupport(await loadEvidence(evidenceRoot), digest).status,
  };
}

test("the release is tested by the harness at its tag, and main keeps its record", async () => {
  const { runCheck, getStatus } = await createRelease();
  await runCheck("--pi 1.12.0");
  expect([await getStatus(sampleDigest), await getStatus("b".repeat(64))]).toEqual(["supported", "verified"]);

  const { runs, notRun } = await runCheck("--missing --pi 1.12.0 --pi 1.13.0 --pi 1.14.0");
  expect(runs.map(({ reusedResultCount }) => reusedResultCount)).toEqual([1, 0]);
  expect(runs[1].scenarioRuns).toMatchObject([{ result: { name: "a-run" }, diagnosis: { observed: ["success"] } }]);
  expect(notRun).toMatchObject([{ piSpec: "1.14.0" }]);
  expect(await getStatus(sampleDigest)).toBe("failing");
});

test("a release on another registry is downloaded from there", { timeout: 60_000 }, async () => {
  await using cache = await createTempDirectory("npm-cache-");
  await using configuredRegistry = await startRegistry([]);
  await using mirror = await startRegistry([]);
  vi.stubEnv("npm_config_registry", configuredRegistry.url).stubEnv("npm_config_cache", cache.path);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { runCheck, tarball } = await createRelease({ registry: mirror.url });
  await mirror.add(tarball);
  expect((await runCheck("0.1.0 --pi 1.12.0", [])).runs).toMatchObject([{ record: { digest: sampleDigest } }]);
});

test("a failure that a concurrent run saves stays", async () => {
  const failingRecord = createSampleFailingRecord({ piVersion: "1.12.0", os: getCurrentOs() });
  let concurrentSave: Promise<string>;
  const { runCheck, getStatus } = await createRelease({}, (_text, evidenceRoot) => {
    concurrentSave ??= saveRecord(evidenceRoot, failingRecord);
  });
  await runCheck("--missing --pi 1.12.0");
  await concurrentSave;
  expect(await getStatus(sampleDigest)).toBe("failing");
});

test("a prerelease is checked by its version, since no other run may record its code", async () => {
  const { runCheck, getStatus } = await createRelease({ version: "0.2.0-beta.0" });
  await runCheck("v0.2.0-beta.0 --pi 1.12.0");
  expect(await getStatus(sampleDigest)).toBe("verified");
});

test.each([
  ["a run that recorded nothing, although the tag has an older record,", "--pi 1.11.0", "wrote no record of this run"],
  ["a standalone Pi", "--pi standalone:1.11.0", "Omit `standalone:`"],
  ["a harness that crashes", "--pi 1.15.0", "could not run; see above"],
  ["a version with no receipt", "0.9.0 --missing", "@open-pets/pi@0.9.0 has no receipt"],
])("%s throws", async (_label, args, expectedMessage) => {
  await expect((await createRelease()).runCheck(args)).rejects.toThrow(expectedMessage);
});

test.each([
  ["another tarball", { integrity: createSampleReceipt().integrity }, "integrity differs"],
  ["a missing tag", { version: "0.2.0" }, "git fetch --tags"],
  ["a record of other code", { digest: "c".repeat(64) }, "wrote no record of the digest"],
  ["no release", { withdrawnAt: "2027-01-03T00:00:00.000Z" }, "Nothing is released"],
])("%s is rejected", async (_label, receiptOverrides, expectedMessage) => {
  await expect((await createRelease(receiptOverrides)).runCheck("--pi 1.12.0")).rejects.toThrow(expectedMessage);
});
