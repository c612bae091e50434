import { basePath } from "../base-path.ts";
import { pagePaths } from "../page-paths.ts";
import { toSearchTerms } from "./search-term.ts";
import { findStatusMessages, type StatusMessage, statusMessagesPath } from "./status-messages.ts";

export interface SearchResult {
  href: string;
  title: string;
  /** Plain text. The parts at odd indexes match the query. */
  excerptParts: string[];
}

/** The used part of the API of `pagefind.js`, which has no type declarations. */
interface Pagefind {
  options(options: object): Promise<void>;
  search(term: string): Promise<{
    results: { id: string; data(): Promise<{ url: string; excerpt: string; meta: { title: string } }> }[];
  }>;
}

const maxResultCount = 10;
let indexPromise: Promise<[Pagefind, StatusMessage[]]> | undefined;

async function loadPagefind(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${basePath}pagefind/pagefind.js`);
  // `excerptLength` is in words, and fits a status message with its fix. `ranking` prefers exact words to short sections.
  const ranking = { pageLength: 0.1, termFrequency: 0.1, termSimilarity: 9, metaWeights: { title: 5, keywords: 10 } };
  await pagefind.options({ baseUrl: basePath, excerptLength: 40, excerptEllipsis: "…", ranking });
  return pagefind;
}

function loadIndex(): Promise<[Pagefind, StatusMessage[]]> {
  const loadMessages = async (): Promise<StatusMessage[]> => (await fetch(basePath + statusMessagesPath)).json();
  indexPromise ??= Promise.all([loadPagefind(), loadMessages()]).catch((error: unknown) => {
    indexPromise = undefined;
    throw error;
  });
  return indexPromise;
}

/** Pagefind escapes only the angle brackets of an excerpt's text. */
const splitExcerpt = (html: string): string[] =>
  html.split(/<\/?mark>/).map((part) => part.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));

/**
 * Pasted output of `/openpets status` gives one result for each of its messages. Pagefind cannot find those: it requires
 * every word of `query` to match one section, but the output has several messages, and values such as a path.
 */
export async function findResults(query: string): Promise<SearchResult[]> {
  if (query.trim() === "") return [];
  const [pagefind, allMessages] = await loadIndex();
  const messages = findStatusMessages(query, allMessages);
  if (messages.length > 0) {
    const pagePath = basePath + pagePaths.troubleshooting;
    return messages.map(({ id, title, fix }) => ({ href: `${pagePath}#${id}`, title, excerptParts: [fix] }));
  }
  const responses = await Promise.all(toSearchTerms(query).map((term) => pagefind.search(term)));
  const results = [
    ...new Map(responses.flatMap((response) => response.results.map((result) => [result.id, result]))).values(),
  ];
  const sections = await Promise.all(results.slice(0, maxResultCount).map((result) => result.data()));
  return sections.map(({ url, meta, excerpt }) => ({
    href: url,
    title: meta.title,
    excerptParts: splitExcerpt(excerpt),
  }));
}
