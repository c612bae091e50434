import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findSetting, settingDefinitions } from "../src/settings/definitions.ts";
import { type ResolveOptions, resolveSettings } from "../src/settings/resolve.ts";
import { parseSettingValue } from "../src/settings/values.ts";
import { defaultSettings } from "./settings-fixture.ts";

const resolveWithDefaults = (options: Partial<ResolveOptions>) =>
  resolveSettings({ env: {}, fileLayers: [], ...options });
const createUserLayer = (values) => ({ source: "user", values });
const createProjectLayer = (values) => ({ source: "project", directory: "/srv/shop", values });

describe("precedence", () => {
  test("the defaults apply when nothing is set", () => {
    const result = resolveWithDefaults({});
    expect(result).toMatchObject({ values: defaultSettings, invalidValues: [] });
    expect(result.sourceLayers.pet.source).toBe("default");
  });

  test("per setting, the environment overrides the project, which overrides the user settings", () => {
    const { values, sourceLayers: from } = resolveWithDefaults({
      env: { OPENPETS_PI: "quiet" },
      fileLayers: [
        createProjectLayer({ reactions: "off", pet: "fox" }),
        createUserLayer({ reactions: "all", pet: "pool", errorSpeech: "on" }),
      ],
    });
    expect(values).toEqual({ ...defaultSettings, reactions: "quiet", pet: "fox", errorSpeech: "on" });
    expect(Object.values(from).map(({ source }) => source)).toEqual([
      "variable",
      "project",
      "user",
      "default",
      "default",
    ]);
  });

  test("a project's label of none overrides the user's label", () => {
    const fileLayers = [createProjectLayer({ label: "none" }), createUserLayer({ label: "Shop" })];
    expect(resolveWithDefaults({ fileLayers }).values.label).toBeUndefined();
    expect(resolveWithDefaults({ fileLayers, env: { OPENPETS_PI_LABEL: "API" } }).values.label).toBe("API");
  });

  test("an invalid value is skipped and reported, and a blank one is skipped silently", () => {
    const { values, invalidValues } = resolveWithDefaults({
      env: { OPENPETS_PI: "loud", OPENPETS_PI_PET: " " },
      fileLayers: [
        createProjectLayer({ reactions: [], pet: null }),
        createUserLayer({ reactions: "quiet", pet: "fox" }),
      ],
    });
    expect(values).toMatchObject({ reactions: "quiet", pet: "fox" });
    expect(invalidValues).toEqual([
      { name: "reactions", source: "variable" },
      { name: "reactions", source: "project" },
    ]);
  });

  test.each([
    ["all", false, "off"],
    ["quiet", false, "off"],
    ["off", true, "all"],
    ["quiet", true, "quiet"],
  ])("reactions %s with the on/off override %s resolves to %s", (level, reactionsOverride, expected) => {
    expect(resolveWithDefaults({ env: { OPENPETS_PI: level }, reactionsOverride }).values.reactions).toBe(expected);
  });

  test.each([
    ["all", "quiet fox", "quiet"],
    ["quiet", "all fox", "quiet"],
    ["off", "all fox", "off"],
    ["all", "off fox", "off"],
  ])("a sub-agent set to %s, whose parent has %s, is %s on its parent's pet", (reactions, parent, expected) => {
    const { values } = resolveWithDefaults({
      fileLayers: [createUserLayer({ reactions, pet: "pool" })],
      parentSettings: parent,
    });
    expect(values).toMatchObject({ reactions: expected, pet: "fox" });
  });

  test("arbitrary JSON values resolve to valid setting values", async () => {
    const anyValue = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, valueOf: 1 }));
    const anyValues = fc.record({
      reactions: anyValue,
      pet: anyValue,
      errorSpeech: anyValue,
      label: anyValue,
      minRunSeconds: anyValue,
    });
    await fc.assert(
      fc.property(anyValues, (input) => {
        const { values } = resolveWithDefaults({ fileLayers: [createUserLayer(input)] });
        for (const { name } of settingDefinitions)
          expect(parseSettingValue(name, values[name] ?? "none")).toBe(values[name] ?? "none");
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("input normalization", () => {
  test.each([
    ["reactions", " Quiet\r", "quiet"],
    ["reactions", '"OFF"', "off"],
    ["reactions", "ｑｕｉｅｔ", "quiet"],
    ["reactions", "0", "off"],
    ["reactions", false, "off"],
    ["reactions", "on", "all"],
    ["reactions", "none", "off"],
    ["reactions", "Disabled", "off"],
    ["reactions", "enabled", "all"],
    ["label", ' "My \u00a0Shop" ', "My Shop"],
    ["label", "“Café”", "Café"],
    ["label", 2024, "2024"],
    ["label", "No", "No"],
    ["label", "OFF", "none"],
    ["label", "🦊".repeat(40), "🦊".repeat(40)],
    ["label", "x".repeat(41), undefined],
    ["label", true, undefined],
    ["label", "Shop\nweb", undefined],
    ["label", "~/code/shop", undefined],
    // The app would refuse "Lambda function needs you".
    ["label", "Lambda function", undefined],
    ...[20, "20", "20s", " 20 Seconds", "0:20", "２０"].map((input) => ["minRunSeconds", input, 20]),
    ...["1.5m", "1,5 min", "1m30s", "1m 30", "1:30"].map((input) => ["minRunSeconds", input, 90]),
    ["minRunSeconds", "1h 5m", 3900],
    ["minRunSeconds", 1, 1],
    ["minRunSeconds", "off", 0],
    ...[-1, "1,000", "1h30", "1:75", "soon", "", true].map((input) => ["minRunSeconds", input, undefined]),
    ["errorSpeech", 1, "on"],
    ["errorSpeech", "No", "off"],
    ["errorSpeech", "quiet", undefined],
    ["pet", " Snow \u00a0Owl ", "snow owl"],
    ["pet", "x".repeat(129), undefined],
  ])("%s %j is %s", (name, input, expected) => {
    expect(parseSettingValue(name, input)).toBe(expected);
  });

  test.each(["errorSpeech", "ERRORSPEECH", "error_speech", " error-speech "])("%j names errorSpeech", (input) => {
    expect(findSetting(input)?.name).toBe("errorSpeech");
  });
});
