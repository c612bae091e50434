import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isPassingRecord, loadEvidence } from "@open-pets/support";
import { checkoutRoot } from "@open-pets/tooling/checkout";
import { quoteShellArgument } from "@open-pets/tooling/shell-quote";
import { createTempDirectory } from "@open-pets/tooling/temp-directory";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createRealPackage, runHarness } from "./run-harness.ts";

/** For tests that replace `node` with a script. On Windows, only a compiled program can be `node.exe`. */
const posixTest = test.skipIf(process.platform === "win32");

async function writeShellScript(file, source) {
  await writeFile(file, `#!/bin/sh\n${source}\n`, { mode: 0o755 });
  return file;
}

async function expectExitCode2(args, expectedMessage) {
  const entryFile = join(checkoutRoot, "scripts", "pi-smoke.mjs");
  const { exitCode, stderr } = await execa("node", [entryFile, ...args], { reject: false });
  expect(stderr).toContain(expectedMessage);
  expect(exitCode).toBe(2);
}

posixTest("Pi's CLI, its SDK, a sub-agent and npm run on --node, whose version is reported, not recorded", async () => {
  await using realPackage = await createRealPackage();
  const logFile = join(realPackage.path, "invocations.log");
  const realNode = quoteShellArgument(process.execPath);
  // Wraps this Node: logs its arguments, and reports another version.
  const node = await writeShellScript(
    join(realPackage.path, "node"),
    `echo "$*" >>${quoteShellArgument(logFile)}
    [ "$1" = --print ] || exec ${realNode} "$@"
    ${realNode} "$@" | sed 's/"node":"[^"]*"/"node":"22.99.0"/'`,
  );
  const [{ record }] = await runHarness(realPackage, ["sub-agent-print", "sdk-dispose"], "--node", node);
  expect([isPassingRecord(record), record.nodeVersion]).toEqual([true, "22.99.0"]);
  const invocations = await readFile(logFile, "utf8");
  for (const pattern of [/--mode rpc$/m, /embedder\.mjs/, /-p \/openpets help/, /npm\S* install/]) {
    expect(invocations).toMatch(pattern);
  }
  expect((await loadEvidence(realPackage.path)).records).toEqual([]);
});

posixTest.each([
  ["an old Node", "node", `echo '{"versions":{"node":"22.18.0"}}'`, "is Node 22.18.0. Pi needs Node 22.19.0 or later"],
  ["Bun", "node", `echo '{"versions":{"node":"24.3.0","bun":"1.5.0"}}'`, "did not report a Node version"],
  ["another program", "node", "echo hello", "did not report a Node version"],
  ["a file that PATH cannot resolve as node", "node22", "", "must be a file named node"],
])("--node with %s exits with 2", async (_label, fileName, source, expectedMessage) => {
  await using directory = await createTempDirectory("node é ");
  await expectExitCode2(["--node", await writeShellScript(join(directory.path, fileName), source)], expectedMessage);
});

test.each([
  [["--node", join(import.meta.dirname, "absent")], "is not an executable file"],
  [["--node", import.meta.dirname], "is not an executable file"],
  [["--node", process.execPath, "--missing"], "cannot be used with"],
  [["--node", process.execPath, "--released"], "cannot be used with"],
])("%s exits with 2", expectExitCode2);
