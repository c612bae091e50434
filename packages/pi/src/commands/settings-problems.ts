// Describes what is wrong with a session's settings.
import type { SessionSettings } from "../session/live-settings.ts";
import { findSetting, settingDefinitions } from "../settings/definitions.ts";
import { findUnmatchableKeys, type UnmatchableKey } from "../settings/projects.ts";
import { diskTimeoutMs } from "../system/files.ts";
import { withTimeout } from "../system/timers.ts";
import type { CommandContext } from "./context.ts";
import { findNearest } from "./fuzzy-match.ts";
import { type StatusLine, statusMessages } from "./messages.ts";
import { type OptionalLine, sanitizeForTerminal, sanitizePath } from "./result.ts";
import {
  formatInvalidEntry,
  formatSettingNames,
  formatSettingsError,
  formatValueRequirement,
  sourceLabels,
} from "./settings-messages.ts";

const maxListedKeys = 3;

function formatKeys(keys: string[]): string {
  const listedKeys = keys.slice(0, maxListedKeys).map((key) => `"${sanitizeForTerminal(key, 200)}"`);
  return listedKeys.join(", ") + (keys.length > maxListedKeys ? ` and ${keys.length - maxListedKeys} more` : "");
}

export function describeFileError(settings: SessionSettings | undefined): OptionalLine<StatusLine> {
  if (!settings?.error) return undefined;
  const describe = statusMessages.general[settings.usesLastValidFile ? "settingsStale" : "settingsInvalid"];
  return describe(sanitizePath(settings.path), formatSettingsError(settings.error));
}

function describeContentProblems(settings: SessionSettings, unknownKeys: string[]): OptionalLine<StatusLine>[] {
  const { general } = statusMessages;
  const file = sanitizePath(settings.path);
  return [
    describeFileError(settings),
    ...settings.invalidEntries.map((entry) =>
      general.entryInvalid(formatKeys([entry.key]), file, formatInvalidEntry(entry)),
    ),
    ...settings.invalidValues.map(({ name, source }) =>
      source === "variable"
        ? general.valueIgnored(findSetting(name).envVar, "your environment", formatValueRequirement(name))
        : general.valueIgnored(name, `${sourceLabels[source]}, in ${file}`, formatValueRequirement(name)),
    ),
    unknownKeys.length > 0 && general.keyIgnored(formatKeys(unknownKeys), file, formatSettingNames()),
  ];
}

/** Returns the text of the warning that a session shows unasked. Empty if there is no problem. */
export function formatSettingsWarning(settings: SessionSettings): string {
  const knownKeys = [...settingDefinitions.map(({ name }) => name), "projects"];
  // Any other unknown key may be a setting of a later version.
  const misspeltKeys = settings.unknownKeys.filter((key) => findNearest(key, knownKeys, (name) => [name]).length > 0);
  const text = describeContentProblems(settings, misspeltKeys).filter(Boolean).join("\n");
  return text && `OpenPets: ${text}`;
}

export async function listUnmatchableKeys(context: CommandContext): Promise<UnmatchableKey[]> {
  return (await withTimeout(findUnmatchableKeys(context.getSettings()?.projectKeys ?? []), diskTimeoutMs)) ?? [];
}

export async function listSettingsProblems(context: CommandContext): Promise<OptionalLine<StatusLine>[]> {
  const settings = context.getSettings();
  if (!settings) return [];
  const keysByReason = Map.groupBy(await listUnmatchableKeys(context), ({ reason }) => reason);
  return [
    ...describeContentProblems(settings, settings.unknownKeys),
    ...[...keysByReason].map(([reason, keys]) =>
      statusMessages.projectKeys[reason](formatKeys(keys.map(({ key }) => key)), sanitizePath(settings.path)),
    ),
  ];
}
