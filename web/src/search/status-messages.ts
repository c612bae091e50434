// This module is bundled for the browser, so it has no imports.

/** A line that `/openpets status` can print. */
export interface StatusMessage {
  /** The anchor on the troubleshooting page. */
  id: string;
  /** The line's first sentence. */
  title: string;
  /** What the user should do. */
  fix: string;
}

/** Replaces a variable part of a message, such as a pet's name. */
export const placeholder = "…";

/** The path, relative to the site's base, of the `StatusMessage` array that the build writes. */
export const statusMessagesPath = "pagefind/status-messages.json";

/** Keeps only letters and digits, because a terminal may wrap a message at any column and add a border or prefix. */
const normalizeText = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Returns the `messages` whose title occurs in `query`, in the order of `messages`. */
export function findStatusMessages(query: string, messages: readonly StatusMessage[]): StatusMessage[] {
  const normalizedQuery = normalizeText(query);
  return messages.filter(({ title }) =>
    title.split(placeholder).every((part) => normalizedQuery.includes(normalizeText(part))),
  );
}
