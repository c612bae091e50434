import { expect, test } from "vitest";
import { guideUrl, openPage } from "./open-page.ts";

async function openLookup(query) {
  const page = await openPage(guideUrl);
  const input = page.locator("pi-ranges input");
  await input.fill(query);
  return { page, input, output: page.locator("pi-ranges output") };
}

test("a recorded version's result and its range both link to that version's record", async () => {
  const { page, input, output } = await openLookup("v1.4");
  const linkOptions = { name: "Passed on Linux x64" };
  const rangeLink = page.locator(".ranges > li", { hasText: "1.4.0" }).getByRole("link", linkOptions);
  expect(await output.innerText()).toMatch(/^Pi 1\.4\.0: Passed on Linux.*Untested on macOS/);
  expect(await rangeLink.getAttribute("href")).toContain("/pi-1.4.0-linux-x64/");
  await input.fill("");
  expect(await rangeLink.getAttribute("href")).toContain("/pi-1.19.0-linux-x64/");
  await input.fill("1.4.0");
  await output.getByRole("link", linkOptions).click();
  await page.waitForURL(`${guideUrl}records/pi-1.4.0-linux-x64/`);
});

test("a recorded version links to its range, the matrix row and the record page", async () => {
  const { page, output } = await openLookup("1.9.0");
  await output.getByRole("link", { name: "See its range" }).click();
  await page.locator(".matched:target").getByRole("link", { name: "1.9.0", exact: true }).click();
  await page.locator("tr:target a").click();
  await page.waitForURL(`${guideUrl}records/pi-1.9.0-linux-x64/`);
});

test.each([
  ["1.9.5", ["1.9.0", "1.10.0"]],
  ["0.86.1", ["0.86.0", "0.87.0"]],
  ["7.0.0", ["2.0.0-beta.1"]],
])("%s has no record, and links to %j and to a next step", async (version, adjacentVersions) => {
  const { output } = await openLookup(version);
  expect(await output.innerText()).toContain(`Pi ${version} is untested`);
  expect(await output.locator("a").evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    ...adjacentVersions.map((adjacentVersion) => `${guideUrl}evidence/#pi-${adjacentVersion}`),
    `${guideUrl}#if-your-system-has-no-record`,
  ]);
});

test("a pass with an earlier build is reported as that", async () => {
  const { output } = await openLookup("1.20.1");
  expect(await output.innerText()).toMatch(/^Pi 1\.20\.1: Passed with an earlier build on Linux x64\. .*may not hold/);
});
