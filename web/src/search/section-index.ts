import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { AstroIntegration } from "astro";
import * as pagefind from "pagefind";
import { pagePaths } from "../page-paths.ts";
import { keywordsBySection } from "./keywords.ts";
import { extractSections, extractStatusMessages, type Section } from "./sections.ts";
import { statusMessagesPath } from "./status-messages.ts";

function assertNoErrors<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0) throw new Error(`Failed to build the search index: ${response.errors.join("; ")}`);
  return response;
}

async function writeIndex(siteDirectory: URL): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(async () => void (await pagefind.close()));
  const index = assertNoErrors(await pagefind.createIndex()).index as pagefind.PagefindIndex;
  const readPage = (page: string): Promise<string> => readFile(new URL(`${page}index.html`, siteDirectory), "utf8");
  async function addSection(page: string, { id, title, text }: Section): Promise<void> {
    const url = `/${page}${id ? `#${id}` : ""}`;
    const keywords = keywordsBySection.get(id ?? "");
    const meta = { title, ...(keywords && { keywords }) };
    assertNoErrors(
      await index.addCustomRecord({
        url,
        content: `${title}${/\w$/.test(title) ? "." : ""} ${text}`,
        language: "en",
        meta,
      }),
    );
  }

  for (const page of Object.values(pagePaths))
    for (const section of extractSections(await readPage(page))) await addSection(page, section);
  const statusMessages = extractStatusMessages(await readPage(pagePaths.troubleshooting));
  for (const { id, title, fix } of statusMessages)
    await addSection(pagePaths.troubleshooting, { id, title, text: fix });

  // The files are written here instead of by Pagefind, so that ENOSPC fails the build.
  for (const { path, content } of assertNoErrors(await index.getFiles()).files) {
    const file = new URL(`pagefind/${path.replaceAll("\\", "/")}`, siteDirectory);
    await mkdir(new URL(".", file), { recursive: true });
    await writeFile(file, content);
  }
  await writeFile(new URL(statusMessagesPath, siteDirectory), JSON.stringify(statusMessages));
}

/**
 * Replaces Starlight's search index with one that has an entry per section. Starlight ranks whole pages and lists their
 * sections in document order, so in a long page the best match is rarely first.
 */
export function withSectionIndex(starlight: AstroIntegration): AstroIntegration {
  return { ...starlight, hooks: { ...starlight.hooks, "astro:build:done": ({ dir }) => writeIndex(dir) } };
}
