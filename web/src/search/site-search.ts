function formatSummary(resultCount: number | undefined): string {
  if (resultCount === undefined) return "The search index did not load. Check your connection, and reload the page.";
  return resultCount === 1 ? "1 result" : `${resultCount || "No"} results`;
}

/** Searches for the value of `input`, and shows the results in `dialog` unless the value has changed meanwhile. */
async function showResults(dialog: HTMLDialogElement, input: HTMLInputElement): Promise<void> {
  const query = input.value;
  const items = await import("./render-results.ts")
    .then(({ renderResults }) => renderResults(query))
    .catch(() => undefined);
  if (input.value !== query) return;
  dialog.querySelector("output")?.replaceChildren(query.trim() && formatSummary(items?.length));
  dialog.querySelector("ol")?.replaceChildren(...(items ?? []));
}

class SiteSearch extends HTMLElement {
  connectedCallback(): void {
    const dialog = this.querySelector("dialog");
    const input = this.querySelector("input");
    const openButton = this.querySelector<HTMLButtonElement>("[data-open]");
    if (!dialog || !input || !openButton) return;

    openButton.disabled = false;
    openButton.addEventListener("click", () => dialog.showModal());
    addEventListener("keydown", (event) => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (dialog.open) dialog.close();
      else dialog.showModal();
    });
    // Closes `dialog` explicitly, because a same-document navigation leaves it open.
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a, [data-close]")) dialog.close();
    });
    let pendingSearch: Promise<void> | undefined;
    input.addEventListener("input", () => {
      pendingSearch = showResults(dialog, input);
    });
    input.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // Otherwise the key would also press `openButton`, which gets the focus when the dialog closes.
      event.preventDefault();
      const query = input.value;
      await pendingSearch;
      if (dialog.open && input.value === query) dialog.querySelector("a")?.click();
    });
  }
}

customElements.define("site-search", SiteSearch);
