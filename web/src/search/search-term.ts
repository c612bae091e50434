/** The first words of the section on Pi versions. Every version query maps to this phrase, listed or not. */
export const versionsPhrase = "The oldest supported Pi";

const versionQueryPattern = /^(?:pi\s*)?(?:v|version\s*)?(\d+\.\d+(?:\.\d+)?)(?:\.x|[-+][\w.-]+|\.)?$/i;

/** Maps `query` to Pagefind search terms, in the order in which to list their results. */
export function toSearchTerms(query: string): string[] {
  const version = versionQueryPattern.exec(query.trim())?.[1];
  return version === undefined ? [query] : [`"${versionsPhrase}"`, `"${version}"`];
}
