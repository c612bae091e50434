// Finds the commands that mistyped input may have meant. A suggestion is only printed, never run. It is built from
// the tables and from placeholders, so it cannot echo a secret.
import { reactions } from "../reactions.ts";
import { isPlaceholder, listSettingValues, type SettingName, settingDefinitions } from "../settings/definitions.ts";
import { parseSettingValue } from "../settings/values.ts";
import { findNearest } from "./fuzzy-match.ts";
import { type SubcommandName, subcommands } from "./subcommands.ts";

const subcommandSynonyms: Partial<Record<SubcommandName, string[]>> = {
  off: ["disable", "mute", "pause", "stop", "silent"],
  on: ["enable", "unmute", "resume", "start"],
  set: ["config", "settings", "get", "unset", "reset"],
  pets: ["list"],
  doctor: ["version", "debug"],
};

/** A word that can be typed, and the commands that it stands for. */
interface Keyword {
  spellings: string[];
  commands: string[];
}

const findCommands = (word: string, keywords: Keyword[]): string[] =>
  findNearest(word, keywords, ({ spellings }) => spellings).flatMap(({ commands }) => commands);

const listLiteralValues = (name: SettingName): string[] =>
  listSettingValues(name).filter((value) => !isPlaceholder(value));

/** Returns the `set` commands for the setting `name` whose value is nearest to `text`. */
export function suggestValues(name: SettingName, text: string): string[] {
  return findNearest(text, [...listLiteralValues(name), "reset"], (value) => [value]).map(
    (value) => `set ${name} ${value}`,
  );
}

function completeSetCommand(name: SettingName, text: string): string[] {
  const value = parseSettingValue(name, text);
  if (typeof value === "number" || (value && listLiteralValues(name).includes(value))) return [`set ${name} ${value}`];
  const placeholder = listSettingValues(name).find(isPlaceholder);
  if (placeholder && text !== "reset") return [`set ${name} ${placeholder}`];
  const suggestions = suggestValues(name, text);
  return suggestions.length > 0 ? suggestions : [`set ${name} <${listLiteralValues(name).join("|")}>`];
}

function listSettingKeywords(argument: string): Keyword[] {
  return settingDefinitions.flatMap(({ name }) => [
    { spellings: [name, name.replace(/^[a-z]+(?=[A-Z])/, "")], commands: completeSetCommand(name, argument) },
    ...listLiteralValues(name).map((value) => ({ spellings: [value], commands: [`set ${name} ${value}`] })),
  ]);
}

/** Returns the `set` commands that `/openpets set <word> <argument>` may have meant. `word` is not a setting's name. */
export const suggestSettings = (word: string, argument: string): string[] =>
  findCommands(word, listSettingKeywords(argument));

/** Returns the `react` commands whose reaction is nearest to `word`. */
export const suggestReactions = (word: string): string[] =>
  findNearest(word, reactions, ({ name }) => [name]).map(({ name }) => `react ${name}`);

function completeSubcommand({ name, argument: usage }: (typeof subcommands)[number], argument: string): string[] {
  const [word = "", ...otherWords] = argument.split(" ");
  if (argument === "" || usage === "") return [name === "set" ? name : `${name} ${usage}`.trim()];
  const suggestions =
    name === "set" ? suggestSettings(word, otherWords.join(" ")) : name === "react" ? suggestReactions(word) : [];
  return suggestions.length > 0 ? suggestions : [`${name} ${usage.replace(" [--project]", "")}`];
}

/** Returns the commands that `/openpets <word> <argument>` may have meant. `word` is not a subcommand. */
export function suggestSubcommands(word: string, argument: string): string[] {
  const subcommandKeywords = subcommands.map((subcommand) => ({
    spellings: [subcommand.name, ...(subcommandSynonyms[subcommand.name] ?? [])],
    commands: completeSubcommand(subcommand, argument),
  }));
  const otherKeywords = [
    ...listSettingKeywords(argument),
    ...reactions.map(({ name }) => ({ spellings: [name], commands: [`react ${name}`] })),
  ].filter(({ spellings }) => !subcommands.some(({ name }) => spellings.includes(name)));
  return findCommands(word, [...subcommandKeywords, ...otherKeywords]);
}
