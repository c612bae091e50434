// Tests the workflows' shell scripts against real git, with a fake harness, `gh` and `npm`.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { createIsolatedEnv } from "@open-pets/tooling/isolated-env";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { beforeEach, describe, expect, test } from "vitest";

const fakeGh = `#!/bin/sh
echo "$1 $2" >> "$HOME/gh.log"
if [ "$1 $2" = "pr create" ]; then touch "$HOME/pr"; fi
if [ "$1 $2" = "pr list" ] && [ -e "$HOME/pr" ]; then echo 7; fi
if [ "$1" = api ]; then jq --arg name "\${2#*name=}" '{artifacts: map(select(.name == $name))}' "$HOME/artifacts.json" > "$HOME/response" && jq "$4" "$HOME/response"; fi
`;
/** Runs the shell command in `$HARNESS`, except in the `--released` invocation. */
const fakeHarness = `import { spawnSync } from "node:child_process";
if (!process.argv.includes("--released")) process.exit(spawnSync("sh", ["-c", process.env.HARNESS], { cwd: "packages/support" }).status);`;
let home: string;

function runShell(relativeDirectory, command, env = {}) {
  const PATH = join(home, "bin") + delimiter + process.env.PATH;
  const scripts = join(checkoutRoot, ".github", "scripts");
  const options = { cwd: join(home, relativeDirectory), extendEnv: false, reject: false };
  return execa("bash", ["-ec", command], {
    ...options,
    env: { ...createIsolatedEnv(home, ""), PATH, scripts, ...env },
  });
}

async function runRecordJob(name, harnessCommand) {
  await runShell(".", `git clone origin ${name}`);
  const { exitCode } = await runShell(name, `bash "$scripts/record.sh" 1/2 ../results/${name}`, {
    HARNESS: harnessCommand,
  });
  return exitCode;
}

const commitCommand = "git add .; git -c user.name=t -c user.email=t@example.invalid commit -m t";

/** Returns a harness command that writes a record and its suite. `day` is in January 2027. */
const writeRecord = (name, day, result) =>
  `echo '{"digest": "cafe${name.endsWith("-x64") ? 0 : 1}", "suite": "${day}", "run": {"at":"2027-01-${day}T00:00:00.000Z"}, "result": "${result}"}' > records/${name}.json; echo > suites/${day}.json`;

/** Runs a job and the proposal, as a workflow run does. Returns the results on the pull request's branch, by name. */
async function runWorkflow(name, harnessCommand) {
  await runRecordJob(name, harnessCommand);
  await runShell(".", `git clone origin ${name}-propose`);
  const command = `bash "$scripts/merge-records.sh" ../results/${name}; bash "$scripts/propose.sh" records a b`;
  expect(await runShell(`${name}-propose`, command, { PENDING_BRANCH: "records" })).toMatchObject({ exitCode: 0 });
  const { stdout } = await runShell("origin", "git grep result records:packages/support/records");
  return Object.fromEntries(
    [...stdout.matchAll(/:([^:]+)\.json:(.*)/g)].map(([, file, text]) => [file, JSON.parse(text).result]),
  );
}

async function checkPiReleases(versions) {
  const env = { VERSIONS: JSON.stringify(versions) };
  const { exitCode, stdout } = await runShell("origin", 'bash "$scripts/check-pi-releases.sh"', env);
  return { exitCode, ...parseEnv(stdout) };
}

async function uploadArtifact(name, runOverrides = {}) {
  const workflowRun = { head_branch: "main", repository_id: 1, head_repository_id: 1, ...runOverrides };
  await writeFile(join(home, "artifacts.json"), JSON.stringify([{ name, workflow_run: workflowRun }]));
}

// The merge and propose jobs run only on Linux.
describe.skipIf(process.platform === "win32")("the support matrix", () => {
  beforeEach(async () => {
    const tempDirectory = await createTempDirectory("openpets-workflow-");
    home = tempDirectory.path;
    const files = {
      "bin/gh": fakeGh,
      "bin/npm": '#!/bin/sh\necho "$VERSIONS"',
      "artifacts.json": "[]",
      "origin/scripts/pi-smoke.mjs": fakeHarness,
      "origin/packages/support/records/a.json": "a",
      "origin/packages/support/suites/old.json": "old",
    };
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(home, path)), { recursive: true });
      await writeFile(join(home, path), text, { mode: 0o755 });
    }
    await runShell("origin", `git init -b main; ${commitCommand}`);
    return () => tempDirectory[Symbol.asyncDispose]();
  });

  test.each([
    ["a run without new records", "true", 0],
    ["a recorded failure", "echo b > records/b.json; exit 1", 0],
    ["a crash", "exit 1", 1],
    ["a precondition error", "echo b > records/b.json; exit 2", 1],
  ])("classifies %s", async (_name, harnessCommand, expectedExitCode) => {
    expect(await runRecordJob("one", harnessCommand)).toEqual(expectedExitCode);
  });

  test("merges the jobs' records into one pull request, and updates it on the next run", async () => {
    await runRecordJob("one", "mv records/a.json records/kept.json; rm suites/old.json; echo new > suites/new.json");
    await runRecordJob("two", "echo b > records/b.json; echo new > suites/new.json; exit 2");
    await runRecordJob("idle", "true");
    for (const cloneName of ["first", "second"]) {
      await runShell(".", `git clone origin ${cloneName}`);
      const command =
        'bash "$scripts/merge-records.sh" ../results ../results/*; bash "$scripts/propose.sh" records a b';
      expect(await runShell(cloneName, command)).toMatchObject({ exitCode: 0 });
    }
    const { stdout } = await runShell("origin", "git ls-tree -r --name-only records:packages/support");
    expect(stdout.split("\n")).toEqual(["records/b.json", "records/kept.json", "suites/new.json", "suites/old.json"]);
    const calls = (await readFile(join(home, "gh.log"), "utf8")).split("\n");
    expect(calls.filter((call) => /create|edit/.test(call))).toEqual(["pr create", "pr edit"]);
  });

  const [cell, otherCell] = ["pi-1.0.0-linux-x64", "pi-1.1.0-linux-x64"];
  const archivedName = `${cell}-${"a".repeat(12)}`;

  test("a failure in the open pull request stays, with its suite, until a later run replaces it", async () => {
    await runWorkflow("first", `${writeRecord(cell, 12, "failed")}; exit 1`);
    expect(await runWorkflow("not-rerun", writeRecord(otherCell, 13, "passed"))).toEqual({
      [cell]: "failed",
      [otherCell]: "passed",
    });
    expect((await runShell("origin", "git show records:packages/support/suites/12.json")).exitCode).toBe(0);
    // Rerunning the failed jobs of an old workflow run reuses the results of its other jobs.
    expect(await runWorkflow("older", writeRecord(cell, 11, "passed"))).toMatchObject({ [cell]: "failed" });
    expect(await runWorkflow("newer", writeRecord(cell, 14, "passed"))).toEqual({
      [cell]: "passed",
      [otherCell]: "passed",
    });
  });

  test("a release's failure in the open pull request stays if only main is recorded again", async () => {
    await runWorkflow("first", `${writeRecord(archivedName, 12, "failed")}; exit 1`);
    expect(await runWorkflow("second", writeRecord(cell, 13, "passed"))).toEqual({
      [cell]: "passed",
      [archivedName]: "failed",
    });
  });

  test("a pass in the open pull request does not replace a failure that reached main", async () => {
    await runWorkflow("first", writeRecord(cell, 12, "passed"));
    await runShell("origin/packages/support", `${writeRecord(cell, 11, "failed")}; ${commitCommand}`);
    expect(await runWorkflow("second", writeRecord(otherCell, 13, "passed"))).toMatchObject({ [cell]: "failed" });
  });

  test("the records of a closed pull request are dropped", async () => {
    await runWorkflow("first", writeRecord(cell, 12, "passed"));
    await runShell(".", "rm pr");
    expect(await runWorkflow("second", writeRecord(otherCell, 13, "passed"))).toEqual({ [otherCell]: "passed" });
  });

  test("a list of Pi releases is new until a run on main has marked it", async () => {
    const { artifact, ...firstCheck } = await checkPiReleases(["1.0.0", "1.1.0"]);
    expect(firstCheck).toEqual({ exitCode: 0, "is-new": "true" });
    for (const runOverrides of [{ head_branch: "fix" }, { head_repository_id: 2 }]) {
      await uploadArtifact(artifact, runOverrides);
      expect(await checkPiReleases(["1.0.0", "1.1.0"])).toMatchObject({ "is-new": "true" });
    }
    await uploadArtifact(artifact);
    expect(await checkPiReleases([["1.1.0", "2.0.0-beta.1", "1.0.0"]])).toMatchObject({ "is-new": "false" });
    expect(await checkPiReleases(["1.0.0", "1.0.1", "1.1.0"])).toMatchObject({ "is-new": "true" });
  });

  test("the check for a new Pi fails if npm or GitHub gives no answer", async () => {
    expect(await checkPiReleases({ error: { code: "E500" } })).toEqual({ exitCode: 1 });
    await writeFile(join(home, "artifacts.json"), "Bad gateway");
    expect(await checkPiReleases(["1.0.0"])).toEqual({ exitCode: expect.toSatisfy((code) => code > 0) });
  });
});
