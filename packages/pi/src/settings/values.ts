// Parses the values that users type, in a command, an environment variable or the settings file.
import { homedir } from "node:os";
import type { Speech } from "../speech/phrases.ts";
import { type SpeechValidation, validateSpeech } from "../speech/rules.ts";
import { listSettingValues, maxLabelLength, maxPetNameLength, type SettingName, type Settings } from "./definitions.ts";

/** The values as they are saved. `none` lets a project or a variable override a label. */
export type StoredSettings = Omit<Settings, "label"> & { label: Speech | "none" };

/** Trims `text`, and removes one pair of straight or typographic quotes that encloses all of it. */
export const stripQuotes = (text: string): string =>
  text.trim().replace(/^(?:"([^"]*)"|'([^']*)'|\u201c([^\u201d]*)\u201d)$/, "$1$2$3");

/** Strips quotes, which cmd keeps, and expands a leading "~", which a POSIX shell keeps if it was quoted. */
export const expandPath = (path: string): string => stripQuotes(path).replace(/^~(?=[/\\]|$)/, homedir);

const normalizeValue = (text: string): string =>
  stripQuotes(text.normalize("NFKC")).trim().replace(/\s+/g, " ").toLowerCase();

/** Parses "on", "off" and their aliases. Returns undefined for any other `text`. */
export function parseSwitch(text: string): boolean | undefined {
  const value = normalizeValue(text);
  if (/^(on|1|true|yes|enabled?)$/.test(value)) return true;
  return /^(off|0|false|no|none|never|disabled?|muted?)$/.test(value) ? false : undefined;
}

/** Returns `text` as a label, with its case kept, or the speech rule that it violates. */
export function validateLabel(text: string): SpeechValidation {
  const label = stripQuotes(text)
    .normalize("NFC")
    .replace(/[\t\p{Zs}]+/gu, " ");
  if ([...label.trim()].length > maxLabelLength) return { violatedRule: "length" };
  // A label starts a sentence, and the app refuses "function" only before another word.
  const validations = [validateSpeech(label), validateSpeech(`${label} is done`)] as const;
  return validations.find(({ violatedRule }) => violatedRule) ?? validations[0];
}

function parseLabel(text: string): StoredSettings["label"] | undefined {
  if (/^(none|off|false)$/.test(normalizeValue(text))) return "none";
  const validation = validateLabel(text);
  return validation.violatedRule ? undefined : validation.speech;
}

/** A comma before three digits could also separate thousands, so it is not accepted as a decimal separator. */
const amountPattern = String.raw`(\d*\.\d+|\d+(?:,\d\d?)?)`;
/** Seconds need no unit, unless they follow hours, where "1h30" means minutes. */
const durationPattern = new RegExp(
  `^(?:${amountPattern} ?(?:h|hrs?|hours?)(?! ?[\\d.,]+$) ?)?` +
    `(?:${amountPattern} ?(?:m|mins?|minutes?) ?)?` +
    `(?:${amountPattern} ?(?:s|secs?|seconds?)?)?$`,
);

/** Parses a duration such as "20", "1,5 s", "2 min", "1m30s" or "1:30". */
function parseSeconds(text: string): number | undefined {
  if (parseSwitch(text) === false) return 0;
  const match = text.length <= 40 && durationPattern.exec(text.replace(/^(\d+):([0-5]\d)$/, "$1m$2s"));
  if (!match || text === "") return undefined;
  const seconds = match.slice(1).reduce((sum, amount = "0") => sum * 60 + Number(amount.replace(",", ".")), 0);
  return Math.round(seconds * 1000) / 1000;
}

/** Normalizes `rawValue`, accepting boolean aliases such as "yes" and 0. Returns undefined if it is invalid for `name`. */
export function parseSettingValue<Name extends SettingName>(
  name: Name,
  rawValue: unknown,
): StoredSettings[Name] | undefined;
export function parseSettingValue(name: SettingName, rawValue: unknown): string | number | undefined {
  if (!["string", "boolean", "number"].includes(typeof rawValue)) return undefined;
  if (name === "label") return rawValue === true ? undefined : parseLabel(String(rawValue));
  const text = normalizeValue(String(rawValue));
  if (name === "minRunSeconds") return parseSeconds(text);
  if (name === "pet") return text !== "" && text.length <= maxPetNameLength ? text : undefined;
  if (parseSwitch(text) === false) return "off";
  if (parseSwitch(text)) return name === "reactions" ? "all" : "on";
  return listSettingValues(name).includes(text) ? text : undefined;
}
