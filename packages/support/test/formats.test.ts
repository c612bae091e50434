import { cp, glob, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  computeShortHash,
  computeSupport,
  isPassingRecord,
  loadEvidence,
  saveCurrentSuite,
  saveReceipt,
  saveRecord,
  selectDisplayedDigest,
  withdrawReceipt,
} from "../src/index.ts";
import {
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  sampleDigest,
  useSampleTargets,
} from "./samples.ts";
import { createTempDirectory, editFile } from "./temp-directory.ts";

useSampleTargets();

describe("format 2", () => {
  const hundredScenarios = Array.from({ length: 100 }, (_, index) =>
    createSampleScenario({ name: `a-scenario-with-a-long-name-${index}` }),
  );
  const saveAndRead = async (root, overrides) =>
    readFile(await saveRecord(root, createSampleRecord(overrides)), "utf8");

  test("a record of 100 scenarios is under 8 kB, even if all fail with one reason", async () => {
    const failed = hundredScenarios.map((item) => ({
      ...item,
      result: "failed",
      reason: "expected waving, but it never came",
    }));
    for (const scenarios of [hundredScenarios, failed]) {
      expect(Buffer.byteLength(await saveAndRead(await createTempDirectory(), { scenarios }))).toBeLessThan(8000);
    }
  });

  test("saving the same results with other metadata changes only 5 lines", async () => {
    const root = await createTempDirectory();
    const before = (await saveAndRead(root, { scenarios: hundredScenarios })).split("\n");
    const overrides = {
      digest: "b".repeat(64),
      scenarios: hundredScenarios.toReversed().map((item) => ({ ...item, flaky: "late reaction" })),
      os: { name: "linux", release: "7.0.0", arch: "x64" },
      nodeVersion: "26.0.0",
      clientVersion: "3.0.0",
      recordedAt: "2027-02-02T12:00:00.000Z",
      firstRecordedAt: "2027-02-01T12:00:00.000Z",
      commit: "d".repeat(40),
      ciRun: "https://ci.example/1",
    };
    await saveRecord(root, createSampleRecord(overrides));
    const after = (await readFile(join(root, "records", "pi-1.11.0-linux-x64.json"), "utf8")).split("\n");
    expect(after).toHaveLength(before.length);
    const changed = after.filter((line, index) => line !== before[index]);
    expect(changed.map((line) => line.split('"')[1])).toEqual(["digest", "suite", "run", "flaky", "checksum"]);
  });

  test("arbitrary results round-trip", async () => {
    const root = await createTempDirectory();
    const text = fc.string({ unit: "binary", minLength: 1 });
    const outcome = fc.oneof(
      fc.constant({ result: "passed" }),
      text.map((flaky) => ({ result: "passed", flaky })),
      text.map((reason) => ({ result: "failed", reason })),
      fc.constant({ result: "not-applicable", needsPi: "9.0.0", reason: "needs Pi 9.0.0 or later" }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(outcome, { minLength: 1 }), async (outcomes) => {
        const expected = outcomes.map((item, index) => ({ name: `s${index}`, ...item }));
        await saveRecord(root, createSampleRecord({ scenarios: expected.map(createSampleScenario) }));
        expect((await loadEvidence(root)).records[0].scenarios).toMatchObject(expected);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

// Written by the code of commit aedb6b2. Never regenerate them. The suite and the records come from real runs;
// the failure on Pi 0.74.0, the record of digest bbb… and the receipts are synthetic.
describe("frozen format 2 files", () => {
  const fixtures = join(import.meta.dirname, "format-2");

  test("load completely", async () => {
    const evidence = await loadEvidence(fixtures);
    const findScenario = (index, name) => evidence.records[index].scenarios.find((scenario) => scenario.name === name);
    expect(findScenario(0, "a-working-run")).toMatchObject({ result: "failed", steps: { length: 3 } });
    expect(findScenario(1, "two-windows-on-fox")).toMatchObject({ result: "passed", flaky: expect.any(String) });
    expect(findScenario(1, "dialog")).toMatchObject({ result: "not-applicable", needsPi: expect.any(String) });
    // The hash of what commit aedb6b2 loads from these files.
    expect(computeShortHash(evidence)).toBe("adbc6ad4beb1");
  });

  test("yield the same status", async () => {
    const evidence = await loadEvidence(fixtures);
    const release = computeSupport(evidence, selectDisplayedDigest(evidence, sampleDigest));
    expect(release).toMatchObject({ status: "supported", receipt: { version: "0.1.0" }, incompleteRecords: [] });
    expect(release.records.map((record) => [record.piVersion, isPassingRecord(record)])).toEqual([
      ["1.11.0", true],
      ["0.84.2", true],
      ["0.74.0", false],
    ]);
    expect(computeSupport({ ...evidence, suite: release.suite }, "b".repeat(64)).status).toBe("verified");
    expect(computeSupport({ ...evidence, suite: createSampleSuite() }, "b".repeat(64)).status).toBe("stale");
  });

  test("are reproduced byte for byte by saving their content", async () => {
    const root = await createTempDirectory();
    const { records, receipts } = await loadEvidence(fixtures);
    const [release, unreleased] = [records.slice(0, -1), records.at(-1)];
    for (const record of release) await saveRecord(root, record);
    for (const receipt of receipts) await saveReceipt(root, receipt);
    await saveRecord(root, unreleased);
    const files = await Array.fromAsync(glob("**/*.json", { cwd: fixtures }));
    expect(files).toHaveLength(8);
    for (const file of files) {
      expect(await readFile(join(root, file), "utf8")).toBe(await readFile(join(fixtures, file), "utf8"));
    }
  });
});

// Two records of real runs and a receipt for their tarball, written by the format 1 code. Never regenerate them.
describe("frozen format 1 files", () => {
  const fixtures = join(import.meta.dirname, "format-1");
  const getRecordFile = (root, piVersion = "1.11.0") =>
    join(root, "records", `pi-${piVersion}-linux-x64-baf5452748b5.json`);
  const readJson = async (file) => JSON.parse(await readFile(file, "utf8"));

  async function copyFixtures() {
    const root = await createTempDirectory();
    await cp(fixtures, root, { recursive: true });
    return root;
  }

  test("load completely, including steps", async () => {
    const evidence = await loadEvidence(fixtures);
    // The hash of what commit aedb6b2 loads from these files.
    expect(computeShortHash(evidence)).toBe("eeda9912a202");
    const { records, receipts } = evidence;
    expect(records).toMatchObject([
      await readJson(getRecordFile(fixtures, "0.74.0")),
      await readJson(getRecordFile(fixtures)),
    ]);
    expect(records[0].scenarios.find(({ name }) => name === "provider-retries").needsPi).toBe("0.80.4");
    const { format, ...fields } = await readJson(join(fixtures, "receipts", "open-pets-pi-0.1.0.json"));
    expect(receipts).toEqual([{ ...fields, suite: null, cells: [] }]);
  });

  test("keep the release supported after a new suite, digest and record are saved", async () => {
    const root = await copyFixtures();
    await saveCurrentSuite(root, createSampleSuite());
    await saveRecord(root, createSampleRecord());
    const evidence = await loadEvidence(root);
    const { status, records } = computeSupport(evidence, selectDisplayedDigest(evidence, sampleDigest));
    expect(status).toBe("supported");
    expect(records).toEqual((await loadEvidence(fixtures)).records.toReversed());
  });

  test("allow withdrawing the receipt, but not saving a record", async () => {
    const root = await copyFixtures();
    const { records, receipts } = await loadEvidence(root);
    await expect(saveRecord(root, records[0])).rejects.toThrow("format 1 is read-only");
    await withdrawReceipt(root, receipts[0]);
    expect(await readFile(getRecordFile(root, "0.74.0"), "utf8")).toBe(
      await readFile(getRecordFile(fixtures, "0.74.0"), "utf8"),
    );
    expect((await loadEvidence(root)).receipts).toEqual([{ ...receipts[0], withdrawnAt: expect.any(String) }]);
  });

  test.each([
    ["a pass with a reason", { reason: "expected idle" }, '"reason"'],
    ["a pass without steps", { steps: [] }, "scenarios[0].steps"],
    ["a failure without a reason", { result: "failed" }, "scenarios[0].reason"],
    ["a duplicate scenario", { name: "a-working-run" }, "duplicate scenario result"],
  ])("are rejected with %s", async (_label, overrides, expected) => {
    const root = await copyFixtures();
    await editFile(getRecordFile(root), (text) => {
      const record = JSON.parse(text);
      Object.assign(record.scenarios[0], overrides);
      return JSON.stringify(record);
    });
    await expect(loadEvidence(root)).rejects.toThrow(expected);
  });
});
