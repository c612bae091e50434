import { stripVTControlCharacters } from "node:util";

export interface CommandResult {
  text: string;
  level: "info" | "warning";
}

export type OptionalLine<Text extends string = string> = Text | false | undefined;

const joinLines = (lines: OptionalLine[]): string => lines.filter(Boolean).join("\n");
export const createInfo = <Text extends string = string>(...lines: OptionalLine<NoInfer<Text>>[]): CommandResult => ({
  text: joinLines(lines),
  level: "info",
});
export const createWarning = <Text extends string = string>(
  ...lines: OptionalLine<NoInfer<Text>>[]
): CommandResult => ({
  text: joinLines(lines),
  level: "warning",
});

/** Strips escape sequences, control characters and direction overrides from untrusted `value`, and truncates it. */
export function sanitizeForTerminal(value: unknown, maxLength = 80): string {
  if (typeof value !== "string") return "";
  const text = stripVTControlCharacters(value).replace(/[^ -~\u00a0-\uffff]|[\u2028-\u202e\u2066-\u2069]/g, "");
  return [...text.trim()].slice(0, maxLength).join("");
}

export const sanitizePath = (path: string | undefined): string => sanitizeForTerminal(path, 4096);
