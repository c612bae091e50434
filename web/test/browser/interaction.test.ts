import { expect, test } from "vitest";
import { guideUrl, openPage } from "./open-page.ts";

const maxTabPresses = 100;

async function focusByTab(page, target) {
  for (let pressCount = 0; pressCount < maxTabPresses; pressCount++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`${target} was not focused after ${maxTabPresses} Tab presses`);
}

test("search opens and navigates to a result by keyboard", async () => {
  const page = await openPage(new URL("/", guideUrl).href);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("uninstall");
  const result = page.locator("dialog li a").first();
  await expect.poll(() => result.innerText()).toBe("Uninstall");
  await focusByTab(page, result);
  await page.keyboard.press("Enter");
  await page.waitForURL(`${guideUrl}#uninstall`);
});

test("a moved anchor of the guide redirects to the troubleshooting page, which displays its message", async () => {
  const page = await openPage(`${guideUrl}#the-pet-is-hidden`);
  await page.waitForURL(`${guideUrl}troubleshooting/#the-pet-is-hidden`);
  await expect
    .poll(() => page.locator(".status-message:visible").allInnerTexts())
    .toEqual([expect.stringMatching(/^The pet is hidden\. Show it/)]);
});

test("each copy button copies exactly its own command", async () => {
  const page = await openPage(guideUrl, { permissions: ["clipboard-read", "clipboard-write"] });
  const copiedCommands = [];
  for (const block of await page.locator(".expressive-code").all()) {
    const command = (await block.locator(".ec-line").allTextContents()).join("\n");
    await block.getByRole("button").click();
    const readClipboard = async () => (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r", "");
    await expect.poll(readClipboard).toBe(command);
    copiedCommands.push(command);
  }
  const card = await (await fetch(new URL("../pi.json", guideUrl))).json();
  expect(copiedCommands).toEqual(expect.arrayContaining(Object.values(card.commands)));
});

test("keyboard navigation reaches a scenario's steps from the guide, with a visible focus outline", async () => {
  const page = await openPage(guideUrl);
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").innerText()).toBe("Skip to content");
  await page.keyboard.press("Enter");
  const resultLink = page.locator(".ranges .pill", { hasText: "Passed" }).first();
  await focusByTab(page, resultLink);
  expect(await resultLink.evaluate((element) => getComputedStyle(element).outlineStyle)).not.toBe("none");
  await page.keyboard.press("Enter");
  await page.waitForURL(/records\/pi-.*-linux-x64\/$/);

  const scenario = page.locator("main details").first();
  expect(await scenario.getByText("edits a file").isVisible()).toBe(false);
  await focusByTab(page, scenario.locator("summary"));
  await page.keyboard.press("Enter");
  expect(await scenario.getByText("edits a file").isVisible()).toBe(true);
});
