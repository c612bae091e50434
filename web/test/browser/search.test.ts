import { AxeBuilder } from "@axe-core/playwright";
import { expect, inject, test } from "vitest";
import statusLines from "../../src/generated/status-lines.json";
import { guideUrl, openPage } from "./open-page.ts";

/** Returns the line as Pi prints it, with values in place of its placeholders. */
const formatLine = (key) => statusLines[key].replaceAll("…", "Fox /home/someone/with/a/long/path/4.1.0/openpets.json");

async function openSearch(url = guideUrl, options = {}) {
  const page = await openPage(url, options);
  await page.getByRole("button", { name: "Search" }).click();
  const input = page.locator("dialog input");

  async function runSearch(query) {
    await input.fill("");
    await page.locator("dialog output:empty").waitFor({ state: "attached" });
    await input.fill(query);
    await page.locator("dialog output:not(:empty)").waitFor();
    return page.$$eval("dialog li", (items) =>
      items.map(({ children: [link, excerpt] }) => ({
        id: link.hash.slice(1),
        title: link.text,
        excerpt: excerpt.textContent,
      })),
    );
  }
  return { page, runSearch };
}

test("each line of /openpets status finds its own anchor, with a fix", async () => {
  const { page, runSearch } = await openSearch(`${guideUrl}troubleshooting/`);
  const ids = await page.$$eval(".status-message", (elements) => elements.map(({ id }) => id));
  const foundIds = [];
  for (const [key, line] of Object.entries(statusLines)) {
    const results = await runSearch(formatLine(key));
    expect(results, line).toHaveLength(1);
    const [{ id, title, excerpt }] = results;
    expect(line.slice(0, title.length)).toBe(title);
    expect(excerpt).toMatch(/^[A-Z][^…]+\.$/);
    foundIds.push(id);
  }
  expect(new Set(foundIds)).toEqual(new Set(ids));
  expect(foundIds).toHaveLength(ids.length);
});

test.each([360, 1366])(
  "at %i px, a wrapped four-line status lists each fault with its fix, inside the dialog",
  async (width) => {
    const { page, runSearch } = await openSearch(new URL("/", guideUrl).href, { viewport: { width, height: 640 } });
    const lines = ["general.reachable", "general.paused", "reactionsOff.user", "general.entryInvalid"].map(formatLine);
    expect(await runSearch(`Warning: ${lines.join("\n").replace(/.{23}/g, "$&\n│ ")}`)).toMatchObject([
      { title: expect.stringContaining("invalid entry"), excerpt: expect.stringContaining("Fix the line") },
      { title: expect.stringContaining("are off"), excerpt: expect.stringContaining("/openpets set reactions all") },
      { title: expect.stringContaining("paused"), excerpt: expect.stringContaining("Resume it") },
      { title: expect.stringContaining("is reachable") },
    ]);

    const cancelBox = await page.getByRole("button", { name: "Cancel" }).boundingBox();
    const inputBox = await page.locator("dialog input").boundingBox();
    expect(inputBox.x + inputBox.width).toBeLessThanOrEqual(cancelBox.x);
    expect((await page.locator("dialog output").boundingBox()).y).toBeGreaterThanOrEqual(
      cancelBox.y + cancelBox.height,
    );
    expect(await page.$eval("dialog", (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
    expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

    await page.keyboard.press("Enter");
    await page.waitForURL(/troubleshooting\/#the-settings-file-has-an-invalid-entry/);
  },
);

test("a query ranks the matching section first", async () => {
  const { runSearch } = await openSearch();
  const expectedIds = {
    mute: "fewer-bubbles",
    "too noisy": "fewer-bubbles",
    "turn off": "fewer-bubbles",
    bubbles: "fewer-bubbles",
    upgrade: "update",
    remove: "uninstall",
    ssh: "a-pet-on-another-machine",
    "1.9.0": "does-it-work-for-me",
    "Pi 7.7.7": "does-it-work-for-me",
    "v1.9.x": "does-it-work-for-me",
    "127.0.0.1": "wsl",
    "192.168.1.20": "a-pet-on-another-machine",
    macOS: expect.stringMatching(/^(if-your-system|does-it-work)/),
    "The pet is paused": "the-pet-is-paused-so-it-shows-nothing",
    "openpets:busy": "for-package-authors",
  };
  const foundIds = {};
  for (const query of Object.keys(expectedIds)) foundIds[query] = (await runSearch(query))[0]?.id;
  expect(foundIds).toEqual(expectedIds);
});

test("a version also finds the sections that name it", async () => {
  const { runSearch } = await openSearch();
  const findIds = async (query) => (await runSearch(query)).map(({ id }) => id);
  expect(await findIds("0.84.4")).toEqual(["does-it-work-for-me", "in-an-older-pi"]);
  expect(await findIds("3.4")).toEqual(["does-it-work-for-me", "a-pet-on-another-machine"]);
  // This section matches both search terms.
  expect((await findIds("0.74.0")).filter((id) => id === "does-it-work-for-me")).toHaveLength(1);
});

test("Enter waits for the results of the typed query", async () => {
  const { page } = await openSearch();
  const enterPressed = Promise.withResolvers();
  await page.route("**/status-messages.json", (route) => enterPressed.promise.then(() => route.continue()));
  await page.locator("dialog input").fill("mute");
  await page.keyboard.press("Enter");
  enterPressed.resolve();
  await page.waitForURL(`${guideUrl}#fewer-bubbles`);
});

test("a failed request for the search code is reported", async () => {
  const { page, runSearch } = await openSearch();
  await page.route("**/render-results*.js", (route) => route.abort());
  expect(await runSearch("mute")).toEqual([]);
  expect(await page.locator("dialog output").innerText()).toContain("did not load");
});

test("markup in an excerpt stays text", async () => {
  const { page, runSearch } = await openSearch();
  expect((await runSearch("Zorblax"))[0].excerpt).toContain(inject("withdrawalReason"));
  expect(await page.locator("#injected").count()).toBe(0);
});

test("a result on the current page closes the dialog, and so does Cancel", async () => {
  const { page, runSearch } = await openSearch();
  await runSearch("mute");
  await page.keyboard.press("Enter");
  await page.waitForURL(`${guideUrl}#fewer-bubbles`);
  expect(await page.locator("dialog").isVisible()).toBe(false);
  await page.keyboard.press("Control+k");
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await page.locator("dialog").isVisible()).toBe(false);
});

test("a failed request for the index is reported, and the next query retries it", async () => {
  const { page, runSearch } = await openSearch();
  await page.route("**/status-messages.json", (route) => route.abort(), { times: 1 });
  expect(await runSearch("mute")).toEqual([]);
  expect(await page.locator("dialog output").innerText()).toContain("did not load");
  expect(await runSearch("mute")).not.toEqual([]);
});
