import { computeSupport, getCell, isPassingRecord, targets } from "@open-pets/support";
import { createSampleEvidence, sampleDigest, useSampleTargets } from "@open-pets/support/samples";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatVersionRange } from "../src/support/format.ts";
import { groupVersionRanges } from "../src/support/ranges.ts";
import { formatRangeNotes } from "../src/support/summary.ts";
import { lookUpVersion } from "../src/support/version-lookup.ts";
import { createFullRecord, createFullRecords } from "../tools/sample-evidence.ts";

useSampleTargets();

const createSupport = (records) => computeSupport(createSampleEvidence({ records }), sampleDigest);
const allVersionRecords = createFullRecords(sampleDigest, "linux");
const formatRanges = (records) =>
  groupVersionRanges(createSupport(records)).map(({ versions }) => formatVersionRange(versions));

test("47 versions are grouped by applicable scenarios, and each not-applicable scenario is listed once", () => {
  const ranges = groupVersionRanges(createSupport(allVersionRecords));
  expect(
    ranges.map(({ versions, notApplicableScenarios, newlyNotApplicableScenarios }) => [
      formatVersionRange(versions),
      notApplicableScenarios.length,
      newlyNotApplicableScenarios.length,
    ]),
  ).toEqual([
    ["1.1.0 to 1.20.0", 0, 0],
    ["0.99.0 to 1.0.0", 5, 5],
    ["0.85.0 to 0.98.0", 10, 5],
    ["0.81.0 to 0.84.0", 15, 5],
    ["0.74.0 to 0.80.0", 20, 5],
  ]);
  expect(new Set(ranges[1].newlyNotApplicableScenarios.map(({ needsPi }) => needsPi))).toEqual(new Set(["1.1.0"]));
});

test("a different failure, another system or a prerelease ends a range", () => {
  const createRecord = (version, failingScenario?, system = "linux") =>
    createFullRecord(sampleDigest, version, system, failingScenario);
  expect(formatRanges([createRecord("1.2.0", "sample-5"), createRecord("1.3.0", "sample-5")])).toEqual([
    "1.2.0 to 1.3.0",
  ]);
  expect(formatRanges([createRecord("1.2.0", "sample-5"), createRecord("1.3.0", "sample-6")])).toEqual([
    "1.3.0",
    "1.2.0",
  ]);
  expect(
    formatRanges([createRecord("1.2.0"), createRecord("1.3.0"), createRecord("1.3.0", undefined, "macos")]),
  ).toEqual(["1.3.0", "1.2.0"]);
  expect(formatRanges([createRecord("1.2.0"), createRecord("1.3.0-beta.1"), createRecord("1.3.0")])).toEqual([
    "1.3.0",
    "1.3.0-beta.1",
    "1.2.0",
  ]);
});

test("passes with an earlier build form their own ranges, between those of the displayed code", () => {
  const currentVersions = ["0.74.0", "0.99.0", "1.20.0"];
  const records = allVersionRecords.map((record) =>
    currentVersions.includes(record.piVersion) ? record : { ...record, digest: "b".repeat(64) },
  );
  expect(
    groupVersionRanges(createSupport(records)).map((range) => [
      formatVersionRange(range.versions),
      formatRangeNotes(range, sampleDigest).includes("earlier build"),
      range.notApplicableScenarios.length,
      range.baseRange?.versions,
    ]),
  ).toEqual([
    ["1.20.0", false, 0, undefined],
    ["1.0.0 to 1.19.0", true, 0, undefined],
    ["0.99.0", false, 5, undefined],
    ["0.75.0 to 0.98.0", true, 0, undefined],
    ["0.74.0", false, 20, ["0.99.0"]],
  ]);
});

test("a range's notes name the untested systems and the not-applicable scenario count", () => {
  const oldestRange = groupVersionRanges(createSupport(allVersionRecords)).at(-1);
  expect(formatRangeNotes(oldestRange, sampleDigest)).toBe(
    "Untested on macOS and Windows. 20 test scenarios need a newer Pi.",
  );
});

test("a range's results hold for each of its versions, and it has no version without a record", async () => {
  const cellArbitrary = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(...targets.systems), fc.boolean());
  const cellsArbitrary = fc.uniqueArray(cellArbitrary, { selector: ([minor, os]) => `${minor} ${os}` });
  const property = fc.property(cellsArbitrary, (cells) => {
    const records = cells.map(([minor, os, isFailing]) =>
      createFullRecord(sampleDigest, `1.${minor}.0`, os, isFailing && "sample-5"),
    );
    const support = createSupport(records);
    const reportedResults = groupVersionRanges(support).flatMap((range) =>
      range.versions.flatMap((version) =>
        range.records.map((record) => [version, record.os.name, isPassingRecord(record)]),
      ),
    );
    expect(reportedResults).toHaveLength(records.length);
    for (const [version, os, passed] of reportedResults) {
      expect(getCell(support, version, os).result).toBe(passed ? "passed" : "failed");
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 40 });
});

describe("lookUpVersion", () => {
  const recordedVersions = ["1.9.0", "1.20.0", "0.74.0", "2.0.0-beta.2", "1.10.0", "1.3.0"];
  const queryVersion = (query) => lookUpVersion(query, recordedVersions, "0.74.0");

  test.each(["1.9.0", " v1.9.0\r\n", "Pi 1.9", "PI VERSION 1.9.0."])("finds %j", (query) => {
    expect(queryVersion(query)).toEqual({ kind: "recorded", version: "1.9.0" });
  });

  test.each(["1.9", "1.9.", "v1.9.x"])("the series %j selects its newest recorded version", (query) => {
    expect(lookUpVersion(query, ["1.9.10", "1.90.0", "1.9.2"], "0.74.0")).toEqual({
      kind: "recorded",
      version: "1.9.10",
    });
  });

  test("a sentence's full stop is not part of a prerelease", () => {
    expect(queryVersion("Pi 2.0.0-beta.2.")).toEqual({ kind: "recorded", version: "2.0.0-beta.2" });
  });

  test.each([
    ["1.1", ["0.74.0", "1.3.0"]],
    ["1.9.5", ["1.9.0", "1.10.0"]],
    ["1.100.0", ["1.20.0", "2.0.0-beta.2"]],
    ["1.10.0-rc.1", ["1.9.0", "1.10.0"]],
    ["2.0.0", ["2.0.0-beta.2"]],
  ])("reports %s as untested, next to %j", (version, adjacentVersions) => {
    expect(queryVersion(version)).toEqual({ kind: "untested", version, adjacentVersions });
  });

  test.each([
    ["0.9.0", "too-old"],
    ["latest", "invalid"],
    [" ", "empty"],
  ])("reports %j as %s", (query, kind) => {
    expect(queryVersion(query).kind).toBe(kind);
  });
});
