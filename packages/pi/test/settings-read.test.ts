import { execFileSync } from "node:child_process";
import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { parseSettings } from "../src/settings/parse.ts";
import { findUnmatchableKeys } from "../src/settings/projects.ts";
import { getSettingsPath, maxSettingsBytes } from "../src/settings/read.ts";
import { createHome, defaultSettings, loadResolvedSettings, loadSettingValues } from "./settings-fixture.ts";

test("the file is in Pi's agent directory", async () => {
  const { home } = await createHome();
  vi.stubEnv("PI_CODING_AGENT_DIR", "~/elsewhere");
  expect(getSettingsPath()).toBe(join(home, "elsewhere", "openpets.json"));
  vi.stubEnv("PI_CODING_AGENT_DIR", "");
  expect(getSettingsPath()).toBe(join(home, ".pi", "agent", "openpets.json"));
});

test("jsonc-parser is imported only if the file exists, and its absence does not switch reactions on", async () => {
  const { home, file, save } = await createHome();
  const quoteUrl = (path) => JSON.stringify(new URL(`../src/${path}`, import.meta.url).href);
  const script = `
    import { registerHooks } from "node:module";
    let isRequested = false;
    registerHooks({ resolve(specifier, context, next) {
      if (!specifier.startsWith("jsonc-parser")) return next(specifier, context);
      isRequested = true;
      throw new Error("Not installed");
    } });
    await import(${quoteUrl("session/session.ts")});
    await import(${quoteUrl("commands/commands.ts")});
    const { createSettingsReader } = await import(${quoteUrl("settings/read.ts")});
    const settings = await createSettingsReader().read(${JSON.stringify(home)});
    console.log(JSON.stringify({ isRequested, ...settings }));`;
  const runScript = () => JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
  expect(runScript()).toEqual({ isRequested: false, path: file, layers: [] });
  await save({});
  expect(runScript()).toEqual({
    isRequested: true,
    path: file,
    layers: [{ source: "invalid_file", values: { reactions: "off" } }],
    error: { kind: "no_parser" },
  });
}, 60_000);

describe("a project's settings", () => {
  test.each([
    ["shop", { reactions: "off", pet: "fox" }],
    ["shop/src/deep", { reactions: "off", pet: "fox" }],
    ["shop/docs/api", { reactions: "off", pet: "owl" }],
    ["shop-two", { reactions: "quiet", pet: "default" }],
    [".", { reactions: "quiet", pet: "default" }],
  ])("in %s are %j", async (directory, expected) => {
    const { home, save } = await createHome();
    const projects = {
      [join(home, "shop")]: { reactions: "off", pet: "fox" },
      [join(home, "shop/docs")]: { pet: "owl" },
    };
    await save({ reactions: "quiet", projects });
    expect(await loadSettingValues(join(home, directory))).toMatchObject(expected);
  });

  test.each(["~/café", "~/café/", " ~/café ", "~/cafe\u0301", "~//x/../café", "~"])(
    "apply with the key %j",
    async (key) => {
      const { home } = await createHome({ projects: { [key]: { pet: "fox" } } });
      expect((await loadSettingValues(join(home, "café", "src"))).pet).toBe("fox");
    },
  );

  test("apply through a symlink, whether the key is the link or its target", async () => {
    const { home, save } = await createHome({ projects: { "~/disk/data": { pet: "fox" } } });
    const [realPath, symlinkPath] = [join(home, "disk/data/src"), join(home, "work/src")];
    await mkdir(realPath, { recursive: true });
    await symlink(join(home, "disk/data"), join(home, "work"), "junction");
    expect((await loadSettingValues(symlinkPath)).pet).toBe("fox");

    await save({ projects: { "~/work": { pet: "owl" } } });
    vi.stubEnv("PWD", symlinkPath);
    expect((await loadSettingValues(realPath)).pet).toBe("owl");
    // A parent process that sets the child's `cwd` leaves `PWD` stale.
    expect((await loadSettingValues(home)).pet).toBe("default");
  });

  test("with a key that names no directory are ignored and reported", async () => {
    const keys = [".", "$HOME", "~/*", "~/{a,b}", "~/deleted", "~/openpets.json", "~/[id]"];
    const { home } = await createHome({ projects: Object.fromEntries(keys.map((key) => [key, { pet: "fox" }])) });
    await mkdir(join(home, "[id]"));
    const { values, projectKeys } = await loadResolvedSettings(home);
    expect(values).toEqual(defaultSettings);
    expect(await findUnmatchableKeys(projectKeys)).toEqual(
      ["relative", "relative", "glob", "glob", "missing", "missing"].map((reason, index) => ({
        key: keys[index],
        reason,
      })),
    );
  });
});

describe("a user-edited file", () => {
  const text = '{\n  "reactions": "quiet",\n  "projects": { "~": { "errorSpeech": "on", "pet": "Chloé" } }\n}\n';
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");

  test.each([
    ["with a byte-order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["by Windows PowerShell", utf16],
    ["as big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["in upper case", text.toUpperCase()],
    ["with true for on", text.replace('"on"', "true")],
    ["with a key in snake case", text.replace("errorSpeech", "error_speech")],
    ["with a schema and a comment", text.replace("{", '{ "$schema": "openpets.schema.json", "//": "mine",')],
    ["with comments", `// mine\n${text.replace(",\n", ', // "pet": "owl"\n/* a\nb */')}// end`],
    ["with trailing commas", text.replaceAll(" }", ", }").replace("\n}", ",\n}")],
    ["at the size limit", text + " ".repeat(maxSettingsBytes - Buffer.byteLength(text))],
  ])("%s is read", async (_, content) => {
    const { home } = await createHome(content);
    const values = { reactions: "quiet", pet: "chloé", errorSpeech: "on" };
    expect(await loadResolvedSettings(home)).toMatchObject({
      values,
      error: undefined,
      invalidValues: [],
      invalidEntries: [],
      unknownKeys: [],
    });
  });

  test.each([undefined, "", " \r\n", "// empty", "{}", '{"projects": null}'])(
    "%j gives the defaults without an error",
    async (content) => {
      const { home } = await createHome(content);
      expect(await loadResolvedSettings(home)).toMatchObject({ values: defaultSettings, error: undefined });
    },
  );

  test("a misspelt key is reported, and the rest is read", async () => {
    const { home } = await createHome({ reaction: "off", pet: "fox", projects: { "~": { pets: "owl" } } });
    expect(await loadResolvedSettings(home)).toMatchObject({
      values: { pet: "fox" },
      unknownKeys: ["pets", "reaction"],
    });
  });
});

describe("an invalid entry is reported, and the others are used", () => {
  test.each([
    ["a string as a project", '"projects": {"~/a": "fox", "~": {"pet": "owl"}}', "shape", "~/a"],
    ["an array of projects", '"projects": ["~"], "pet": "owl"', "shape", "projects"],
    ["a Windows path", '"projects": {"C:\\Users": {}, "~": {"pet": "owl"}}', "escape", "C:\\Users"],
    ["an invalid Unicode escape", '"projects": {"c:\\users": {}, "~": {"pet": "owl"}}', "escape", "c:\\users"],
    [
      "a key that would match without its escape",
      '"pet": "owl", "projects": {"~\\q": {"pet": "fox"}}',
      "escape",
      "~\\q",
    ],
    ["a tab in a value", '"pet": "owl", "label": "a\tb"', "escape", "label"],
    ["a duplicate setting", '"pet": "fox", "pet": "owl"', "duplicate_key", "pet"],
    ["a duplicate project", '"projects": {"~": {"pet": "fox"}, "~": {"pet": "owl"}}', "duplicate_key", "~"],
    ["a second projects key", '"projects": {"~": {"pet": "owl"}}, "projects": {}', "duplicate_key", "projects"],
  ])("%s", async (_, entries, kind, key) => {
    const { home } = await createHome(`{"reactions": "off",\r\n${entries}}`);
    expect(await loadResolvedSettings(home)).toMatchObject({
      values: { ...defaultSettings, reactions: "off", pet: "owl" },
      error: undefined,
      invalidEntries: [{ kind, key, line: 2 }],
    });
  });
});

describe("a file that cannot be parsed switches reactions off, and gives an error", () => {
  test.each([
    ["a missing comma", '{\n"reactions": "all"\n"pet": "fox"}', { kind: "syntax", line: 3 }],
    ["an unterminated comment", '{"pet": "fox"}\n/* mine', { kind: "syntax", line: 2 }],
    ["a code fence", '```json\n{"reactions": "off"}\n```', { kind: "syntax", line: 1 }],
    ["a bare word", '{\r"reactions": off}', { kind: "syntax", line: 2 }],
    ["curly quotes", '{\n\n"reactions": “off”}', { kind: "syntax", line: 3 }],
    ["a Windows path that ends in a backslash", '{"projects": {\n"C:\\Users\\": {}}}', { kind: "syntax", line: 2 }],
    ["truncated JSON", '{"reactions":', { kind: "syntax", line: 1 }],
    ["extreme nesting", "[".repeat(100_000), { kind: "syntax" }],
    ["a top-level array", '[{"reactions": "off"}]', { kind: "shape", line: 1 }],
    ["Latin-1", Buffer.from('{"pet": "Chloé"}', "latin1"), { kind: "encoding" }],
    ["one byte over the size limit", '{"reactions": "off"}'.padEnd(maxSettingsBytes + 1), { kind: "too_large" }],
    ["an unterminated string", '{"pet": "'.padEnd(maxSettingsBytes, "a"), { kind: "syntax", line: 1 }],
  ])("%s", async (_, content, expected) => {
    const { home } = await createHome(content);
    const { values, error } = await loadResolvedSettings(home);
    expect({ values, error }).toEqual({ values: { ...defaultSettings, reactions: "off" }, error: expected });
  });

  test("a directory at its path", async () => {
    const { home, file } = await createHome();
    await mkdir(file);
    expect((await loadResolvedSettings(home)).error).toEqual({ kind: "not_a_file" });
  });

  test.skipIf(process.platform === "win32")("a FIFO without a writer", async () => {
    const { home, file } = await createHome();
    execFileSync("mkfifo", [file]);
    expect((await loadResolvedSettings(home)).error).toEqual({ kind: "not_a_file" });
  });
});

describe("for any JSON", () => {
  const runParameters = { seed: 1, numRuns: 300 };
  const anyText = fc
    .tuple(fc.jsonValue({ stringUnit: fc.constantFrom(...'a{}:,"\\\né') }), fc.constantFrom("", "\t", "  "))
    .map(([extra, indent]) => JSON.stringify({ pet: "fox", extra }, null, indent));

  test("an unknown key is not an error", async () => {
    await fc.assert(
      fc.property(
        anyText,
        (text) =>
          void expect(parseSettings(text).document).toEqual({
            user: { values: { pet: "fox" }, unknownKeys: ["extra"] },
            projects: [],
            invalidEntries: [],
          }),
      ),
      runParameters,
    );
  });

  test("a duplicate key after it is reported with its line number", async () => {
    await fc.assert(
      fc.property(anyText, (text) => {
        const entry = { kind: "duplicate_key", line: text.split("\n").length };
        expect(parseSettings(`${text.slice(0, -1)}, "p\\u0065t" : "owl"}`).document.invalidEntries).toMatchObject([
          entry,
        ]);
      }),
      runParameters,
    );
  });
});
