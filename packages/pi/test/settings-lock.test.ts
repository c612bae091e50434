import { once } from "node:events";
import { mkdir, readdir, readFile, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { saveSetting } from "../src/settings/save.ts";
import { createFileError } from "../src/system/files.ts";
import { createHome, spawnWriter } from "./settings-fixture.ts";

vi.mock("node:fs/promises", async (importOriginal) => {
  const original = await importOriginal();
  return { ...original, rename: vi.fn(original.rename) };
});
vi.setConfig({ testTimeout: 120_000 });

const quietChange = { name: "reactions", value: "quiet" };
const readJson = async (file) => JSON.parse(await readFile(file, "utf8"));

/** Starts a process that reads `file` under its lock, and adds a pet when its stdin ends. */
async function startLockHolder(file) {
  const holder = spawnWriter(`
    import { readFileSync } from "node:fs";
    const stdinEnd = process.stdin.toArray();
    await withFileLock(${JSON.stringify(file)}, async (commit) => {
      const data = JSON.parse(readFileSync(${JSON.stringify(file)}, "utf8"));
      console.log("locked");
      await stdinEnd;
      await commit(JSON.stringify({ ...data, pet: "fox" }), 0o600);
    });`);
  await once(holder.stdout, "data");
  return holder;
}

async function expireLock(file) {
  const [ownerFile] = await readdir(`${file}.lock`);
  await utimes(join(`${file}.lock`, ownerFile), 0, 0);
}

test("20 processes that take over a killed save's lock at once lose no update, and leave no file", async () => {
  const { home, file, save } = await createHome();
  const directories = Array.from({ length: 20 }, (_, index) => join(home, `project-${index + 10}`));
  const writers = directories.map((directory) =>
    spawnWriter(`
      console.log("ready");
      for await (const _ of process.stdin)
        console.log(await saveSetting(${JSON.stringify(file)}, ${JSON.stringify({ ...quietChange, directory })}));`),
  );
  const readOutputs = () => Promise.all(writers.map(async ({ stdout }) => String(await once(stdout, "data")).trim()));
  await readOutputs();

  for (let trial = 0; trial < 5; trial++) {
    await save({});
    const holder = await startLockHolder(file);
    holder.kill("SIGKILL");
    await once(holder, "exit");
    await expireLock(file);
    for (const { stdin } of writers) stdin.write("\n");
    expect(await readOutputs()).toEqual(directories.map(() => "saved"));
    expect(Object.keys((await readJson(file)).projects).sort()).toEqual(directories);
    expect(await readdir(home)).toEqual(["openpets.json"]);
  }
});

test("a stalled save whose lock was taken over starts again, and overwrites nothing", async () => {
  const { home, file } = await createHome({});
  const holder = await startLockHolder(file);
  await expireLock(file);
  expect(await saveSetting(file, quietChange)).toBe("saved");
  holder.stdin.end();
  expect((await once(holder, "exit"))[0]).toBe(0);
  expect(await readJson(file)).toEqual({ reactions: "quiet", pet: "fox" });
  expect(await readdir(home)).toEqual(["openpets.json"]);
});

test("a save removes an empty lock directory and an orphaned temporary file, but no other file", async () => {
  const { home, file } = await createHome();
  await mkdir(`${file}.lock`);
  for (const name of ["openpets.json.123.tmp", "openpets.json.bak", "other.json.123.tmp"])
    await writeFile(join(home, name), "");
  expect(await saveSetting(file, quietChange)).toBe("saved");
  expect((await readdir(home)).sort()).toEqual(["openpets.json", "openpets.json.bak", "other.json.123.tmp"]);
});

describe("a rename that fails with EPERM", () => {
  async function saveWithFailures(platform, failureCount) {
    const { home, file } = await createHome({});
    using _platformSpy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    onTestFinished(() => void rename.mockReset());
    for (let index = 0; index < failureCount; index++) rename.mockRejectedValueOnce(createFileError("EPERM"));
    const result = await saveSetting(file, quietChange).catch(({ code }) => code);
    expect(await readdir(home)).toEqual(["openpets.json"]);
    return [result, await readJson(file)];
  }

  test.each([
    ["is retried on Windows", "win32", 3, ["saved", { reactions: "quiet" }]],
    ["is reported on Windows if it persists", "win32", 20, ["EPERM", {}]],
    ["is not retried on Linux", "linux", 1, ["EPERM", {}]],
  ])("%s", async (_, platform, failureCount, expected) => {
    expect(await saveWithFailures(platform, failureCount)).toEqual(expected);
  });
});
