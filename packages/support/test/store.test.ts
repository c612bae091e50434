import { copyFile, cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { computeSupport, createReceipt, loadEvidence, saveReceipt, saveRecord, withdrawReceipt } from "../src/index.ts";
import {
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  sampleDigest,
  saveEvidence,
  useSampleTargets,
} from "./samples.ts";
import { createTempDirectory, editFile } from "./temp-directory.ts";

useSampleTargets();

const [digestB, digestC] = ["b", "c"].map((digit) => digit.repeat(64));
const listRecordDigests = async (root) =>
  (await loadEvidence(root)).records.map(({ piVersion, digest }) => `${piVersion} ${digest[0]}`).sort();
const twoScenarios = [createSampleScenario(), createSampleScenario({ name: "another" })];

async function saveRelease(root) {
  await saveEvidence(root, { records: [createSampleRecord()] });
  const receipt = createReceipt(await loadEvidence(root), createSampleReceipt());
  await saveReceipt(root, receipt);
  return receipt;
}

test("evidence round-trips, and saving leaves no extra file", async () => {
  const root = await createTempDirectory();
  const steps = [{ actor: "user", text: "starts Pi", pi: "A", reactions: ["waving"], pets: { fox: "waving" } }];
  const record = createSampleRecord({ scenarios: [createSampleScenario({ steps, flaky: "late reaction" })] });
  const evidence = { suite: record.suite, records: [record], receipts: [createSampleReceipt({ suite: record.suite })] };
  await saveEvidence(root, evidence);
  expect(await loadEvidence(root)).toEqual(evidence);
  expect((await readdir(root)).sort()).toEqual(["receipts", "records", "suite.json", "suites"]);
});

test("a failure keeps its reason and started steps, with no reactions for the failed step", async () => {
  const root = await createTempDirectory();
  const failed = createSampleScenario({
    result: "failed",
    reason: "no thinking",
    steps: createSampleScenario().steps.slice(0, 2),
  });
  await saveRecord(root, createSampleRecord({ suite: createSampleSuite(), scenarios: [failed] }));
  const [{ reason, steps }] = (await loadEvidence(root)).records[0].scenarios;
  expect([reason, steps.map(({ reactions }) => reactions)]).toEqual(["no thinking", [["waving"], []]]);
});

test("a suite is stored once, while it is referenced", async () => {
  const root = await createTempDirectory();
  const saveAndCountSuites = async (piVersion, scenarios) => {
    await saveRecord(root, createSampleRecord({ piVersion, scenarios }));
    return (await readdir(join(root, "suites"))).length;
  };
  expect(await saveAndCountSuites("1.0.0", [createSampleScenario()])).toBe(1);
  expect(await saveAndCountSuites("1.1.0", [createSampleScenario()])).toBe(1);
  expect(await saveAndCountSuites("1.0.0", twoScenarios)).toBe(2);
  expect(await saveAndCountSuites("1.1.0", twoScenarios)).toBe(1);
});

test("a new digest replaces only its own cell's unreleased record", async () => {
  const root = await createTempDirectory();
  await saveRelease(root);
  await saveRecord(root, createSampleRecord({ digest: digestB }));
  await saveRecord(root, createSampleRecord({ digest: digestB, piVersion: "0.74.0" }));
  await saveRecord(root, createSampleRecord({ digest: digestC }));
  expect(await listRecordDigests(root)).toEqual(["0.74.0 b", "1.11.0 a", "1.11.0 c"]);
});

test("concurrent saves of different cells all succeed during concurrent reads", async () => {
  const root = await createTempDirectory();
  const versions = Array.from({ length: 12 }, (_, minor) => `1.${minor}.0`);
  for (const piVersion of versions) await saveRecord(root, createSampleRecord({ piVersion }));
  const saves = versions.map((piVersion) =>
    saveRecord(root, createSampleRecord({ piVersion, digest: digestB, scenarios: twoScenarios })),
  );
  await Promise.all([...saves, ...saves.map((save) => save.then(() => loadEvidence(root)))]);
  expect(await listRecordDigests(root)).toEqual(versions.map((version) => `${version} b`).sort());
});

describe("a release", () => {
  test("cannot be recorded with a different suite", async () => {
    const root = await createTempDirectory();
    await saveRelease(root);
    await expect(saveRecord(root, createSampleRecord({ scenarios: twoScenarios }))).rejects.toThrow("--released");
    expect((await loadEvidence(root)).records).toEqual([createSampleRecord()]);
  });

  test("can be recorded again without deleting the record of newer code", async () => {
    const root = await createTempDirectory();
    await saveRelease(root);
    await saveRecord(root, createSampleRecord({ digest: digestB, piVersion: "1.12.0" }));
    await saveRecord(root, createSampleFailingRecord({ piVersion: "1.12.0" }));
    expect(await listRecordDigests(root)).toEqual(["1.11.0 a", "1.12.0 a", "1.12.0 b"]);
  });

  test("keeps its receipt and its records when it is withdrawn twice", async () => {
    const root = await createTempDirectory();
    await withdrawReceipt(root, await saveRelease(root));
    const [withdrawn] = (await loadEvidence(root)).receipts;
    await withdrawReceipt(root, withdrawn);
    await saveRecord(root, createSampleRecord({ digest: digestB }));
    const evidence = await loadEvidence(root);
    expect(evidence.receipts).toEqual([withdrawn]);
    expect(computeSupport(evidence, sampleDigest)).toMatchObject({ status: "withdrawn", receipt: undefined });
  });

  test.each([
    ["other code", createSampleRecord({ digest: digestB })],
    ["another suite", createSampleRecord({ scenarios: [createSampleScenario({ name: "another" })] })],
  ])("reports a lost record after merging a branch that lacked the receipt and recorded %s", async (_label, record) => {
    const [main, branch] = [await createTempDirectory(), await createTempDirectory()];
    await saveRelease(main);
    await copyFile(join(main, "records", "pi-1.11.0-linux-x64.json"), join(branch, "at-the-tag"));
    await saveRecord(branch, record);
    await cp(branch, main, { recursive: true });
    const { message } = await loadEvidence(main).catch((error) => error);
    expect(message).toContain("@open-pets/pi@0.1.0 has lost its record of pi-1.11.0-linux-x64");

    // Apply the recovery step from the error message.
    await copyFile(join(main, "at-the-tag"), message.match(/ to (.*\.json), and/)[1]);
    expect(computeSupport(await loadEvidence(main), sampleDigest).status).toBe("supported");
  });
});

describe("an invalid record", () => {
  const moveToPassed = (text) => text.replace('"passed": []', '"passed": ["a-run"]');

  test.each([
    ["a scenario that is both passed and failed", moveToPassed, "duplicate result for a-run"],
    ["a failure edited into a pass", (text) => moveToPassed(text).replace(/\{"reason".*/, ""), "checksum"],
    ["a deleted result", (text) => text.replace(/\{"reason".*/, ""), "missing result for a-run"],
    ["a result without a scenario", (text) => text.replace('"passed": []', '"passed": ["x"]'), "unknown scenario x"],
    ["a flaky failure", (text) => text.replace('"flaky": {}', '"flaky": {"a-run": "x"}'), "flaky"],
    ["an edited digest", (text) => text.replace(sampleDigest, digestB), "checksum"],
    ["a missing field", (text) => text.replace(/"piVersion".*\n/, ""), "piVersion"],
    ["an unknown field", (text) => text.replace("{", '{"status": "supported",'), '"status"'],
    ["an unsupported format", (text) => text.replace('"format": 2', '"format": 3'), "format"],
    ["a non-HTTPS URL", (text) => text.replace('"ci":null', '"ci":"javascript:x"'), "run.ci"],
    ["an unknown suite", (text) => text.replace(/"suite": "\w+"/, '"suite": "000000000000"'), "000000000000.json"],
    ["a truncated file", (text) => text.slice(0, 50), "is not JSON"],
  ])("%s is an error that names the file and the field", async (_label, transform, expectedMessage) => {
    const root = await createTempDirectory();
    const file = await saveRecord(root, createSampleFailingRecord());
    await editFile(file, transform);
    await expect(loadEvidence(root)).rejects.toThrow(file);
    await expect(loadEvidence(root)).rejects.toThrow(expectedMessage);
  });

  test.each([
    ["emptied", (text) => text.replace(/"steps": \[.*?\n +\]/s, '"steps": []'), "steps"],
    ["changed", (text) => text.replace("waving", "idle"), "id: hash mismatch"],
  ])("is reported if its suite's steps were %s", async (_label, transform, expectedMessage) => {
    const root = await createTempDirectory();
    await saveRecord(root, createSampleRecord());
    await editFile(join(root, "suites", `${createSampleSuite().id}.json`), transform);
    await expect(loadEvidence(root)).rejects.toThrow(expectedMessage);
  });

  test.each([
    ["copy.json", "expected pi-1.11.0-linux-x64.json"],
    ["pi-1.11.0-linux-x64-aaaaaaaaaaaa.json", "have the same digest"],
  ])("is reported for a copy named %s", async (name, expectedMessage) => {
    const root = await createTempDirectory();
    await copyFile(await saveRecord(root, createSampleRecord()), join(root, "records", name));
    await expect(loadEvidence(root)).rejects.toThrow(expectedMessage);
  });

  test("never overwrites a valid one", async () => {
    const root = await createTempDirectory();
    await saveRecord(root, createSampleRecord());
    await expect(saveRecord(root, createSampleRecord({ suite: createSampleSuite(twoScenarios) }))).rejects.toThrow(
      "missing result for another",
    );
    expect((await loadEvidence(root)).records).toEqual([createSampleRecord()]);
  });

  test("is not reported for CRLF, a byte order mark or reformatting", async () => {
    const root = await createTempDirectory();
    const file = await saveRecord(root, createSampleRecord());
    await editFile(file, (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 4).replaceAll("\n", "\r\n")}`);
    expect((await loadEvidence(root)).records).toEqual([createSampleRecord()]);
  });
});

test("a wrong directory is an error, and an empty one loads as empty evidence", async () => {
  const root = await createTempDirectory();
  expect(await loadEvidence(root)).toEqual({ suite: undefined, records: [], receipts: [] });
  const file = await saveRecord(root, createSampleRecord());
  await expect(loadEvidence(join(root, "records"))).rejects.toThrow(
    "contains no evidence. Expected the directory that contains",
  );
  await expect(loadEvidence(join(root, "typo"))).rejects.toThrow("does not exist");
  await expect(loadEvidence(file)).rejects.toThrow("is not a directory");
});
