import { execFileSync, spawnSync } from "node:child_process";
import { copyFile, readdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadEvidence, mergeRecord, replaceCurrentSuite, saveCurrentSuite, saveRecord } from "../src/index.ts";
import { createSampleRecord, createSampleScenario, createSampleSuite, saveEvidence } from "./samples.ts";
import { createTempDirectory } from "./temp-directory.ts";

/** `results` has a letter for each scenario: `p` for passed, or `f` for failed. `hour` orders the records. */
function createRecord(hour, results, digit = "a") {
  const scenarios = [...results].map((letter, index) =>
    createSampleScenario({ name: `s${index}`, ...(letter === "f" && { result: "failed", reason: "expected idle" }) }),
  );
  return createSampleRecord({ scenarios, digest: digit.repeat(64), recordedAt: `2027-01-02T0${hour}:00:00.000Z` });
}

const summarizeRecord = ({ digest, scenarios }) => `${digest[0]}:${scenarios.map(({ result }) => result[0]).join("")}`;
const summarizeRecords = async (root) => (await loadEvidence(root)).records.map(summarizeRecord).sort();

describe("mergeRecord", () => {
  const initialRecord = createRecord(1, "pp");

  // biome-ignore format: one case per line
  test.each([
    ["a reused pass keeps a concurrent failure", createRecord(2, "fp"), initialRecord, ["a:fp"]],
    ["a new pass keeps a concurrent failure", createRecord(2, "fp"), createRecord(3, "pp"), ["a:fp"]],
    ["the failures of both runs are kept", createRecord(2, "fp"), createRecord(3, "pf"), ["a:ff"]],
    ["a failure is kept if the other run finished later", createRecord(3, "pp"), createRecord(2, "pf"), ["a:pf"]],
    ["a longer suite keeps a concurrent failure", createRecord(2, "fp"), createRecord(3, "ppp"), ["a:fpp"]],
    ["a shorter suite does not drop a concurrent failure", createRecord(2, "ppf"), createRecord(3, "pp"), ["a:ppf"]],
    ["a concurrent record of other code is retained", createRecord(2, "fp", "b"), createRecord(3, "pp"), ["a:pp", "b:fp"]],
    ["a reused record does not return once it is replaced", createRecord(2, "fp", "b"), initialRecord, ["b:fp"]],
  ])("%s", async (_label, concurrentRecord, record, expected) => {
    const root = await createTempDirectory();
    await saveRecord(root, concurrentRecord);
    await mergeRecord(root, record, [initialRecord]);
    expect(await summarizeRecords(root)).toEqual(expected);
  });

  test("replaces the records that the run loaded, failed or not", async () => {
    const root = await createTempDirectory();
    await saveRecord(root, createRecord(1, "fp", "b"));
    await mergeRecord(root, createRecord(2, "fp"), []);
    await mergeRecord(root, createRecord(3, "pp"), (await loadEvidence(root)).records);
    expect(await summarizeRecords(root)).toEqual(["a:pp"]);
  });
});

test("replaceCurrentSuite does not overwrite a suite that was saved since", async () => {
  const root = await createTempDirectory();
  const [first, second, third] = ["p", "pp", "ppp"].map((results) =>
    createSampleSuite(createRecord(1, results).scenarios),
  );
  await replaceCurrentSuite(root, undefined, first);
  expect((await loadEvidence(root)).suite).toEqual(first);
  await saveCurrentSuite(root, third);
  await replaceCurrentSuite(root, first, second);
  expect((await loadEvidence(root)).suite).toEqual(third);
});

test.each([
  "saveRecord(root, samples.createSampleFailingRecord())",
  "saveRecord(root, samples.createSampleRecord({ scenarios: [samples.createSampleScenario({ name: 'other' })] }))",
  "saveCurrentSuite(root, samples.createSampleSuite())",
  "saveReceipt(root, samples.createSampleReceipt())",
])(
  "a process that is killed in %s leaves nothing that git would add, and the next save cleans up",
  { timeout: 30_000 },
  async (call) => {
    const repository = await createTempDirectory();
    const root = join(repository, "packages", "support");
    const runGit = (...args) => execFileSync("git", args, { cwd: repository, encoding: "utf8", stdio: "pipe" });
    const listFiles = async () =>
      (await readdir(root, { recursive: true })).filter((path) => /\.json|\.saving/.test(path)).sort();
    await saveEvidence(root, { records: [createSampleRecord()] });
    await copyFile(join(import.meta.dirname, "../../../.gitignore"), join(repository, ".gitignore"));
    runGit("init");
    runGit("add", "--all");
    const originalFiles = await listFiles();

    const script = `
    import fs from "node:fs";
    import * as store from "${new URL("../src/index.ts", import.meta.url)}";
    import * as samples from "${new URL("samples.ts", import.meta.url)}";
    const root = process.argv[1];
    fs.rename = () => process.kill(process.pid, "SIGKILL");
    await store.${call};`;
    spawnSync(process.execPath, ["--input-type=module", "--eval", script, root]);
    const leftovers = (await listFiles()).filter((path) => !originalFiles.includes(path));
    expect(leftovers).toEqual([".saving", expect.stringMatching(/\.json\.\d+$/)]);
    expect(runGit("add", "--all", "--dry-run")).toBe("");

    // Ages the lock, which would otherwise take 10 s to become stale.
    await utimes(join(root, ".saving"), 0, 0);
    await saveRecord(root, createSampleRecord());
    expect(await listFiles()).toEqual(originalFiles);
  },
);
