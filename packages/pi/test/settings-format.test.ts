import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { settingDefinitions } from "../src/settings/definitions.ts";
import { saveSetting } from "../src/settings/save.ts";
import { parseSettingValue } from "../src/settings/values.ts";
import { settingsSchema } from "../tools/settings-schema.ts";
import { createHome, loadResolvedSettings } from "./settings-fixture.ts";

// Users have files in this format. Never change the sample; add another one for a new format.
const sample = readFileSync(new URL("samples/openpets-1.json", import.meta.url), "utf8");
const isValid = new Ajv({ strict: true, keywords: ["allowComments", "allowTrailingCommas"] }).compile(settingsSchema);

describe("settings file format 1", () => {
  test.each([
    ["/srv", { reactions: "quiet", pet: "snow-owl", errorSpeech: "on" }],
    ["/srv/café/src", { reactions: "quiet", pet: "fox", errorSpeech: "off" }],
    ["/srv/café/night shift", { reactions: "off", pet: "fox", errorSpeech: "off" }],
    ["/srv/shop", { reactions: "all", pet: "pool", errorSpeech: "on" }],
    ["/srv/shop/docs", { reactions: "all", pet: "default", errorSpeech: "on" }],
  ])("resolves without problems in %s", async (directory, values) => {
    await createHome(sample);
    const noProblems = { error: undefined, invalidValues: [], unknownKeys: [], invalidEntries: [] };
    expect(await loadResolvedSettings(directory)).toMatchObject({ values, ...noProblems });
  });

  test.each([
    ["/srv", { reactions: "off", pet: "snow owl", errorSpeech: "on" }],
    ["/srv/café/src", { reactions: "all", pet: "7", errorSpeech: "off" }],
    ["/srv/shop", { reactions: "quiet", pet: "snow owl", errorSpeech: "on" }],
    ["/srv/shop/a // b", { reactions: "quiet", pet: "/* fox */", errorSpeech: "on" }],
  ])("in other spellings resolves in %s", async (directory, values) => {
    await createHome(readFileSync(new URL("samples/openpets-1-edited.json", import.meta.url)));
    expect(await loadResolvedSettings(directory)).toMatchObject({ values, error: undefined, invalidEntries: [] });
  });

  test("keeps all other content on save", async () => {
    const { file } = await createHome(sample);
    await saveSetting(file, { name: "pet", value: "crab" });
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({ ...JSON.parse(sample), pet: "crab" });
  });
});

describe("the JSON Schema", () => {
  test.each([
    JSON.parse(sample),
    { $schema: "openpets.schema.json", later: 1 },
    { projects: { "~/shop": {}, "C:\\shop": {}, "\\\\server\\shop": {} } },
  ])("accepts %j", (data) => {
    expect(isValid(data)).toBe(true);
  });

  test("accepts every value that set can write", async () => {
    const { home, file } = await createHome();
    const examples = { "<pet>": "fox", "<text>": "Shop", "<seconds>": "1.5s" };
    for (const { name, values } of settingDefinitions)
      for (const { value } of values)
        for (const directory of [undefined, home]) {
          expect(
            await saveSetting(file, { name, value: parseSettingValue(name, examples[value] ?? value), directory }),
          ).toBe("saved");
          expect(isValid(JSON.parse(readFileSync(file, "utf8")))).toBe(true);
        }
  });

  test.each([
    { reactions: "loud" },
    { pet: "" },
    { label: "x".repeat(41) },
    { minRunSeconds: -1 },
    { projects: [] },
    { projects: { shop: {} } },
    { projects: { "/srv": "fox" } },
    { projects: { "/srv": { errorSpeech: "quiet" } } },
  ])("rejects %j", (data) => {
    expect(isValid(data)).toBe(false);
  });
});
