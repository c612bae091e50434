import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { subcommands } from "../src/commands/subcommands.ts";
import { envOnlyOptions, maxLabelLength, settingDefinitions } from "../src/settings/definitions.ts";
import { maxSettingsBytes } from "../src/settings/read.ts";
import { parseSettingValue } from "../src/settings/values.ts";
import { maxSpeechLength } from "../src/speech/rules.ts";
import { generatedFiles, regenerateSections, statusLines } from "../tools/generated.ts";
import { settingsSchema } from "../tools/settings-schema.ts";

const readTextFile = (file) => readFileSync(file, "utf8");
const findCaptures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const regenerateHint = "Run: pnpm --dir packages/pi run write-docs";
/** The formatter pads the cells of a table. */
const stripTablePadding = (markdown) => markdown.replace(/ +\|/g, " |").replace(/-{3,}/g, "---");
const guide = readTextFile(generatedFiles.guide);

const readSitePage = (name) => readTextFile(generatedFiles.guide.replace(/\.md$/, `/${name}.md`));

describe.each([
  ["readme", ["reactions", "commands"]],
  ["guide", ["reactions", "commands", "settings"]],
])("the %s", (name, expectedSections) => {
  const text = readTextFile(generatedFiles[name]);

  test("has up-to-date generated sections", () => {
    expect(findCaptures(text, /<!-- generated (\w+)/g)).toEqual(expectedSections);
    expect(stripTablePadding(text), regenerateHint).toBe(stripTablePadding(regenerateSections(text)));
  });

  test("mentions exactly the existing subcommands, and only valid setting values", () => {
    expect(new Set(findCaptures(text, /\/openpets (\w+)/g))).toEqual(new Set(subcommands.map((item) => item.name)));
    for (const [, setting, value] of text.matchAll(/\/openpets set (\w+) (?!reset)(\w+)/g)) {
      expect(settingDefinitions.map((item) => item.name)).toContain(setting);
      expect(String(parseSettingValue(setting, value))).toBe(setting === "label" ? value : value.toLowerCase());
    }
  });
});

test("the site serves the schema of the settings", () => {
  expect(JSON.parse(readTextFile(generatedFiles.schema)), regenerateHint).toEqual(settingsSchema);
});

test("the guide mentions exactly the existing environment variables, and the current size limits", () => {
  const documentedEnvVars = findCaptures(guide, /(OPENPETS_(?!IPC_)\w+)/g);
  expect(new Set(documentedEnvVars)).toEqual(
    new Set([...settingDefinitions.map((item) => item.envVar), ...envOnlyOptions.map((item) => item.name)]),
  );
  expect(findCaptures(guide, /(\d+) characters/g)).toEqual([maxLabelLength, maxSpeechLength].map(String));
  expect(findCaptures(guide, /(\d+) kB/g)).toEqual([String(maxSettingsBytes / 1024)]);
});

test("the site has the lines that status can print", () => {
  expect([...statusLines.values()]).toContain("OpenPets is reachable: app version …, pet ….");
  expect(JSON.parse(readTextFile(generatedFiles.statusLines)), regenerateHint).toEqual(Object.fromEntries(statusLines));
});

test("each line that status can print belongs to one troubleshooting section", () => {
  const names = findCaptures(readSitePage("troubleshooting"), /<!-- insert messages (.+?) -->/g)
    .join(" ")
    .split(" ");
  for (const key of statusLines.keys())
    expect(
      names.filter((name) => [key, key.split(".")[0]].includes(name)),
      key,
    ).toHaveLength(1);
});
