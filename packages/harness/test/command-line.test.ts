import { readdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { loadEvidence, matrixPiVersions, pinnedPiVersion } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { spawnInterruptibleNode } from "@open-pets/tooling/interruptible-node";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parseOptions } from "../src/cli/options.ts";
import { scenarios } from "../src/scenarios/index.ts";
import { createBrokenPackage } from "./broken-package.ts";
import { createRealPackage, runHarness } from "./run-harness.ts";

const entryFile = join(checkoutRoot, "scripts", "pi-smoke.mjs");
const runCli = (args, options = {}) => execa("node", [entryFile, ...args], { reject: false, ...options });
const parseArgs = (args, env = {}) => parseOptions(args, scenarios, env);

async function writeFakePi(directory, source) {
  await writeFile(join(directory, "pi.mjs"), `#!/usr/bin/env node\n${source}`, { mode: 0o755 });
  return join(directory, "pi.mjs");
}

describe("flags", () => {
  test("--pi takes precedence over OPENPETS_PI_BIN, and the default is the pinned Pi", () => {
    expect(parseArgs([]).piSpecs).toEqual([pinnedPiVersion]);
    expect(parseArgs([], { OPENPETS_PI_BIN: " /opt/pi " }).piSpecs).toEqual(["/opt/pi"]);
    expect(parseArgs(["--pi", "1.3.0", "--pi", "latest"], { OPENPETS_PI_BIN: "/opt/pi" }).piSpecs).toEqual([
      "1.3.0",
      "latest",
    ]);
    expect(parseArgs(["--matrix", "--pi", pinnedPiVersion]).piSpecs).toEqual(matrixPiVersions);
  });

  test("a run records, except with --no-record, --only or --node", () => {
    expect(parseArgs([]).record).toBe(true);
    expect(parseArgs(["--no-record"]).record).toBe(false);
    expect(parseArgs(["--node", "node"]).record).toBe(false);
    expect(parseArgs(["--only", " Follow-Up "])).toMatchObject({ record: false, scenarios: [{ name: "follow-up" }] });
  });

  test("scenario names are unique", () => {
    expect(new Set(scenarios.map(({ name }) => name)).size).toBe(scenarios.length);
  });
});

describe.concurrent("a failed precondition", () => {
  test.each([
    [["--frobnicate"], "--no-record"],
    [["--only", "nothing"], "abort-in-back-off"],
    [["--pi", "0.73.1"], "Pi 0.73.1 is too old"],
    [["--pi", import.meta.dirname], "the path of an executable file"],
    [["--tarball", entryFile], "cannot be read as an npm tarball"],
  ])("%s exits with 2, and prints the valid values", async (args, expectedMessage) => {
    const { exitCode, stderr } = await runCli([...args, "--no-record"]);
    expect(stderr).toContain(expectedMessage);
    expect(exitCode).toBe(2);
  });

  test("another package's tarball is rejected, and not recorded as a failure", async () => {
    await using otherPackage = await createRealPackage((files) =>
      files.set("package.json", Buffer.from('{"name":"other","version":"1.0.0"}')),
    );
    await expect(runHarness(otherPackage, ["follow-up"])).rejects.toThrow("expected @open-pets/pi, received other");
  });

  test("a Pi that fails without the extension, or is too old, leaves no record", async () => {
    await using realPackage = await createRealPackage();
    const brokenPi = await writeFakePi(
      realPackage.path,
      `if (process.argv[2] === "--version") console.log("1.4.0"); else process.exit(3);`,
    );
    await expect(runHarness(realPackage, ["follow-up"], "--pi", brokenPi)).rejects.toThrow(
      "even without the extension",
    );
    const oldPi = await writeFakePi(realPackage.path, `console.error("0.70.2");`);
    await expect(runHarness(realPackage, ["follow-up"], "--pi", oldPi)).rejects.toThrow("Pi 0.70.2 is too old");
    expect((await loadEvidence(realPackage.path)).records).toEqual([]);
  });
});

test("a missing git exits with 2, and is not a failure of the extension", async () => {
  await using realPackage = await createRealPackage();
  await writeFile(join(realPackage.path, "git"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  await writeFile(join(realPackage.path, "git.cmd"), "@exit /b 127\r\n");
  const env = { PATH: realPackage.path + delimiter + process.env.PATH };
  const { exitCode, stderr } = await runCli(["--only", "install-git", "--tarball", realPackage.tarball], { env });
  expect(stderr).toContain("git cannot serve the repository");
  expect(exitCode).toBe(2);
});

test("a failure exits with 1, and reports expected and observed reactions, a trace, a rerun command and a job summary", async () => {
  await using brokenPackage = await createBrokenPackage();
  const { file } = brokenPackage.tarball;
  const env = { GITHUB_STEP_SUMMARY: join(brokenPackage.path, "summary.md") };
  const { exitCode, stdout } = await runCli(["--only", "a-working-run", "--tarball", file], { cwd: checkoutRoot, env });
  expect(stdout).toMatch(/Expected: waving → thinking → .*\n {2}Observed: waiting\n/);
  expect(stdout).toContain("Pi's last output:");
  expect(stdout).toContain(
    `node scripts/pi-smoke.mjs --pi ${pinnedPiVersion} --only a-working-run --tarball '${file}'`,
  );
  expect(exitCode).toBe(1);
  expect(await readFile(stdout.match(/Trace: +(.*)/)[1], "utf8")).toMatch(/request +\{"method":"pet.react".*"waiting"/);
  expect(await readFile(env.GITHUB_STEP_SUMMARY, "utf8")).toMatch(/^### .*failed\n\n {4}a-working-run failed on Pi/);
});

test("Ctrl-C in the middle of a run leaves no process and no temporary directory", async () => {
  await using tempDirectory = await createTempDirectory("interrupted ");
  const args = ["later-turn", "follow-up"].flatMap((name) => ["--only", name]);
  const env = { TMPDIR: tempDirectory.path, TEMP: tempDirectory.path };
  const subprocess = spawnInterruptibleNode([entryFile, ...args], { env });
  // `later-turn` is still running when `follow-up` passes.
  for await (const line of subprocess.iterable({ from: "stderr" }))
    if (line.includes("follow-up")) await subprocess.sendInterrupt();
  expect((await subprocess).exitCode).toBe(130);
  expect((await readdir(tempDirectory.path)).filter((name) => name !== "node-compile-cache")).toEqual([]);
  // Windows has no `ps`, and there a process that is left would have prevented the removal of its working directory.
  if (process.platform !== "win32") expect((await execa("ps", ["axeww"])).stdout).not.toContain(tempDirectory.path);
});
