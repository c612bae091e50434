import { expect, test } from "vitest";
import { guideUrl, openPage } from "./open-page.ts";

const mobileOptions = { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" };

/** Whether the top and bottom edges of `locator` are in the viewport and not covered by another element. */
const isUnobscured = (locator) =>
  locator.evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 5, y)));
  });

test.each([
  ["install", false],
  ["privacy", false],
  ["privacy", true],
])('"On this page" navigates to #%s without covering the heading (JavaScript: %s)', async (id, javaScriptEnabled) => {
  const page = await openPage(guideUrl, { ...mobileOptions, javaScriptEnabled });
  await page.locator("mobile-starlight-toc summary").click();
  await page.locator(`mobile-starlight-toc a[href="#${id}"]`).click();
  await expect.poll(() => isUnobscured(page.locator(`#${id}`))).toBe(true);
});

test("a scenario link scrolls to an unobscured, full-width title", async () => {
  const page = await openPage(`${guideUrl}records/pi-1.9.0-linux-x64/#scenario-sample-50`, mobileOptions);
  const title = page.locator("details[open]:has(#scenario-sample-50) .title");
  await expect.poll(() => isUnobscured(title)).toBe(true);
  expect((await title.boundingBox()).width).toBeGreaterThan(240);
});

test("the menu changes the theme and navigates to the evidence page", async () => {
  const page = await openPage(guideUrl, { ...mobileOptions, colorScheme: "light" });
  const getBackgroundColor = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const lightBackground = await getBackgroundColor();
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("combobox", { name: "Select theme" }).selectOption("dark");
  await page.getByRole("link", { name: "Test evidence" }).click();
  await page.waitForURL(`${guideUrl}evidence/`);
  expect(await getBackgroundColor()).not.toBe(lightBackground);
});

test.each([
  [360, 640],
  [1366, 650],
])("at %i by %i px, the home page's first screen has the status and what is untested", async (width, height) => {
  const page = await openPage(new URL("/", guideUrl).href, { viewport: { width, height } });
  expect(await isUnobscured(page.locator("[data-active] .title"))).toBe(true);
  expect(await isUnobscured(page.locator('[data-result="untested"] dd'))).toBe(true);
});

test.each(["", "troubleshooting/", "evidence/"])(
  "no flag in %j breaks across lines, at any phone width",
  async (path) => {
    const page = await openPage(guideUrl + path, mobileOptions);
    for (let width = 320; width <= 430; width += 10) {
      await page.setViewportSize({ width, height: 740 });
      const flags = await page.$$eval("main code", (elements) =>
        elements.flatMap((element) => {
          const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
          const matches = [];
          while (walker.nextNode()) {
            for (const { 0: flag, index } of walker.currentNode.data.matchAll(/(?<![\w-])--?[a-z]+/g)) {
              const range = new Range();
              range.setStart(walker.currentNode, index);
              range.setEnd(walker.currentNode, index + flag.length);
              matches.push({ flag, lineCount: range.getClientRects().length });
            }
          }
          return matches;
        }),
      );
      expect(flags.length).toBeGreaterThan(0);
      expect(
        flags.filter(({ lineCount }) => lineCount > 1),
        `at ${width} px`,
      ).toEqual([]);
    }
  },
);

test("every table of the guide shows its headings", async () => {
  const page = await openPage(guideUrl, mobileOptions);
  expect(await page.locator("main th:visible").allInnerTexts()).toEqual(
    await page.locator("main th").allTextContents(),
  );
  expect(await page.getByRole("columnheader", { name: "The pet", exact: true }).isVisible()).toBe(true);
});
