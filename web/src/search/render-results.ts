import { createElement } from "../create-element.ts";
import { findResults, type SearchResult } from "./find-results.ts";

function createResultItem({ href, title, excerptParts }: SearchResult): HTMLLIElement {
  const excerpt = excerptParts.map((part, index) => (index % 2 === 1 ? createElement("mark", {}, part) : part));
  return createElement("li", {}, createElement("a", { href }, title), createElement("p", {}, ...excerpt));
}

/** Returns a list item for each result of `query`. */
export async function renderResults(query: string): Promise<HTMLLIElement[]> {
  return (await findResults(query)).map(createResultItem);
}
