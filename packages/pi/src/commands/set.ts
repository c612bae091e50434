import { findPet, hashPetName } from "../desktop/pets.ts";
import { findSetting, type SettingDefinition, settingDefinitions } from "../settings/definitions.ts";
import { getSettingsPath } from "../settings/read.ts";
import { type SaveResult, type SettingChange, saveSetting } from "../settings/save.ts";
import { parseSettingValue, stripQuotes, validateLabel } from "../settings/values.ts";
import { getErrorCode } from "../system/files.ts";
import { parseSetArguments } from "./arguments.ts";
import type { CommandContext } from "./context.ts";
import { getPetName, isSelectable, listPets, resolveSessionPet } from "./diagnostics.ts";
import { findNearest } from "./fuzzy-match.ts";
import { messages, statusMessages } from "./messages.ts";
import {
  type CommandResult,
  createInfo,
  createWarning,
  type OptionalLine,
  sanitizeForTerminal,
  sanitizePath,
} from "./result.ts";
import {
  formatSettingNames,
  formatSettingsError,
  formatSettingValues,
  scopeLabels,
  setMessages,
  sourceLabels,
} from "./settings-messages.ts";
import { describeFileError, listSettingsProblems } from "./settings-problems.ts";
import { suggestSettings, suggestValues } from "./suggestions.ts";

function formatSetting(context: CommandContext, { name, envVar }: SettingDefinition): string {
  const current = context.getSettings();
  if (!current) return statusMessages.general.settingsTimeout;
  const { source, directory } = current.sourceLayers[name];
  const sourceLabel = source === "variable" ? envVar : sourceLabels[source];
  return `${name}: ${sanitizeForTerminal(String(current.values[name] ?? "none"))} (from ${sourceLabel}${directory ? ` for ${sanitizePath(directory)}` : ""})`;
}

async function listSettings(context: CommandContext): Promise<CommandResult> {
  await context.reloadSettings();
  const rows = settingDefinitions.map(
    (setting) => `${formatSetting(context, setting)}. Values: ${formatSettingValues(setting.name)}`,
  );
  return createInfo(
    ...rows,
    setMessages.usage,
    setMessages.settingsFile(sanitizePath(getSettingsPath(context.host.program.getAgentDirectory()))),
    ...(await listSettingsProblems(context)),
  );
}

async function showSetting(context: CommandContext, setting: SettingDefinition): Promise<CommandResult> {
  await context.reloadSettings();
  const row = formatSetting(context, setting);
  const fileError = describeFileError(context.getSettings());
  if (fileError) return createWarning(fileError, row);
  const usage = setMessages.missingValue(setting.name, formatSettingValues(setting.name));
  return createInfo(row, usage, ...(await listSettingsProblems(context)));
}

/** Resolves `requestedPet` to a pet id, or returns a warning if it cannot be used. */
async function resolvePetValue(
  context: CommandContext,
  requestedPet: string,
  isForProject: boolean,
): Promise<{ value: string; note?: string } | CommandResult> {
  if (requestedPet === "default") return { value: requestedPet };
  if (context.remote) return { value: requestedPet, note: statusMessages.fallbacks.remote };
  if (requestedPet === "pool") return { value: requestedPet };
  const petList = await listPets(context);
  if (petList.failure) return { value: requestedPet, note: setMessages.petUnverified };
  const pet = findPet(petList.pets, hashPetName(requestedPet));
  if (pet && isSelectable(pet)) return { value: pet.id };
  const selectablePets = petList.pets.filter(isSelectable);
  const names = selectablePets.map(getPetName).join(", ");
  if (pet) return createWarning((pet.broken ? setMessages.brokenPet : setMessages.builtInPet)(names));
  const nearestPets = findNearest(requestedPet, selectablePets, ({ id, name }) => [id, sanitizeForTerminal(name)]);
  const suggestions = [...nearestPets.map(({ id }) => `set pet ${id}`), ...suggestValues("pet", requestedPet)];
  return createWarning(setMessages.unknownPet(names), messages.suggestion(suggestions, isForProject));
}

function formatSaveResult({ value, directory }: SettingChange, result: "saved" | "unchanged"): string {
  if (value !== undefined) return directory ? setMessages.savedForProject : setMessages.saved;
  return result === "saved"
    ? setMessages.removed
    : setMessages.nothingToRemove(scopeLabels[directory ? "project" : "user"]);
}

function formatOverrideNotice(context: CommandContext, { name, value }: SettingChange): OptionalLine {
  const current = context.getSettings();
  if (!current || value === undefined || (current.values[name] ?? "none") === value) return undefined;
  return current.sourceLayers[name].source === "project" ? setMessages.overriddenByProject : setMessages.overridden;
}

async function saveChange(
  context: CommandContext,
  setting: SettingDefinition,
  change: SettingChange,
  note: OptionalLine,
): Promise<CommandResult> {
  const path = getSettingsPath(context.host.program.getAgentDirectory());
  let result: SaveResult;
  try {
    result = await saveSetting(path, change);
  } catch (error) {
    return createWarning(
      setMessages.writeFailed(sanitizePath(path), sanitizeForTerminal(getErrorCode(error)) || "unknown error"),
    );
  }
  if (typeof result === "object")
    return createWarning(setMessages.saveRefused(sanitizePath(path), formatSettingsError(result)));
  const hasEffect = change.value !== undefined || result === "saved";
  if (change.name === "reactions" && hasEffect) context.setReactionsOverride(undefined);
  await context.reloadSettings();
  if (change.name === "pet") await context.reopenPet();

  const reply = change.name === "pet" && context.host.hasUI && !note ? await context.query("status") : undefined;
  const { fallback } = reply && !reply.failure ? await resolveSessionPet(context, reply.result.appVersion) : {};
  return createInfo(
    formatSaveResult(change, result),
    formatSetting(context, setting),
    formatOverrideNotice(context, change),
    note,
    fallback && statusMessages.fallbacks[fallback],
  );
}

function formatInvalidValue({ name }: SettingDefinition, text: string): string {
  if (name === "label") return setMessages.labelRejected(validateLabel(text).violatedRule ?? "empty");
  return name === "minRunSeconds"
    ? setMessages.invalidDuration
    : setMessages.unknownValue(name, formatSettingValues(name));
}

/** Executes `/openpets set <argument>`. */
export async function runSet(context: CommandContext, argument: string): Promise<CommandResult> {
  const { word, rest: text, isForProject, hasUnknownOption } = parseSetArguments(argument);
  if (word === "" && text === "") return listSettings(context);
  if (hasUnknownOption) return createWarning(setMessages.unknownOption);

  const setting = findSetting(word);
  if (!setting) {
    const suggestion = messages.suggestion(suggestSettings(word, text), isForProject);
    return createWarning(
      suggestion ? setMessages.noSuchSetting : setMessages.unknownSetting(formatSettingNames()),
      suggestion,
    );
  }
  if (text === "") return showSetting(context, setting);
  const change = { name: setting.name, directory: isForProject ? context.host.cwd : undefined };
  if (/^reset$/i.test(stripQuotes(text)))
    return saveChange(context, setting, { ...change, value: undefined }, undefined);

  const value = parseSettingValue(setting.name, text);
  if (value === undefined)
    return createWarning(
      formatInvalidValue(setting, text),
      messages.suggestion(suggestValues(setting.name, text), isForProject),
    );
  const resolvedValue =
    setting.name === "pet" ? await resolvePetValue(context, String(value), isForProject) : { value, note: undefined };
  return "text" in resolvedValue
    ? resolvedValue
    : saveChange(context, setting, { ...change, value: resolvedValue.value }, resolvedValue.note);
}
