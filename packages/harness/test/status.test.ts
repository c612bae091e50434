import { createServer } from "node:http";
import { oldestPiVersion } from "@open-pets/support";
import {
  createSampleEvidence,
  createSampleFailingRecord,
  createSampleReceipt,
  createSampleRecord,
  createSampleScenario,
  createSampleSuite,
  sampleDigest,
  useSampleTargets,
} from "@open-pets/support/samples";
import { listenOnLoopback } from "@open-pets/tooling/loopback";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseOptions } from "../src/cli/options.ts";
import { formatStatusReport } from "../src/cli/status/format.ts";
import { createStatusReport } from "../src/cli/status/report.ts";
import { fetchPiReleases } from "../src/pi/releases.ts";

useSampleTargets();

const recordedVersions = [oldestPiVersion, "8.0.0", "9.0.0"];
const passingRecords = recordedVersions.map((piVersion) => createSampleRecord({ piVersion }));
const newRelease = { releases: { versions: [...recordedVersions, "9.1.0"], latest: "9.1.0" } };
const newCode = { digest: "b".repeat(64) };
const released = { receipts: [createSampleReceipt({ suite: createSampleSuite() })] };
const withScenarios = (...scenarios) => ({ currentSuite: createSampleSuite(scenarios.map(createSampleScenario)) });

const createReport = ({ records = passingRecords, receipts = [], ...overrides } = {}) =>
  createStatusReport({
    evidence: createSampleEvidence({ records, receipts }),
    currentSuite: createSampleSuite(),
    digest: sampleDigest,
    packageVersion: "0.1.0",
    hasPendingChangeset: true,
    pinnedVersion: "9.0.0",
    releases: { versions: recordedVersions, latest: "9.0.0" },
    os: "linux",
    changedPaths: [],
    ...overrides,
  });

const rehearsalCommand = "zx scripts/release-npm.mjs";
const formatCommit = (message) => `git add --all && git commit${message ? ` -m "${message}"` : ""}`;
const recordRequired = `--pi ${oldestPiVersion} --pi 9.0.0 --missing`;

// biome-ignore format: one case per line
test.each([
  ["a complete, unreleased build", {}, [rehearsalCommand]],
  ["a complete release", released, []],
  ["a withdrawn build", { receipts: [createSampleReceipt({ withdrawnAt: "2027-01-03T00:00:00Z" })] }, ["changeset add"]],
  ["a new Pi", newRelease, ["--pin 9.1.0", "--pi 9.1.0 --missing", formatCommit("Pin and record Pi 9.1.0"), rehearsalCommand]],
  ["a new Pi that is pinned", { ...newRelease, pinnedVersion: "9.1.0", changedPaths: ["pnpm-lock.yaml"] }, ["--pi 9.1.0 --missing", formatCommit("Pin and record Pi 9.1.0"), rehearsalCommand]],
  ["a new Pi and released code", { ...newRelease, ...released }, ["--pin 9.1.0", "--released 0.1.0 --pi 9.1.0 --missing", formatCommit("Pin and record Pi 9.1.0")]],
  ["a new Pi, a release and newer code", { ...newRelease, ...released, ...newCode }, ["--pin 9.1.0", `--pi ${oldestPiVersion} --pi 9.1.0 --missing`, "--released 0.1.0 --pi 9.1.0 --missing", formatCommit("Pin and record Pi 9.1.0"), rehearsalCommand]],
  ["a new Pi and a release of format 1", { ...newRelease, receipts: [createSampleReceipt()] }, ["--pin 9.1.0", formatCommit("Pin and record Pi 9.1.0")]],
  ["a prerelease of Pi as latest", { releases: { versions: recordedVersions, latest: "9.1.0-rc.1" } }, [rehearsalCommand]],
  ["an uncommitted fix", { ...newCode, changedPaths: ["packages/pi/src/a.ts"] }, [recordRequired, formatCommit(), rehearsalCommand]],
  ["a fix to a release, with no changeset", { ...released, ...newCode, hasPendingChangeset: false }, [recordRequired, "changeset add", formatCommit(), rehearsalCommand]],
  ["a fix whose changeset is applied", { ...released, ...newCode, hasPendingChangeset: false, packageVersion: "0.1.1" }, [recordRequired, formatCommit("Update the records"), rehearsalCommand]],
  ["a release with no changeset", { ...released, hasPendingChangeset: false }, []],
  ["a new scenario", withScenarios({}, { name: "added" }), [recordRequired, formatCommit("Update the records"), rehearsalCommand]],
  ["a renamed scenario", withScenarios({ name: "renamed" }), ["--update-suite", recordRequired, formatCommit("Update the records"), rehearsalCommand]],
  ["a new title", withScenarios({ title: "Other" }), ["--update-suite", formatCommit("Update the records"), rehearsalCommand]],
  ["a failure", { ...newRelease, records: [createSampleFailingRecord({ piVersion: "8.0.0" })] }, ["--pi 8.0.0 --missing"]],
])("the required commands for %s", (_label, overrides, expectedCommands) => {
  const steps = createReport(overrides).next.filter(({ optional }) => !optional);
  expect(steps.map(({ command }) => command.replace("zx scripts/pi-smoke.mjs ", ""))).toEqual(expectedCommands);
});

test("recording every Pi is optional, and offered only if another version lacks a record", () => {
  expect(createReport(newCode).next.at(-1)).toMatchObject({
    command: expect.stringContaining("--pi all"),
    optional: true,
  });
  expect(createReport(newRelease).next.filter(({ optional }) => optional)).toEqual([]);
});

test("the site describes the release, and the gate the build", () => {
  const report = createReport({ ...newRelease, ...released, ...newCode });
  expect(report).toMatchObject({
    pi: { newest: "9.1.0", pinned: "9.0.0" },
    site: { status: "supported", release: "0.1.0" },
    gate: { passed: false },
  });
  expect(report.site.records[0]).toEqual({
    os: "linux",
    passed: recordedVersions.toReversed(),
    failed: [],
    missing: ["9.1.0"],
  });
  expect(formatStatusReport(report)).toMatch(
    /Site +supported, for the release 0\.1\.0\n +Linux: passed on 3 of 4 Pi versions; no record on 9\.1\.0\n/,
  );
});

test("without the registry, it reports on the versions that have records", () => {
  const report = createReport({ ...newCode, releases: { error: "timed out\u001b[2J" } });
  expect([report.pi.newest, report.build.records[0].missing]).toEqual([null, recordedVersions.toReversed()]);
  const text = formatStatusReport(report);
  expect(text).toMatch(/newest unknown.*timed out/s);
  expect(text).toContain(recordRequired);
  expect(text).not.toContain("\u001b");
});

test.each([
  ["fails", (_request, response) => response.writeHead(503).end(), 60_000, /503/],
  ["never answers", () => {}, 500, /timed out after 500 ms/],
])("a registry that %s yields an error value", async (_label, handleRequest, timeoutMs, expectedMessage) => {
  await using cache = await createTempDirectory("npm-cache-");
  await using server = await listenOnLoopback(createServer(handleRequest));
  vi.stubEnv("npm_config_registry", `http://${server.address}/`).stubEnv("npm_config_cache", cache.path);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await fetchPiReleases(new AbortController().signal, timeoutMs)).toEqual({
    error: expect.stringMatching(expectedMessage),
  });
});

test.each(["--status --pi 1.0.0", "--status --no-record", "--pin latest --missing", "--pin 1.x", "--pin all"])(
  "%s is a usage error",
  (args) => {
    using _stderrSpy = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    expect(() => parseOptions(args.split(" "), [], {})).toThrow(/cannot be used with|one exact version/);
  },
);

test.each([
  [" Latest ", "latest"],
  ["V1.12.0\r", "1.12.0"],
])("--pin %j means %s", (input, expected) => {
  expect(parseOptions(["--pin", input], [], {}).pin).toBe(expected);
});
