import { createElement } from "../create-element.ts";
import { type LookupResult, lookUpVersion } from "../support/version-lookup.ts";

type OutputNodes = (Node | string)[];

/** Matches the Pi version in the path of a record page, such as `/records/pi-1.2.3-linux-x64/`. */
const recordVersionPattern = /(?<=\/records\/pi-).+(?=-\w+-\w+\/$)/;

const queryLinks = (range: HTMLElement, selector: string): HTMLAnchorElement[] => [
  ...range.querySelectorAll<HTMLAnchorElement>(selector),
];

/** Points the record links of `range` at the records of `version`, which has the same cells as the rest of it. */
function updateRecordLinks(range: HTMLElement, version: string): void {
  for (const link of queryLinks(range, ".results a, details a"))
    link.pathname = link.pathname.replace(recordVersionPattern, version);
}

class PiRanges extends HTMLElement {
  #entriesByVersion = new Map<string, { range: HTMLElement; href: string }>();

  connectedCallback(): void {
    const ranges = [...this.querySelectorAll<HTMLElement>("[data-notes]")];
    for (const range of ranges)
      for (const { text, href } of queryLinks(range, ".versions a")) this.#entriesByVersion.set(text, { range, href });

    const input = this.querySelector("input");
    input?.addEventListener("input", () => {
      const result = lookUpVersion(input.value, [...this.#entriesByVersion.keys()], this.dataset.oldestPi ?? "");
      for (const range of ranges) {
        const isMatch = result.kind === "recorded" && this.#entriesByVersion.get(result.version)?.range === range;
        range.classList.toggle("matched", isMatch);
        updateRecordLinks(range, isMatch ? result.version : range.id.replace("range-", ""));
      }
      this.querySelector("output")?.replaceChildren(...this.#renderResult(result));
    });
    this.querySelector(".version-lookup")?.removeAttribute("hidden");
  }

  #renderResult(result: LookupResult): OutputNodes {
    const { oldestPi } = this.dataset;
    switch (result.kind) {
      case "empty":
        return [];
      case "invalid":
        return [`Type a version, such as ${oldestPi}.`];
      case "too-old":
        return [`Pi ${result.version} is too old. Update Pi to ${oldestPi} or later.`];
      case "recorded":
        return this.#renderRecordedVersion(result.version);
      case "untested":
        return [
          `Pi ${result.version} is untested: it has no record. `,
          ...this.#renderAdjacentVersions(result.adjacentVersions),
          "It may work: ",
          createElement("a", { href: "#if-your-system-has-no-record" }, "try it, or make a record"),
          ".",
        ];
    }
  }

  #renderRecordedVersion(version: string): OutputNodes {
    const range = this.#entriesByVersion.get(version)?.range;
    if (!range) return [];
    return [
      `Pi ${version}: `,
      ...queryLinks(range, ".results a").flatMap(({ href, text }) => [createElement("a", { href }, text), ". "]),
      `${range.dataset.notes} `,
      createElement("a", { href: `#${range.id}` }, "See its range"),
    ];
  }

  #renderAdjacentVersions(versions: string[]): OutputNodes {
    if (versions.length === 0) return [];
    const items = versions.flatMap((version, index) => {
      const entry = this.#entriesByVersion.get(version);
      const results = entry ? queryLinks(entry.range, ".results a").map(({ text }) => text) : [];
      return [index > 0 ? " and " : "", createElement("a", { href: entry?.href }, version), ` (${results.join("; ")})`];
    });
    return ["Nearest with a record: ", ...items, ". "];
  }
}

customElements.define("pi-ranges", PiRanges);
