import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { measureFirstLoad } from "../../tools/first-load.ts";
import { browser, distGuideUrl, guideUrl, openPage } from "./open-page.ts";

const urlsByPage = {
  home: new URL("/", guideUrl).href,
  guide: guideUrl,
  "guide in web/dist": distGuideUrl,
  troubleshooting: `${guideUrl}troubleshooting/#the-pet-is-hidden`,
  reference: `${guideUrl}reference/`,
  evidence: `${guideUrl}evidence/`,
  record: `${guideUrl}records/pi-0.90.0-windows-x64/`,
  "not found": new URL("/404.html", guideUrl).href,
};

describe.each([
  ["light", 360],
  ["dark", 360],
  ["light", 1300],
  ["dark", 1300],
])("in %s at %i px", (colorScheme, width) => {
  test.each(Object.entries(urlsByPage))("%s has no axe violation and no horizontal overflow", async (_name, url) => {
    const page = await openPage(url, { colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });
    expect(await page.getAttribute("html", "data-theme")).toBe(colorScheme);
    await page.$$eval("main details", (elements) => {
      for (const details of elements) details.open = true;
    });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    const overflowingElements = await page.$$eval("html, main table, main pre, main .panel", (elements) =>
      elements
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => element.outerHTML.slice(0, 80)),
    );
    expect(overflowingElements).toEqual([]);
  });
});

test.each([guideUrl, distGuideUrl])("the first load of the guide is at most 50 kB (%#)", async (url) => {
  const sizes = await measureFirstLoad(browser, url);
  expect([...sizes.keys()]).toEqual(expect.arrayContaining(["/integrations/pi/", expect.stringMatching(/\.css$/)]));
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThanOrEqual(50_000);
});

test("status, ranges, steps and evidence are readable without JavaScript", async () => {
  const page = await openPage(guideUrl, { javaScriptEnabled: false });
  const statusText = await page.getByRole("region", { name: "Support status" }).innerText();
  expect(statusText).toMatch(/Verified.*Passed.*on Linux.*Failed\s+Pi 0\.90\.0 on Windows.*2 January 2027/s);
  expect(await page.locator(".ranges > li", { hasText: "1.9.0" }).innerText()).toMatch(/Passed on Linux.*macOS/s);
  expect(await page.locator("pet-replay").first().innerText()).toContain("The model edits a file");
  expect(await page.locator("pet-replay button:visible, pi-ranges input:visible").count()).toBe(0);
  await page.getByRole("link", { name: "Failed on Windows" }).click();
  expect(await page.locator("main").innerText()).toContain("expected idle, but the pet showed success");
});
