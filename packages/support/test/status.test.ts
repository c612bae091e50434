import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  computeSupport,
  createReceipt,
  createSuite,
  getCell,
  isPassingRecord,
  publicRegistryUrl,
  selectDisplayedDigest,
  targets,
} from "../src/index.ts";
import {
  createSampleEvidence,
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  sampleDigest,
  useSampleTargets,
} from "./samples.ts";

useSampleTargets();

const otherDigest = "b".repeat(64);
const macos = { name: "macos", release: "25.0.0", arch: "arm64" } as const;
const withdrawn = { withdrawnAt: "2027-01-03T00:00:00.000Z" };
const mirror = { registry: "https://mirror.example.com/" };
const computeStatus = (records, receipts = [], supportTargets = targets) =>
  computeSupport(createSampleEvidence({ records, receipts }), sampleDigest, supportTargets).status;

describe("status", () => {
  test.each([
    ["planned", [], []],
    ["planned", [], [createSampleReceipt()]],
    ["stale", [createSampleRecord({ digest: otherDigest })], []],
    ["failing", [createSampleFailingRecord()], [createSampleReceipt()]],
    ["failing", [createSampleRecord(), createSampleFailingRecord({ os: macos })], []],
    ["verified", [createSampleRecord()], []],
    ["verified", [createSampleRecord()], [createSampleReceipt({ digest: otherDigest })]],
    ["verified", [createSampleRecord()], [createSampleReceipt({ version: "1.0.0-beta.0" })]],
    ["verified", [createSampleRecord()], [createSampleReceipt({ name: "@open-pets/other" })]],
    ["withdrawn", [createSampleRecord()], [createSampleReceipt(withdrawn)]],
    ["withdrawn", [createSampleRecord()], [createSampleReceipt({ ...withdrawn, ...mirror })]],
    ["verified", [createSampleRecord()], [createSampleReceipt(mirror)]],
    ["supported", [createSampleRecord()], [createSampleReceipt({ registry: publicRegistryUrl })]],
    ["supported", [createSampleRecord()], [createSampleReceipt()]],
  ])("is %s (case %#)", (status, records, receipts) => {
    expect(computeStatus(records, receipts)).toBe(status);
  });

  test("depends only on the latest Pi version, in semver order", () => {
    expect(
      computeStatus([createSampleFailingRecord({ piVersion: "1.3.0" }), createSampleRecord({ piVersion: "1.11.0" })]),
    ).toBe("verified");
    expect(
      computeStatus([createSampleRecord({ piVersion: "1.3.0" }), createSampleFailingRecord({ piVersion: "1.11.0" })]),
    ).toBe("failing");
  });

  test.each([
    ["a newer Pi on another OS", { piVersion: "1.11.1", os: macos }],
    ["a beta of Pi", { piVersion: "1.12.0-beta.1" }],
  ])("a pass on %s does not hide a failure", (_label, overrides) => {
    expect(computeStatus([createSampleFailingRecord(), createSampleRecord(overrides)], [createSampleReceipt()])).toBe(
      "failing",
    );
  });

  test.each([
    ["an alpha of Pi", { piVersion: "2.0.0-alpha.0" }, {}],
    ["a dropped Pi", { piVersion: "1.12.1" }, { droppedPiVersions: ["1.12.x"] }],
    ["a Pi below the minimum version", { piVersion: "0.74.0", os: macos }, { oldestPiVersion: "0.80.0" }],
    ["a dropped OS", { os: macos }, { systems: ["linux"] }],
  ])("a failure on %s is reported but does not affect the status", (_label, overrides, targetOverrides) => {
    const [failing, supportTargets] = [createSampleFailingRecord(overrides), { ...targets, ...targetOverrides }];
    const support = computeSupport(
      createSampleEvidence({ records: [createSampleRecord(), failing] }),
      sampleDigest,
      supportTargets,
    );
    expect(support).toMatchObject({ status: "verified", decidingRecords: [createSampleRecord()] });
    expect(getCell(support, failing.piVersion, failing.os.name).result).toBe("failed");
    expect(computeStatus([createSampleRecord(overrides)], [], supportTargets)).toBe("stale");
  });

  test("is independent of record order and of other digests' records", async () => {
    const record = fc
      .record({ piVersion: fc.constantFrom("0.74.0", "1.3.0", "1.11.0"), failing: fc.boolean(), onMacos: fc.boolean() })
      .map(({ piVersion, failing, onMacos }) =>
        (failing ? createSampleFailingRecord : createSampleRecord)({ piVersion, ...(onMacos && { os: macos }) }),
      );
    await fc.assert(
      fc.property(fc.array(record, { minLength: 1 }), fc.array(record), (ownRecords, otherRecords) => {
        const mixed = [...otherRecords.map((other) => ({ ...other, digest: otherDigest })), ...ownRecords.toReversed()];
        expect(computeStatus(mixed)).toBe(computeStatus(ownRecords));
      }),
      { seed: 1 },
    );
  });
});

describe("the effective suite", () => {
  const [baseScenario] = createSampleSuite().scenarios;
  const [variant] = baseScenario.variants;
  const changedVariant = { ...variant, fingerprint: "0".repeat(12) };
  const addedScenario = { ...baseScenario, name: "added" };
  const computeSupportWithSuite = (scenarios, records = [createSampleRecord()], receipts = []) =>
    computeSupport({ suite: createSuite(scenarios), records, receipts }, sampleDigest);

  test.each([
    ["a scenario that it never ran", [baseScenario, addedScenario], "added"],
    ["a scenario that has changed", [{ ...baseScenario, variants: [changedVariant] }], "a-run"],
  ])("a record is incomplete with %s", (_label, scenarios, name) => {
    expect(computeSupportWithSuite(scenarios)).toMatchObject({
      status: "stale",
      records: [],
      incompleteRecords: [{ missing: [name] }],
    });
  });

  test.each([
    ["a new title", [{ ...baseScenario, title: "Other title" }]],
    ["a change for a newer Pi", [{ ...baseScenario, variants: [variant, { ...changedVariant, fromPi: "1.12.0" }] }]],
    ["a scenario for a newer Pi", [baseScenario, { ...addedScenario, variants: [{ ...variant, fromPi: "1.12.0" }] }]],
    ["a scenario for other systems", [baseScenario, { ...addedScenario, notOn: ["linux"] }]],
  ])("a record stays complete after %s, and takes the suite's titles", (_label, scenarios) => {
    const { status, records } = computeSupportWithSuite(scenarios);
    expect(status).toBe("verified");
    expect(records[0].scenarios).toMatchObject(scenarios.map(({ name, title }) => ({ name, title })));
  });

  test("a newly applicable scenario is missing, and a removed one does not affect the status", () => {
    const createRecordsWithScenario = (fields) => [
      createSampleRecord({ scenarios: [createSampleScenario(), createSampleScenario({ name: "a-b", ...fields })] }),
    ];
    const bothScenarios = createRecordsWithScenario({})[0].suite.scenarios;
    expect(
      computeSupportWithSuite(bothScenarios, createRecordsWithScenario({ result: "not-applicable", needsPi: "2.0.0" }))
        .status,
    ).toBe("stale");
    expect(
      computeSupportWithSuite([baseScenario], createRecordsWithScenario({ result: "failed", reason: "no" })).status,
    ).toBe("verified");
  });

  test("is the release's own suite, also for a later version with the same digest", () => {
    const receipt = createReceipt(createSampleEvidence({ records: [createSampleRecord()] }), createSampleReceipt());
    expect(receipt).toMatchObject({ suite: createSampleSuite(), cells: ["pi-1.11.0-linux-x64"] });
    expect(computeSupportWithSuite([baseScenario, addedScenario], [createSampleRecord()], [receipt]).status).toBe(
      "supported",
    );
    const laterEvidence = {
      suite: createSuite([baseScenario, addedScenario]),
      records: [createSampleRecord()],
      receipts: [receipt],
    };
    expect(createReceipt(laterEvidence, createSampleReceipt({ version: "0.1.1" })).suite).toEqual(createSampleSuite());
  });

  test("unreleased code is stale if there is no current suite", () => {
    expect(
      computeSupport({ suite: undefined, records: [createSampleRecord()], receipts: [] }, sampleDigest).status,
    ).toBe("stale");
  });
});

test("a record passes only if at least one scenario ran and none failed", () => {
  const createRecordWithResults = (...results) =>
    createSampleRecord({ scenarios: results.map((result) => createSampleScenario({ result })) });
  expect(isPassingRecord(createRecordWithResults("passed", "not-applicable"))).toBe(true);
  expect(isPassingRecord(createRecordWithResults("passed", "failed"))).toBe(false);
  expect(isPassingRecord(createRecordWithResults("not-applicable"))).toBe(false);
});

test("a cell ignores other systems and Pi versions, and fails if any architecture fails", () => {
  const records = [
    createSampleRecord(),
    createSampleRecord({ os: macos }),
    createSampleFailingRecord({ os: { ...macos, arch: "x64" } }),
  ];
  const support = computeSupport(createSampleEvidence({ records }), sampleDigest);
  expect(getCell(support, "1.11.0", "linux").result).toBe("passed");
  expect(getCell(support, "1.11.0", "macos").result).toBe("failed");
  expect(getCell(support, "1.11.0", "windows").result).toBe("untested");
  expect(getCell(support, "1.3.0", "linux").result).toBe("untested");
});

test("the displayed digest is the latest non-withdrawn release's, or else the build's", () => {
  const buildDigest = "c".repeat(64);
  const receipts = [
    createSampleReceipt({ version: "0.10.0" }),
    createSampleReceipt({ version: "0.10.1", digest: otherDigest, ...withdrawn }),
    createSampleReceipt({ version: "0.9.0", digest: otherDigest }),
    createSampleReceipt({ version: "0.11.0", digest: otherDigest, ...mirror }),
    createSampleReceipt({ version: "1.0.0-rc.0", digest: otherDigest }),
  ];
  expect(selectDisplayedDigest({ records: [], receipts }, buildDigest)).toBe(sampleDigest);
  expect(selectDisplayedDigest({ records: [], receipts: [] }, buildDigest)).toBe(buildDigest);
});

describe("records of an earlier build", () => {
  const earlierRecord = createSampleRecord({ digest: otherDigest, piVersion: "1.3.0" });
  const computeSampleSupport = (records, receipts = []) =>
    computeSupport(createSampleEvidence({ records, receipts }), sampleDigest);

  test("are listed for the cells that this build lacks, and decide nothing", () => {
    const records = [earlierRecord, createSampleRecord({ digest: otherDigest })];
    expect(computeSampleSupport(records)).toMatchObject({ status: "stale", earlierRecords: records.toReversed() });
    const support = computeSampleSupport([...records, createSampleRecord()]);
    expect(support).toMatchObject({ status: "verified", earlierRecords: [earlierRecord] });
    expect(getCell(support, "1.3.0", "linux").result).toBe("untested");
  });

  test.each([
    ["it failed", [createSampleFailingRecord({ digest: otherDigest })], []],
    ["it was withdrawn", [earlierRecord], [createSampleReceipt({ digest: otherDigest, ...withdrawn })]],
    [
      "a later build failed",
      [
        earlierRecord,
        createSampleFailingRecord({
          digest: "c".repeat(64),
          piVersion: "1.3.0",
          recordedAt: "2027-01-04T00:00:00.000Z",
        }),
      ],
      [],
    ],
    [
      "it is newer than the release",
      [{ ...earlierRecord, recordedAt: "2027-01-04T00:00:00.000Z" }],
      [createSampleReceipt()],
    ],
  ])("omit a build if %s", (_condition, records, receipts) => {
    expect(computeSampleSupport(records, receipts).earlierRecords).toEqual([]);
  });
});
