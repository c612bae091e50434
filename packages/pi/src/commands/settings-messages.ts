// The text of `/openpets set`, and the descriptions of settings that other subcommands share.
import { listSettingValues, maxLabelLength, type SettingName, settingDefinitions } from "../settings/definitions.ts";
import type { SettingsError } from "../settings/parse.ts";
import { maxSettingsBytes } from "../settings/read.ts";
import type { InvalidEntry, SettingSource } from "../settings/resolve.ts";
import type { SpeechRule } from "../speech/rules.ts";
import { speechRuleMessages } from "./messages.ts";

export const sourceLabels: Record<SettingSource, string> = {
  command: "/openpets on or off",
  parent: "the parent session",
  variable: "an environment variable",
  project: "the project's settings",
  user: "your settings",
  invalid_file: "a broken settings file",
  default: "the default",
};

export const scopeLabels = {
  user: "your settings for every Pi",
  project: "the settings of this very directory",
} as const;

const settingsErrorMessages: Record<SettingsError["kind"], string> = {
  syntax: "it is not valid JSON",
  shape: 'it must look like {"reactions": "quiet", "projects": {"<directory>": {"pet": "fox"}}}',
  encoding: "it is not saved as UTF-8",
  too_large: `it must stay under ${maxSettingsBytes / 1024} kB`,
  not_a_file: "it is not a regular file",
  unreadable: "it cannot be read, so check its permissions",
  no_parser: "it cannot be read without the package jsonc-parser, so install this extension again",
};

const invalidEntryMessages: Record<InvalidEntry["kind"], string> = {
  escape: "it is ignored, because JSON writes \\ as \\\\ and a tab as \\t",
  shape: 'it is ignored, because its value must be an object, as in "projects": {"<directory>": {"pet": "fox"}}',
  duplicate_key: "it repeats an earlier key, and wins where the two differ",
};

const freeTextRequirements: Partial<Record<SettingName, string>> = {
  label: `at most ${maxLabelLength} characters that /openpets say accepts`,
  minRunSeconds: "a duration such as 20, 90s or 2m",
};

export const formatSettingsError = ({ kind, line }: SettingsError): string =>
  settingsErrorMessages[kind] + (line ? `, at line ${line}` : "");

export const formatInvalidEntry = ({ kind, line }: InvalidEntry): string =>
  `at line ${line}, ${invalidEntryMessages[kind]}`;

export const formatSettingNames = (): string => settingDefinitions.map(({ name }) => name).join(", ");

export const formatValueRequirement = (name: SettingName): string =>
  freeTextRequirements[name] ?? `one of ${formatSettingValues(name)}`;

export const formatSettingValues = (name: SettingName): string => listSettingValues(name).join(", ");

const labelRuleMessages: Record<SpeechRule, string> = {
  ...speechRuleMessages,
  empty: "it is empty. To remove the label, run /openpets set label reset.",
  length: `it is too long. Shorten it to ${maxLabelLength} characters.`,
};

export const setMessages = {
  settingsFile: (file: string): string => `Settings are saved in ${file}.`,
  usage: "Change one with /openpets set <name> <value>. Add --project for this directory and those below it.",
  missingValue: (name: string, values: string): string => `To change it, add a value after ${name}: ${values}, reset.`,
  saved: "Saved for every Pi. Other windows pick it up at their next run.",
  savedForProject: "Saved for this directory and those below it.",
  removed: "The setting is removed.",
  nothingToRemove: (location: string): string => `Nothing was removed: it is not set in ${location}.`,
  overriddenByProject: "That wins here over what you saved. To change it here, add --project.",
  overridden: "That wins here over what you saved.",
  petUnverified: "The app could not be asked whether that pet is installed. Run /openpets status once it is open.",
  unknownPet: (names: string): string =>
    `Not saved: no installed pet has that name. Use default, pool, or one of: ${names}.`,
  brokenPet: (names: string): string =>
    `Not saved: that pet is broken. Install it again in the app, or use one of: ${names}.`,
  builtInPet: (names: string): string =>
    `Not saved: the app shows its built-in pet only as the default pet. Make it the default in the app, or use one of: ${names}.`,
  unknownSetting: (names: string): string =>
    `Not saved: unknown setting. Use one of: ${names}. For example: /openpets set reactions quiet`,
  unknownValue: (name: string, values: string): string =>
    `Not saved: unknown value. For ${name}, use one of: ${values}, reset.`,
  invalidDuration: `Not saved: unknown value. For minRunSeconds, use ${freeTextRequirements.minRunSeconds}.`,
  labelRejected: (rule: SpeechRule): string =>
    `Not saved: the pet cannot say that label, because ${labelRuleMessages[rule]}`,
  unknownOption: "Not saved: unknown option. The only one is --project.",
  saveRefused: (file: string, reason: string): string =>
    `Not saved, and the file is as it was. Fix or delete ${file}: ${reason}.`,
  writeFailed: (file: string, code: string): string =>
    `Not saved: the settings file cannot be written. Check the permissions and the free space of ${file} (${code}).`,
  noSuchSetting: "Not saved: unknown setting.",
};
