import { execFileSync } from "node:child_process";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createLog, maxLogBytes } from "../src/log.ts";
import { createTempDirectory } from "./temp-directory.ts";

it("appends lines, and creates a missing directory", async () => {
  const file = join(await createTempDirectory(), "new directory", "pi.log");
  for (const reaction of ["thinking", "success"]) {
    const log = createLog(file);
    log.write("show", undefined, reaction);
    expect(await log.flush()).toBe("written");
  }
  expect(await readFile(file, "utf8")).toMatch(/^\S+ \d+ show thinking\n\S+ \d+ show success\n$/);
});

it("rotates to at most two files within maxLogBytes, and keeps the newest line", async () => {
  const directory = await createTempDirectory();
  const log = createLog(join(directory, "pi.log"));
  for (let batch = 0; batch < 8; batch++) {
    for (let line = 0; line < 10_000; line++) log.write("show", "thinking");
    await log.flush();
  }
  log.write("session_shutdown");
  await log.flush();
  expect(await readdir(directory)).toEqual(["pi.log", "pi.log.1"]);
  for (const name of await readdir(directory))
    expect((await stat(join(directory, name))).size).toBeLessThanOrEqual(maxLogBytes);
  expect(await readFile(join(directory, "pi.log"), "utf8")).toMatch(/session_shutdown\n$/);
});

const nonRegularFiles = [
  ["a directory", (directory) => directory],
  ...(process.platform === "win32"
    ? []
    : [
        ["a device", () => "/dev/null"],
        ["a FIFO", (directory) => execFileSync("mkfifo", [join(directory, "fifo")]) && join(directory, "fifo")],
      ]),
];

it.each(nonRegularFiles)("fails without blocking on %s", async (_name, createPath) => {
  const log = createLog(createPath(await createTempDirectory()));
  log.write("show", "idle");
  expect(await log.flush()).toBe("failed");
});

it("keeps the last 30 lines in memory without a log file", async () => {
  const log = createLog(undefined);
  log.write("show", "waving");
  for (let line = 0; line < 30; line++) log.write("turn_start");
  expect(log.getRecentLines()).toEqual(Array(30).fill(expect.stringMatching(/Z turn_start$/)));
  expect(await log.flush()).toBe("off");
});
