import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getCell, matrixPiVersions, osLabels, packageName, piCommands, targets } from "@open-pets/support";
import {
  createSampleEvidence,
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  sampleDigest,
  saveEvidence,
  useSampleTargets,
} from "@open-pets/support/samples";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCard } from "../src/support/card.ts";
import { formatDate } from "../src/support/format.ts";
import { computeSiteSupport, readSupport } from "../src/support/read.ts";
import { selectReplay } from "../src/support/replay.ts";
import { describeDesktop, formatHeadline, getLastTestedAt, summarizeResults } from "../src/support/summary.ts";

useSampleTargets();

const createSupport = (records, receipts = []) =>
  computeSiteSupport(createSampleEvidence({ records, receipts }), sampleDigest);
const createOsFields = (name, arch = "x64") => ({ os: { name, release: "1", arch } });

describe("the summary", () => {
  test("lists the versions per system, and the untested systems", () => {
    const records = [
      createSampleRecord({ piVersion: "1.3.0" }),
      createSampleRecord({ piVersion: "1.11.0" }),
      createSampleFailingRecord({ piVersion: "1.3.0", ...createOsFields("windows") }),
    ];
    expect(summarizeResults(createSupport(records))).toEqual([
      { result: "passed", scope: "Pi 1.3.0 and 1.11.0 on Linux" },
      { result: "failed", scope: "Pi 1.3.0 on Windows" },
      { result: "untested", scope: "macOS" },
    ]);
  });

  test("reports exactly the recorded cells, each with its own result", async () => {
    const runArbitrary = fc.tuple(
      fc.constantFrom(...matrixPiVersions),
      fc.constantFrom(...targets.systems),
      fc.constantFrom("x64", "arm64"),
      fc.constantFrom(createSampleRecord, createSampleFailingRecord),
    );
    const property = fc.property(fc.array(runArbitrary, { maxLength: 20 }), (runs) => {
      const support = createSupport(
        runs.map(([piVersion, os, arch, createRecord]) => createRecord({ piVersion, ...createOsFields(os, arch) })),
      );
      const resultGroups = summarizeResults(support);
      for (const version of matrixPiVersions) {
        for (const os of targets.systems) {
          const matchingGroups = resultGroups.filter(({ scope }) =>
            [version, osLabels[os]].every((token) => scope.split(/,? /).includes(token)),
          );
          const { result } = getCell(support, version, os);
          expect(matchingGroups.map((group) => group.result)).toEqual(result === "untested" ? [] : [result]);
        }
      }
    });
    await fc.assert(property, { seed: 5 });
  });

  test("counts the versions of a long list", () => {
    const records = Array.from({ length: 30 }, (_, minor) => createSampleRecord({ piVersion: `2.${minor}.0` }));
    expect(summarizeResults(createSupport(records))[0].scope).toMatch(/^30 .* 2\.0\.0 .* 2\.29\.0 .*Linux$/);
  });

  test("omits a record outside the targets", () => {
    const support = createSupport([
      createSampleRecord(),
      createSampleFailingRecord({ piVersion: "9.0.0-beta.1", ...createOsFields("macos") }),
    ]);
    expect(summarizeResults(support)).toEqual(summarizeResults(createSupport([createSampleRecord()])));
    expect(createCard(support, piCommands).tested.runs.map(({ decides }) => decides)).toEqual([false, true]);
  });

  test("uses the date of the newest record, in UTC", () => {
    const timestamps = ["2027-03-01T23:59:59Z", "2027-03-01T23:59:59.500Z", "2027-02-01T00:00:00Z"];
    const newestTimestamp = getLastTestedAt(
      createSupport(timestamps.map((recordedAt) => createSampleRecord({ recordedAt }))),
    );
    expect([newestTimestamp, formatDate(newestTimestamp)]).toEqual([timestamps[1], "1 March 2027"]);
  });

  test("reports whether the package is on npm, regardless of the status", () => {
    expect(formatHeadline(createSupport([createSampleRecord()]))).not.toContain(packageName);
    expect(formatHeadline(createSupport([createSampleFailingRecord()], [createSampleReceipt()]))).toMatch(
      /fails.*0\.1\.0.* is on npm/,
    );
  });

  test("distinguishes a simulated desktop from the real app", () => {
    const realAppRecord = createSampleRecord({ desktop: { kind: "app", version: "3.5.0" } });
    expect(describeDesktop(createSupport([createSampleRecord()]))).toContain("simulated");
    expect(describeDesktop(createSupport([createSampleRecord(), realAppRecord]))).toContain("simulated");
    expect(describeDesktop(createSupport([realAppRecord]))).toBe("the desktop app");
  });
});

test("the card lists the tested runs", () => {
  const card = createCard(
    createSupport([createSampleRecord({ piVersion: "1.3.0" })], [createSampleReceipt()]),
    piCommands,
  );
  expect(card).toMatchObject({ id: "pi", status: "supported", active: true, package: { version: "0.1.0" } });
  const evidence = "/integrations/pi/records/pi-1.3.0-linux-x64/";
  expect(card.tested).toEqual({
    digest: sampleDigest,
    at: createSampleRecord().recordedAt,
    runs: [
      { piVersion: "1.3.0", os: "linux", arch: "x64", result: "passed", desktop: "stand-in", evidence, decides: true },
    ],
    earlierRuns: [],
  });
});

describe("selectReplay", () => {
  const shortScenario = { steps: createSampleScenario().steps.slice(0, 2) };
  const createSupportWithScenarios = (scenarios) =>
    createSupport([createSampleRecord({ scenarios: scenarios.map(createSampleScenario) })]);
  const selectFromScenarios = (...scenarios) => selectReplay(createSupportWithScenarios(scenarios), "one-window");

  test("selects the preferred scenario, or else the one with the most distinct reactions", () => {
    expect(selectFromScenarios({ name: "varied" }, { name: "a-working-run", ...shortScenario }).scenario.name).toBe(
      "a-working-run",
    );
    expect(selectFromScenarios({ name: "short", ...shortScenario }, { name: "varied" }).scenario.name).toBe("varied");
  });

  test("skips scenarios that failed or have no reactions", () => {
    expect(
      selectFromScenarios(
        { name: "a-working-run", result: "failed" },
        { steps: [{ ...shortScenario.steps[0], reactions: [] }] },
      ),
    ).toBeUndefined();
  });

  test("requires several Pi instances for several-windows", () => {
    const steps = shortScenario.steps.map((step, index) => ({ ...step, pi: "AB"[index] }));
    expect(selectReplay(createSupportWithScenarios([{ name: "single-instance" }]), "several-windows")).toBeUndefined();
    expect(
      selectReplay(
        createSupportWithScenarios([{ name: "single-instance" }, { name: "multi-instance", steps }]),
        "several-windows",
      ).scenario.name,
    ).toBe("multi-instance");
  });
});

test.each(["typo", "records", "suite.json"])(
  "%s is rejected as the evidence directory, not treated as empty",
  async (name) => {
    await using directory = await mkdtempDisposable(join(tmpdir(), "openpets-site-"));
    await saveEvidence(directory.path, { records: [createSampleRecord()] });
    await expect(readSupport(directory.path, join(directory.path, name))).rejects.toThrow(
      new RegExp(`OPENPETS_EVIDENCE_DIR.*${name}`),
    );
  },
);
