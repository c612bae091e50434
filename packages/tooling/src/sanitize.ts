import { stripVTControlCharacters } from "node:util";

/** Strips escape sequences, control characters and bidi controls from untrusted `text`. Keeps line feeds and tabs. */
export function sanitizeForTerminal(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "");
}
