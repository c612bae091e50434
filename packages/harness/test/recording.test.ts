// Pi, npm and the suite runner are mocked. These tests cover which scenarios run, and what is saved and reported.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { computeSupport, createReceipt, loadEvidence, saveReceipt } from "@open-pets/support";
import { createSampleReceipt, useSampleTargets } from "@open-pets/support/samples";
import { PreconditionError } from "@open-pets/tooling/program";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { parseOptions } from "../src/cli/options.ts";
import { getExitCode } from "../src/cli/outcome.ts";
import { formatJsonReport, formatTextReport } from "../src/cli/report.ts";
import { runSmokeTest } from "../src/cli/smoke.ts";
import { scenarios as suiteScenarios } from "../src/scenarios/index.ts";
import { sharedScenarioNames } from "../src/scenarios/oh-my-pi.ts";
import { minPiVersion, pet, selectByPiVersion, user } from "../src/steps/index.ts";

useSampleTargets();
const mockState = vi.hoisted(() => ({}));

vi.mock("@open-pets/tooling/run-command", () => ({
  async runCommand([program]) {
    if (program === "git") return { ok: true, stdout: "c".repeat(40) };
    return { ok: true, stdout: JSON.stringify({ versions: mockState.releases, "dist-tags": { latest: "1.11.0" } }) };
  },
}));
vi.mock("../src/pi/obtain.ts", async (importOriginal) => ({
  ...(await importOriginal()),
  async obtainPi(piSpec) {
    mockState.obtainedSpecs.push(piSpec);
    if (piSpec.startsWith("oh-my-pi:")) return { version: piSpec.replace("oh-my-pi:", ""), ohMyPi: {} };
    return { version: piSpec.replace("standalone:", ""), standalone: piSpec.startsWith("standalone:") };
  },
}));
vi.mock("../src/runner/serve-package.ts", () => ({
  async servePackage() {
    await mockState.afterLoad();
    const files = new Map(Object.entries({ "package.json": Buffer.from("{}"), "a.js": Buffer.from(mockState.code) }));
    const packages = { extension: { files }, client: { files, manifest: { version: "2.1.1" } } };
    return { packages, async [Symbol.asyncDispose]() {} };
  },
}));
vi.mock("../src/runner/suite.ts", () => ({
  scenarioConcurrency: 2,
  async runSuite(scenarios, { pi }) {
    await mockState.beforeSuite(pi.version);
    return scenarios.map(({ name, title }) => {
      mockState.executedScenarios.push(`${pi.version} ${name}`);
      const outcome = mockState.outcomes[`${pi.version} ${name}`] ?? { result: "passed" };
      return { result: { name, title, mode: "rpc", steps: [], ...outcome } };
    });
  },
}));

const createScenario = (name, ...steps) => ({ name, title: name, steps: [user.startPi(), ...steps] });
const baseScenarios = [createScenario("a"), createScenario("b")];
const failedResult = { result: "failed", reason: "expected idle" };
let evidenceRoot: string;

beforeEach(async () => {
  Object.assign(mockState, {
    releases: ["1.11.0", "0.73.0", "0.74.0", "2.0.0-beta.1"],
    code: "one()",
    outcomes: {},
    afterLoad() {},
    beforeSuite() {},
  });
  const directory = await createTempDirectory("recording é ");
  onTestFinished(() => directory[Symbol.asyncDispose]());
  evidenceRoot = directory.path;
});

async function runWithArgs(args, scenarios = baseScenarios, signal = new AbortController().signal) {
  Object.assign(mockState, { executedScenarios: [], obtainedSpecs: [] });
  const [options, printed] = [parseOptions(args.split(" "), scenarios, {}), []];
  const progress = { show() {}, print: (line) => printed.push(line) };
  const outcome = await runSmokeTest(options, { signal, progress, evidenceRoot });
  const json = JSON.parse(formatJsonReport(outcome, options));
  return {
    executedScenarios: mockState.executedScenarios.sort(),
    printed: printed.join("\n"),
    exitCode: getExitCode(outcome),
    json,
    text: formatTextReport(outcome, options),
  };
}

const loadSavedVersions = async () => (await loadEvidence(evidenceRoot)).records.map(({ piVersion }) => piVersion);
async function loadSupport() {
  const evidence = await loadEvidence(evidenceRoot);
  return computeSupport(evidence, evidence.records.at(-1).digest);
}

test("--pi all runs each targeted release once, and no prerelease", async () => {
  expect((await runWithArgs("--pi ALL --pi latest --pi v1.11.0")).executedScenarios).toEqual([
    "0.74.0 a",
    "0.74.0 b",
    "1.11.0 a",
    "1.11.0 b",
  ]);
  expect((await loadSupport()).status).toBe("verified");
});

test("shards partition the versions, and a shard may be empty", async () => {
  mockState.releases = ["1.0.0", "1.1.0", "1.2.0"];
  const runShard = async (shard) =>
    (await runWithArgs(`--pi all --shard ${shard}`)).json.runs.map((run) => run.record.piVersion);
  expect([await runShard("1/2"), await runShard("2/2"), await runShard("4/4")]).toEqual([
    ["1.0.0", "1.2.0"],
    ["1.1.0"],
    [],
  ]);
  using _stderrSpy = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  for (const invalidShard of ["0/2", "3/2", "2"])
    await expect(runWithArgs(`--shard ${invalidShard}`)).rejects.toThrow("as in 2/4");
});

test("--missing with nothing missing obtains no Pi, and leaves the record file unchanged", async () => {
  await runWithArgs("--pi all");
  const file = join(evidenceRoot, "records", (await readdir(join(evidenceRoot, "records")))[0]);
  const originalContent = await readFile(file, "utf8");
  expect(await runWithArgs("--pi all --missing")).toMatchObject({
    executedScenarios: [],
    exitCode: 0,
    json: { passed: true },
  });
  expect(mockState.obtainedSpecs).toEqual([]);
  expect(await readFile(file, "utf8")).toBe(originalContent);
});

const oldPiOnlyStep = selectByPiVersion(minPiVersion.settledEvent, [], [pet.expectReaction("idle")]);
test.each([
  ["a new scenario", () => [...baseScenarios, createScenario("c")], ["0.74.0 c", "1.11.0 c"]],
  [
    "a changed scenario",
    () => [baseScenarios[0], createScenario("b", pet.expectReaction("idle"))],
    ["0.74.0 b", "1.11.0 b"],
  ],
  ["a change for old Pi", () => [baseScenarios[0], createScenario("b", oldPiOnlyStep)], ["0.74.0 b"]],
  ["a new title", () => [baseScenarios[0], { ...baseScenarios[1], title: "Other" }], []],
  ["a new Pi", () => void mockState.releases.push("1.12.0"), ["1.12.0 a", "1.12.0 b"]],
  ["a comment in the code", () => void Object.assign(mockState, { code: "one() // why" }), []],
  [
    "new code",
    () => void Object.assign(mockState, { code: "two()" }),
    ["0.74.0 a", "0.74.0 b", "1.11.0 a", "1.11.0 b"],
  ],
])("with --missing, %s reruns only the affected scenarios", async (_label, applyChange, expected) => {
  await runWithArgs("--pi all");
  expect((await runWithArgs("--pi all --missing", applyChange())).executedScenarios).toEqual(expected);
  expect(await loadSupport()).toMatchObject({ status: "verified", incompleteRecords: [] });
  expect(await readdir(join(evidenceRoot, "suites"))).toHaveLength(1);
});

test("--missing reruns a failure, preserves a flaky pass, and reports the changes", async () => {
  mockState.outcomes = { "1.11.0 a": failedResult, "1.11.0 b": { result: "passed", flaky: "timed out" } };
  expect((await runWithArgs("--pi all")).exitCode).toBe(1);
  const [firstRecord] = (await loadSupport()).records;
  mockState.outcomes = {};
  const { executedScenarios, exitCode, text, json } = await runWithArgs("--pi all --missing");
  expect({ executedScenarios, exitCode }).toEqual({ executedScenarios: ["1.11.0 a"], exitCode: 0 });
  expect(text).toContain("failed → passed on Pi 1.11.0: a");
  expect(json.runs[1]).toMatchObject({ kept: 1, changes: [{ name: "a", from: "failed", to: "passed" }] });
  expect((await loadSupport()).records[0]).toMatchObject({
    firstRecordedAt: firstRecord.recordedAt,
    scenarios: [{ result: "passed" }, { flaky: "timed out" }],
  });
});

test.each([
  ["has nothing to run", baseScenarios],
  ["runs another scenario", [...baseScenarios, createScenario("c")]],
])("a failure that a concurrent run saves stays, if a --missing run %s", async (_label, scenarios) => {
  await runWithArgs("--pi 1.11.0");
  mockState.afterLoad = async () => {
    Object.assign(mockState, { afterLoad() {}, outcomes: { "1.11.0 a": failedResult } });
    await runWithArgs("--pi 1.11.0");
  };
  const { exitCode, printed } = await runWithArgs("--pi 1.11.0 --missing", scenarios);
  expect([exitCode, (await loadSupport()).status]).toEqual([1, "failing"]);
  expect(printed).toContain("a concurrent run recorded a failure of a,");
});

test("the results in --json equal those of the reloaded record", async () => {
  const { json } = await runWithArgs("--pi 0.74.0", [
    ...baseScenarios,
    { ...createScenario("c"), needsPi: minPiVersion.settledEvent },
  ]);
  expect(json.runs[0].record.scenarios).toEqual((await loadEvidence(evidenceRoot)).records[0].scenarios);
});

test("new code with the same results reports no change", async () => {
  await runWithArgs("--pi all");
  mockState.code = "two()";
  expect((await runWithArgs("--pi all")).text).toContain("No result differs");
});

test.each([new PreconditionError("no bash"), new TypeError("no bash")])(
  "an error on one Pi does not affect the others: %s",
  async (error) => {
    mockState.releases = ["1.0.0", "1.1.0", "1.2.0"];
    mockState.beforeSuite = (version) => (version === "1.0.0" ? Promise.reject(error) : undefined);
    const { exitCode, text, json } = await runWithArgs("--pi all");
    expect(exitCode).toBe(2);
    expect(text).toMatch(/Pi 1\.0\.0 could not run: .*no bash/);
    expect(json).toMatchObject({ passed: false, notRun: [{ asked: "1.0.0" }] });
    expect(await loadSavedVersions()).toEqual(["1.1.0", "1.2.0"]);
  },
);

test("Pi versions run concurrently, and Ctrl-C keeps the records of those that finished", async () => {
  mockState.releases = ["1.0.0", "1.1.0", "1.2.0", "1.3.0"];
  const [abortController, thirdStarted] = [new AbortController(), Promise.withResolvers()];
  mockState.beforeSuite = (version) => {
    if (version === "1.2.0") thirdStarted.resolve(abortController.abort(new Error("Ctrl-C")));
    return version === "1.0.0" ? thirdStarted.promise : undefined;
  };
  await expect(runWithArgs("--pi all", baseScenarios, abortController.signal)).rejects.toThrow("Ctrl-C");
  expect(await loadSavedVersions()).toEqual(["1.1.0"]);
});

test("a record with fewer scenarios than suite.json does not count", async () => {
  await runWithArgs("--pi 1.11.0");
  mockState.code = "regression()";
  expect((await runWithArgs("--pi 1.11.0", [baseScenarios[0]])).printed).toContain(
    "will not count, since suite.json also has b",
  );
  expect(await loadSupport()).toMatchObject({ status: "stale", incompleteRecords: [{ missing: ["b"] }] });
});

test("the current suite never overwrites a release's record", async () => {
  await runWithArgs("--pi 1.11.0");
  const { digest } = await loadSupport();
  await saveReceipt(evidenceRoot, createReceipt(await loadEvidence(evidenceRoot), createSampleReceipt({ digest })));
  mockState.outcomes = { "1.11.0 c": failedResult };
  const { exitCode, printed } = await runWithArgs("--pi 1.11.0", [...baseScenarios, createScenario("c")]);
  expect([exitCode, (await loadSupport()).status]).toEqual([1, "supported"]);
  expect(printed).toContain("Use --released 0.1.0");
});

test("a standalone Pi neither writes a record nor reuses one", async () => {
  await runWithArgs("--pi 1.11.0");
  mockState.outcomes = { "1.11.0 a": failedResult };
  const { text } = await runWithArgs("--pi standalone:1.11.0 --missing");
  expect(text).toMatch(/Pi standalone:1\.11\.0 .* 1 failed.*not recorded/);
  expect((await loadSupport()).status).toBe("verified");
});

test("oh-my-pi runs its own scenarios and the shared ones, and writes no record", async () => {
  const { executedScenarios, text } = await runWithArgs("--pi oh-my-pi:19.9.4", [
    createScenario("a"),
    createScenario("abort"),
  ]);
  expect(executedScenarios).toEqual(expect.arrayContaining(["19.9.4 abort", "19.9.4 omp-approval"]));
  expect(executedScenarios).not.toContain("19.9.4 a");
  expect(text).toMatch(/Pi oh-my-pi:19\.9\.4 .* 0 failed.*not recorded/);
  expect((await loadEvidence(evidenceRoot)).records).toEqual([]);
});

test.each(["--pi oh-my-pi:19.9.4 --only a", "--pi 1.11.0 --only omp-approval"])(
  "%s is refused, because nothing would run",
  async (args) => {
    await expect(runWithArgs(args)).rejects.toThrow("nothing was tested");
  },
);

test("every scenario that oh-my-pi shares is in the suite", () => {
  expect(suiteScenarios.map(({ name }) => name)).toEqual(expect.arrayContaining(sharedScenarioNames));
});
