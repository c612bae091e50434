import { mkdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { describeDiskFullError } from "../src/disk-full-error.ts";
import { isInsideDirectory } from "../src/paths.ts";
import { runCommand } from "../src/run-command.ts";
import { startSuspensionAwareTimer, watchForSuspension } from "../src/suspension.ts";
import { createTempDirectory } from "../src/temp-directory.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const stubEnvVars = (names, value) => names.map((name) => vi.stubEnv(name, value));
const setTempRoot = (path) => stubEnvVars(["TMPDIR", "TEMP"], path);

test("a suspension is detected and does not count toward a timeout", () => {
  vi.useFakeTimers();
  const onTimeout = vi.fn();
  using _timer = startSuspensionAwareTimer(30_000, onTimeout);
  using suspension = watchForSuspension();
  vi.advanceTimersByTime(29_000);
  expect(suspension.wasSuspended()).toBe(false);
  vi.setSystemTime(Date.now() + 35_000);
  vi.advanceTimersByTime(500);
  expect(suspension.wasSuspended()).toBe(true);
  expect(onTimeout).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect(onTimeout).toHaveBeenCalledOnce();
});

test("a hanging command is killed at its timeout, and the output reports the timeout", async () => {
  const { signal } = new AbortController();
  const { ok, output } = await runCommand(["node", "-e", "setInterval(() => {}, 1000)"], {
    cwd: ".",
    signal,
    timeoutMs: 50,
  });
  expect({ ok, output }).toEqual({ ok: false, output: "node timed out after 50 ms." });
});

test("an unusable temporary directory is reported with the cause", async () => {
  await using directory = await createTempDirectory("temp-");
  setTempRoot(join(directory.path, "missing"));
  await expect(createTempDirectory("a-")).rejects.toThrow(/missing does not exist\. Set TMPDIR/);
  setTempRoot(join(directory.path, "x".repeat(150)));
  await expect(createTempDirectory("a-")).rejects.toThrow("exceeds 150 bytes. Set TMPDIR");
});

test("a temporary directory is created under TMPDIR, unless that is inside the user's home", async () => {
  await using home = await createTempDirectory("home-");
  const tempRoot = join(home.path, "Temp");
  await mkdir(tempRoot);
  setTempRoot(tempRoot);
  await using defaultDirectory = await createTempDirectory("a-");
  expect(dirname(defaultDirectory.path)).toBe(await realpath(tempRoot));
  stubEnvVars(["HOME", "USERPROFILE"], home.path);
  await using relocatedDirectory = await createTempDirectory("a-");
  expect(isInsideDirectory(home.path, relocatedDirectory.path)).toBe(false);
});

test("ENOSPC yields a one-line message, even when suppressed by a cleanup error", () => {
  const diskFullError = Object.assign(new Error("ENOSPC"), { code: "ENOSPC", path: "/a" });
  expect(describeDiskFullError(new SuppressedError(new Error("cleanup"), diskFullError))).toMatch(
    /^The disk is full at \/a\./,
  );
  expect(describeDiskFullError(new Error("other"))).toBeUndefined();
});
