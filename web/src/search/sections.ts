import { parseHTML } from "linkedom";
import type { StatusMessage } from "./status-messages.ts";

export interface Section {
  /** The id of the section's heading. Undefined for the text before the first heading. */
  id: string | undefined;
  title: string;
  text: string;
}

const excludedSelector = "[data-pagefind-ignore], script, style, link, svg, thead, .sr-only, .status-message";
const blockSelector = "p, li, td, th, dt, dd, div, summary, figcaption";

const getNormalizedText = (node: Node | null): string => (node?.textContent ?? "").replace(/\s+/g, " ").trim();

/** Splits a built page at its headings. */
export function extractSections(html: string): Section[] {
  const { document } = parseHTML(html);
  for (const element of document.querySelectorAll(excludedSelector)) element.remove();
  // Appends a space, because `textContent` concatenates adjacent blocks without a separator.
  for (const element of document.querySelectorAll(blockSelector)) element.append(" ");

  let section: Section = { id: undefined, title: getNormalizedText(document.querySelector("h1")), text: "" };
  const sections = [section];
  for (const element of document.querySelector(".sl-markdown-content")?.children ?? []) {
    if (element.matches("h2, h3")) {
      section = { id: element.id, title: getNormalizedText(element), text: "" };
      sections.push(section);
    } else {
      section.text = `${section.text} ${getNormalizedText(element)}`.trim();
    }
  }
  return sections.filter(({ text }) => text !== "");
}

/** Lists the status messages of a built page. One without its own fix takes its section's first paragraph. */
export function extractStatusMessages(html: string): StatusMessage[] {
  return [...parseHTML(html).document.querySelectorAll(".status-message")].map((element) => ({
    id: element.id,
    title: getNormalizedText(element.querySelector("strong")),
    fix: getNormalizedText(element.querySelector("span") ?? element.parentElement?.nextElementSibling ?? null),
  }));
}
