import { reactions } from "../reactions.ts";
import { findSetting, isPlaceholder, settingDefinitions } from "../settings/definitions.ts";
import { withTimeout } from "../system/timers.ts";
import type { CommandContext } from "./context.ts";
import { isSelectable, listPets } from "./diagnostics.ts";
import { completionDescriptions } from "./messages.ts";
import { sanitizeForTerminal } from "./result.ts";
import { subcommands } from "./subcommands.ts";

export interface Completion {
  value: string;
  label: string;
  description: string;
}

const petListTimeoutMs = 500;

const createCompletion = (value: string, description: string, label = value.trim()): Completion => ({
  value,
  label,
  description,
});

async function listPetCompletions(context: CommandContext | undefined): Promise<Completion[]> {
  const list = context && (await withTimeout(listPets(context), petListTimeoutMs));
  const pets = list && !list.failure ? list.pets.filter(isSelectable) : [];
  return pets.map(({ id, name }) => createCompletion(id, completionDescriptions.pet, sanitizeForTerminal(name) || id));
}

/** Returns the candidates for the word after `precedingWords`. `prefix` is the part of it that is already typed. */
async function listCompletions(
  precedingWords: string[],
  prefix: string,
  context: CommandContext | undefined,
): Promise<Completion[]> {
  const [subcommand, name] = precedingWords;
  if (subcommand === undefined)
    return subcommands.map((item) => createCompletion(item.name + (item.argument && " "), item.description));
  if (subcommand === "react" && name === undefined)
    return reactions.map((item) => createCompletion(item.name, item.when));
  if (subcommand !== "set") return [];
  if (name === undefined) return settingDefinitions.map((item) => createCompletion(`${item.name} `, item.description));
  // Offers `--project` only after "-"; otherwise Enter would select it instead of submitting.
  if (precedingWords.length > 2)
    return prefix.startsWith("-") ? [createCompletion("--project", completionDescriptions.project)] : [];
  const setting = findSetting(name);
  if (!setting) return [];
  return [
    ...(setting.name === "pet" ? await listPetCompletions(context) : []),
    ...setting.values
      .filter(({ value }) => !isPlaceholder(value))
      .map(({ value, description }) => createCompletion(value, description)),
    createCompletion("reset", completionDescriptions.reset),
  ];
}

/** Pi replaces the whole `input` with the selected `value`, so each `value` repeats the preceding words. */
export async function getArgumentCompletions(
  input: string,
  context: CommandContext | undefined,
): Promise<Completion[] | null> {
  const precedingWords = input.trimStart().toLowerCase().split(/\s+/);
  const prefix = precedingWords.pop() ?? "";
  const getMatchKeys = ({ value, label }: Completion): string[] => [value.trim().toLowerCase(), label.toLowerCase()];
  const candidates = await listCompletions(
    precedingWords.filter((word) => word !== "--project"),
    prefix,
    context,
  );
  const matches = candidates.filter(
    (item) =>
      !(item.value === "--project" && precedingWords.includes(item.value)) &&
      getMatchKeys(item).some((key) => key.startsWith(prefix)),
  );
  // An exact match returns no list, because Enter selects from an open list instead of submitting.
  if (matches.length === 0 || matches.some((item) => getMatchKeys(item).includes(prefix))) return null;
  return matches.map((item) => ({ ...item, value: [...precedingWords, item.value].join(" ") }));
}
