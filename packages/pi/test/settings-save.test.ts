import { chmod, lstat, mkdir, open, readdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maxSettingsBytes } from "../src/settings/read.ts";
import { saveSetting } from "../src/settings/save.ts";
import { createHome, defaultSettings, loadSettingValues, spawnWriter } from "./settings-fixture.ts";

const quietChange = { name: "reactions", value: "quiet" };
const readJson = async (file) => JSON.parse(await readFile(file, "utf8"));
const getFileMode = async (file) => (await stat(file)).mode & 0o777;

test("the first save creates only the directory and the file", async () => {
  const { home } = await createHome();
  const file = join(home, "agent", "openpets.json");
  expect(await saveSetting(file, quietChange)).toBe("saved");
  expect(await readFile(file, "utf8")).toBe('{\n  "reactions": "quiet"\n}\n');
  expect(await readdir(join(home, "agent"))).toEqual(["openpets.json"]);
});

test("a save preserves unknown keys, and the spelling of the setting's key", async () => {
  const otherEntries = '"$schema": "x", "__proto__": {"a": [1, null]}, "projects": {"~/a": {"sound": "on"}, "b": {}}';
  const { file } = await createHome(`\ufeff{"Reactions": "off",\r\n${otherEntries}}`);
  await saveSetting(file, quietChange);
  expect(await readJson(file)).toEqual(JSON.parse(`{"Reactions": "quiet", ${otherEntries}}`));
});

test("a project keeps its key's spelling, and is removed with its last setting", async () => {
  const { home, file } = await createHome({ Projects: { "~/shop/": { pet: "fox" } } });
  const directory = join(home, "shop");
  await saveSetting(file, { ...quietChange, directory });
  expect(await readJson(file)).toEqual({ Projects: { "~/shop/": { pet: "fox", reactions: "quiet" } } });
  for (const name of ["pet", "reactions"]) await saveSetting(file, { name, directory });
  expect(await readJson(file)).toEqual({});
});

test("a no-op change does not rewrite the file", async () => {
  const text = '{ "reactions":"quiet", "projects": {"~": {"pet": "fox"}} }';
  const { home, file } = await createHome(text);
  expect(await saveSetting(file, quietChange)).toBe("unchanged");
  expect(await saveSetting(file, { name: "pet", directory: join(home, "below") })).toBe("unchanged");
  expect(await readFile(file, "utf8")).toBe(text);
});

test.each([
  ["syntax", '{"pet": fox}'],
  ["shape", "[]"],
  ["encoding", Buffer.from('{"pet": "é"}', "latin1")],
  // It is within the limit, but would not be after the save.
  ["too_large", JSON.stringify({ note: "a".repeat(maxSettingsBytes - 12) })],
])("a file with error kind %s is not overwritten", async (kind, content) => {
  const { home, file } = await createHome(content);
  expect(await saveSetting(file, quietChange)).toMatchObject({ kind });
  expect((await readFile(file)).equals(Buffer.from(content))).toBe(true);
  expect(await readdir(home)).toEqual(["openpets.json"]);
});

describe.skipIf(process.platform === "win32")("on a POSIX file system", () => {
  test("a reader that has the file open reads the complete old content", async () => {
    const { file } = await createHome('{"pet": "fox"}');
    await using reader = await open(file);
    await saveSetting(file, quietChange);
    expect(await reader.readFile("utf8")).toBe('{"pet": "fox"}');
  });

  test.each([true, false])("a symlink is preserved; its target exists: %s", async (exists) => {
    const { home, file } = await createHome();
    const target = join(home, "dotfiles", "pets.json");
    await mkdir(join(home, "dotfiles"));
    if (exists) await writeFile(target, "{}");
    await symlink("dotfiles/pets.json", file);
    await saveSetting(file, quietChange);
    expect((await lstat(file)).isSymbolicLink()).toBe(true);
    expect(await readJson(target)).toEqual({ reactions: "quiet" });
  });

  test("a symlink loop rejects with ELOOP", async () => {
    const { file } = await createHome();
    await symlink(file, file);
    await expect(saveSetting(file, quietChange)).rejects.toMatchObject({ code: "ELOOP" });
  });

  test("a new file has mode 0600, and an existing one keeps its mode", async () => {
    const { file } = await createHome();
    await saveSetting(file, quietChange);
    expect(await getFileMode(file)).toBe(0o600);
    await chmod(file, 0o666);
    await saveSetting(file, { name: "pet", value: "fox" });
    expect(await getFileMode(file)).toBe(0o666);
  });

  test("a read-only file is not replaced", async () => {
    const { home, file } = await createHome("{}");
    await chmod(home, 0o777);
    await chmod(file, 0o444);
    const writableFile = join(home, "writable.json");
    await writeFile(writableFile, "{}");
    // Root may write any file. The first save loads the lazy imports, because the other user may be unable to read them.
    const writer = spawnWriter(`
      await saveSetting(${JSON.stringify(writableFile)}, ${JSON.stringify(quietChange)});
      if (process.getuid() === 0) process.setuid(65534);
      console.log(await saveSetting(${JSON.stringify(file)}, ${JSON.stringify(quietChange)}).catch(({ code }) => code));`);
    expect(String(await writer.stdout.toArray()).trim()).toBe("EACCES");
    expect(await readJson(file)).toEqual({});
  });
});

test("after any changes, each directory resolves to the last value saved in its nearest scope", {
  timeout: 60_000,
}, async () => {
  const { home, file, save } = await createHome();
  /** The scopes that apply to each directory, nearest first. "" is the user scope. */
  const scopesByDirectory = { a: ["a", ""], "a/b": ["a/b", "a", ""], ab: ["ab", ""], ".": [""] };
  const valuesBySetting = {
    reactions: ["all", "quiet", "off"],
    pet: ["fox", "pool", "default"],
    errorSpeech: ["on", "off"],
  };
  const anyChange = fc
    .constantFrom(...Object.keys(valuesBySetting))
    .chain((name) =>
      fc.tuple(
        fc.constantFrom("", "a", "a/b", "ab"),
        fc.constant(name),
        fc.constantFrom(undefined, ...valuesBySetting[name]),
      ),
    );
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { maxLength: 10 }), async (changes) => {
      await save({ later: [1] });
      for (const [scope, name, value] of changes)
        await saveSetting(file, { name, value, directory: scope ? join(home, scope) : undefined });
      const findLastSavedValue = (scope, name) =>
        changes.findLast((change) => change[0] === scope && change[1] === name)?.[2];
      for (const [directory, scopes] of Object.entries(scopesByDirectory))
        for (const [name, value] of Object.entries(await loadSettingValues(join(home, directory))))
          expect(value).toBe(
            scopes.map((scope) => findLastSavedValue(scope, name)).find(Boolean) ?? defaultSettings[name],
          );
      expect((await readJson(file)).later).toEqual([1]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
